package dumbo.engine.islands;

import dumbo.engine.grid.TileSnapshot;
import dumbo.engine.grid.TiledSimulator;
import dumbo.engine.grid.WorkClock;
import dumbo.engine.islands.WorkBudget.GiveUpException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to prove that a large grid never synchronizes, by separating it into a repeating sea
 * and small islands that never affect each other.
 *
 * <p>Most of a large grid soon repeats every few steps. Those steps are a <em>beat</em>, and each
 * is a <em>phase</em> of it. One beat is recorded. The cells that it brings back to their energy
 * are the <em>sea</em>, and the others are <em>loose</em>. Loose cells up to two apart make one
 * <em>island</em>, so that a sea cell touches one island at most, and is then in its <em>moat</em>.
 *
 * <pre>
 *   a state         a beat of 7 on
 *   9235000000086   9224000000086   ..##+....+++.    .  sea
 *   2230000000096   2236000000596   ...#.....+#+.    #  loose at once
 *   6236000000097   6230000000497   ...#.....+#+.    +  loosened by the checks below
 *   4624000000984   4635000000984   ..##+....+++.
 * </pre>
 *
 * <p>Here the left island comes round in 14 steps and the right one in 21, so the grid does in 42.
 *
 * <p>The claim is that the sea repeats its recording for ever, while each island goes as it does
 * when run alone and fed the sea's recorded flashes. Two checks must hold. A sea cell that fails
 * one becomes loose, and the island that it joins is run again. It is always safe to loosen more.
 *
 * <ul>
 *   <li><b>Moat.</b> In every step of an island's run, up to a state that recurs in the same phase,
 *       each moat cell that was recorded dark gets as many flashes from the island as it did then.
 *   <li><b>Support.</b> In each phase, a true step of the whole grid from its <em>floor</em> makes
 *       every recorded flash of the sea. The floor has the sea as recorded, and each island cell at
 *       the lowest energy with which its run ever begins that phase.
 * </ul>
 *
 * <p><b>Why that is a proof.</b> Say that the claim holds before some step, as it does before the
 * first. Call the flashes that it predicts for the step F.
 *
 * <ol>
 *   <li>No cell outside F flashes, since none can be the first to. Given all of F, an island's cell
 *       gets what it got in its run, and by the moat check a dark sea cell gets what it got in the
 *       recording. Neither passed 9.
 *   <li>Every cell in F flashes. No cell stands below the floor, and more energy never prevents a
 *       flash, so by the support check the sea's flashes all happen. The islands' follow from them,
 *       as in their runs.
 * </ol>
 *
 * <p>So exactly F flashes, each cell ends as predicted, and the claim holds before the next step.
 * If some of the sea is dark in every phase, no step synchronizes. And if a sea cell flashes just
 * once a beat, every period is whole beats: the shortest is the islands' least common multiple.
 *
 * <p>The moat check alone would let two flashes cause each other:
 *
 * <pre>
 *                       island  sea
 *   recorded               9     8     the island flashes, and so the sea does
 *   a beat on, run alone   8     8     fed the sea's flash, the island flashes: the moat holds
 *   a beat on, in truth    8     8     both reach 9, and neither flashes
 * </pre>
 */
final class IslandFinder {
  /** An octopus flashes at least every 10 steps, so a beat with one flash is never longer. */
  private static final int LONGEST_BEAT = 10;

  /** Limits the memory used. A random grid of the largest size has about 85,000 islands. */
  private static final int MOST_ISLANDS = 1 << 18;

  /** Tells one island from another well enough to decide how much work it is worth. */
  record Outline(int firstCell, int size) {}

  final BeatRecording recording;
  private final TiledSimulator simulator;
  private final WorkClock clock;
  private final WorkBudget budget;
  private final TileSnapshot[] floors;

  /** The loose cells whose island is new or has grown, and so must be simulated again. */
  private final BitSet pending;

  /** The cycles of the islands that passed the moat check, keyed by their seed cells. */
  private final Map<Integer, IslandCycle> cycles = new HashMap<>();

  private @Nullable Outline unfinished;

  /**
   * Finds the beat after which the most cells repeat, and records one beat. The simulator must be
   * in the state {@code origin}, after {@code step} steps.
   */
  IslandFinder(
      TiledSimulator simulator, TileSnapshot origin, int step, Allowance allowance, WorkClock clock)
      throws GiveUpException {
    this.simulator = simulator;
    this.clock = clock;
    int beat = 0;
    BitSet loose = new BitSet();
    for (int lag = 1; lag <= LONGEST_BEAT; lag++) {
      BitSet changed = step().differences(origin);
      if (lag == 1 || changed.cardinality() < loose.cardinality()) {
        beat = lag;
        loose = changed;
      }
    }
    budget = new WorkBudget(allowance.work(step, loose.cardinality(), simulator.cells()), clock);

    simulator.restore(origin);
    floors = new TileSnapshot[beat];
    BitSet[] flashes = new BitSet[beat];
    for (int phase = 0; phase < beat; phase++) {
      floors[phase] = simulator.snapshot();
      flashes[phase] = step().zeros();
    }
    pending = (BitSet) loose.clone();
    recording = new BeatRecording(origin, flashes, loose);
  }

  /** The island that was being run when {@link #run} gave up, if any was. */
  @Nullable Outline unfinishedIsland() {
    return unfinished;
  }

  /** Grows the islands until both checks hold, and returns them. */
  List<IslandCycle> run() throws GiveUpException {
    while (recording.seaKeepsTheBeat()) {
      if (pending.isEmpty()) {
        return List.copyOf(cycles.values());
      }
      for (int seed = pending.nextSetBit(0); seed >= 0; seed = pending.nextSetBit(seed)) {
        runIsland(seed);
      }
      checkSupport();
    }
    throw new GiveUpException();
  }

  /** Simulates one island. If it fails the moat check, it has grown and stays pending. */
  private void runIsland(int seed) throws GiveUpException {
    IslandSimulator island = new IslandSimulator(recording, seed, budget);
    unfinished = new Outline(island.cells[0], island.cells.length);
    IslandCycle cycle = IslandCycle.of(island, recording.beat());
    unfinished = null;
    if (cycle == null) {
      return;
    }
    for (int i = 0; i < island.cells.length; i++) {
      int cell = island.cells[i];
      pending.clear(cell);
      cycles.remove(cell); // An island that this one has swallowed.
      for (int phase = 0; phase < floors.length; phase++) {
        floors[phase].setEnergy(cell, island.lowest[phase][i]);
      }
    }
    cycles.put(seed, cycle);
    if (cycles.size() > MOST_ISLANDS) {
      throw new GiveUpException();
    }
  }

  private void checkSupport() throws GiveUpException {
    for (int phase = 0; phase < floors.length; phase++) {
      budget.spend(simulator.cells() / 4);
      simulator.restore(floors[phase]);
      BitSet missing = recording.seaFlashes(phase);
      missing.andNot(step().zeros());
      pending.or(missing);
    }
    for (int cell = pending.nextSetBit(0); cell >= 0; cell = pending.nextSetBit(cell + 1)) {
      recording.loosen(cell);
    }
  }

  private TileSnapshot step() throws GiveUpException {
    if (clock.timeIsUpFor(simulator.cells())) {
      throw new GiveUpException();
    }
    simulator.step();
    return simulator.snapshot();
  }
}

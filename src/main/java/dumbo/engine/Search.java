package dumbo.engine;

import dumbo.engine.Milestones.Hint;
import dumbo.engine.Outcome.Undecided;
import dumbo.engine.islands.Islands;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Steps a grid until it has a {@link Proof}, or runs out of budget or time.
 *
 * <p>A fingerprint that recurs is only a hint. The proof is a replay from the input, which also
 * finds where the cycle starts. No state is stored, so memory does not grow with the steps.
 *
 * <p>The cycle of a large grid is too long to come round. So at steps 128, 256, 512 and so on, the
 * search also tries to factor it into {@link Islands}.
 */
public class Search {
  /** A part 1 of up to this many steps is counted before any time goes into a proof. */
  private static final int SHORT_PART_1 = 128;

  /** By this step, 96% of a large random grid repeats. It is no sooner than a short part 1 ends. */
  private static final int FIRST_ISLANDS = SHORT_PART_1;

  private final Grid grid;
  private final Cavern cavern;
  private final int steps;
  private final Clock clock;
  private final Milestones milestones = new Milestones();

  /** Those not yet tried, oldest first, so that the first true one has the shortest period. */
  private final Queue<Hint> hints = new ArrayDeque<>(0);

  private int step;

  /** The flashes so far, counted no further than {@link #steps}. */
  private long total;

  private @Nullable Proof proof;

  /** Takes over {@code cavern}, which holds {@code grid} at step 0. */
  Search(Grid grid, Cavern cavern, int steps, Clock clock) {
    this.grid = grid;
    this.cavern = cavern;
    this.steps = steps;
    this.clock = clock;
    milestones.add(cavern.fingerprint(), 0);
  }

  /**
   * Finds both answers.
   *
   * @param steps how many steps part 1 counts
   * @param maxSteps how far the search may look
   */
  public static Answers solve(Grid grid, int steps, int maxSteps, Watch watch) {
    return new Search(grid, Cavern.of(grid), steps, new Clock(watch, grid)).answers(maxSteps);
  }

  Answers answers(int maxSteps) {
    run(maxSteps);
    Long part1 = null;
    if (step >= steps) {
      part1 = total;
    } else if (proof != null) {
      part1 = proof.flashesUpTo(steps);
    }
    return proof == null || part1 == null
        ? new Answers(part1, new Undecided(step, clock.outOfTime()))
        : new Answers(part1, proof.outcome());
  }

  /** The state after a step that the search has proved or stands at, if there is time. */
  @Nullable Frame frameAt(int target) {
    if (proof != null) {
      return target >= proof.from() ? proof.frameAt(target) : null;
    }
    return target == step ? Frame.of(step, total, cavern.grid()) : null;
  }

  /** Searches on, to step {@code maxSteps} at most. */
  void run(int maxSteps) {
    int firstProof = steps <= SHORT_PART_1 ? Math.min(steps, maxSteps) : 0;
    while (proof == null && step < maxSteps && !clock.timeIsUp(step)) {
      boolean allFlashed = cavern.step();
      if (++step <= steps) {
        total += cavern.flashes();
      }
      if (allFlashed) {
        proof = new Unison(grid, step, total);
        return;
      }
      long fingerprint = cavern.fingerprint();
      if (milestones.mayHold(fingerprint) || step == firstProof) {
        milestones.match(fingerprint, step, total, hints);
        proof = step >= firstProof ? tryHints() : null;
      }
      if ((step & (step - 1)) == 0) {
        milestones.add(fingerprint, total);
        if (proof == null && step >= FIRST_ISLANDS && cavern instanceof TiledCavern tiled) {
          proof = tryIslands(tiled, step);
        }
      }
    }
  }

  /** Tries the island proof on this search's cavern, with work in proportion to {@code effort}. */
  @Nullable Proof tryIslands(TiledCavern tiled, int effort) {
    Islands islands = Islands.prove(tiled, effort, clock);
    if (islands == null) {
      return null;
    }
    if (islands.tail() > 0) {
      return new Factored(step, total, step + islands.tail(), islands);
    }
    // The cycle began earlier: where the input meets the cycle's own state for step 0.
    Islands.State zero = islands.after(-step);
    int start = zero == null ? -1 : firstMeeting(Cavern.of(zero.grid()), step);
    return start < 0 ? null : new Factored(step, total, start, islands);
  }

  private @Nullable Proof tryHints() {
    for (Hint hint = hints.poll(); hint != null && !clock.outOfTime(); hint = hints.poll()) {
      Cavern ahead = restart();
      for (int i = 0; i < hint.length() && !clock.timeIsUp(step); i++) {
        ahead.step();
      }
      int start = firstMeeting(ahead, hint.step());
      if (start >= 0) {
        return new Lap(start, hint.length(), hint.flashes(), new Walk(cavern, step, total, clock));
      }
    }
    return null;
  }

  /** After how many steps, {@code last} at most, the input and {@code other} are equal, or -1. */
  private int firstMeeting(Cavern other, int last) {
    Cavern replay = restart();
    for (int at = 0; at <= last && !clock.timeIsUp(step); at++) {
      if (replay.fingerprint() == other.fingerprint() && replay.grid().equals(other.grid())) {
        return at;
      }
      replay.step();
      other.step();
    }
    return -1;
  }

  /** A new cavern at step 0. A test overrides this to make fingerprints collide. */
  Cavern restart() {
    return Cavern.of(grid);
  }
}

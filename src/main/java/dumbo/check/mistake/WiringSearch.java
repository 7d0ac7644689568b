package dumbo.check.mistake;

import static java.util.stream.Collectors.joining;

import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Explains wrong steps by a few {@link WiringSlip}s. It greedily takes the slip that best accounts
 * for what the cells gained, and then proves the result by simulating every printed step.
 */
final class WiringSearch {
  private static final int MOST_SLIPS = 6;

  /** The greedy choice can be misled, so this many of the best slips are tried as the last one. */
  private static final int RUNNERS_UP = 12;

  /** The slips are chosen on this many steps times cells at most, but on three steps at least. */
  private static final int SAMPLE_CELLS = 4_000;

  private static final long TRUE_LINKS = WiringSlip.NEIGHBOURS | 1L << WiringSlip.CHARGE;

  /** One step of a cell that did not flash in it. */
  private static final class Gain {
    /** The links whose source flashed. */
    private final long active;

    /** How much more the cell gained than the slips taken so far predict. */
    private int surplus;

    Gain(long active, int amount) {
      this.active = active;
      surplus = amount - Long.bitCount(active & TRUE_LINKS);
    }

    /** Takes a slip into the prediction, given the links into this cell that it changes. */
    void take(WiringSlip slip, long changed) {
      surplus -= changeBy(slip, changed);
    }

    /** How much closer to the observed gain that slip would bring the prediction. */
    int errorRemovedBy(WiringSlip slip, long changed) {
      if ((active & changed) == 0) {
        return 0;
      }
      return Math.abs(surplus) - Math.abs(surplus - changeBy(slip, changed));
    }

    private int changeBy(WiringSlip slip, long changed) {
      int flashes = Long.bitCount(active & changed);
      return slip.adds() ? flashes : -flashes;
    }
  }

  private final int cells;
  private final List<ObservedStep> steps;
  private final WiringSlip.Links links;

  WiringSearch(Grid grid, List<ObservedStep> steps) {
    cells = grid.cells();
    this.steps = steps;
    links = WiringSlip.of(grid);
  }

  Optional<Mistake> explain() {
    return explain(false)
        .map(detail -> Mistake.of("wrong-neighbours", detail))
        .or(() -> explain(true).map(detail -> Mistake.of("wrong-charge", detail)));
  }

  /** The words for slips of the charge, or of the neighbours, that give every printed step. */
  private Optional<String> explain(boolean ofCharge) {
    Gain[][] gains = gains(ofCharge);
    List<WiringSlip> taken = new ArrayList<>();
    long[] removed = new long[cells];
    // With as many slips as wrong steps, each slip may just be made to measure for one step.
    long mostSlips = Math.min(MOST_SLIPS, steps.stream().filter(ObservedStep::isWrong).count() - 1);
    while (taken.size() < mostSlips) {
      List<WiringSlip> best = bestSlips(ofCharge, gains, removed);
      for (WiringSlip last : best) {
        List<WiringSlip> slips = Stream.concat(taken.stream(), Stream.of(last)).toList();
        PlainStep program = stepping(slips);
        if (steps.stream()
            .allMatch(step -> Arrays.equals(program.after(step.before()), step.after()))) {
          return Optional.of(
              slips.stream().map(WiringSlip::words).distinct().collect(joining(" ")));
        }
      }
      if (best.isEmpty()) {
        break;
      }
      WiringSlip slip = best.get(0);
      taken.add(slip);
      for (int cell = 0; cell < cells; cell++) {
        long changed = changedBy(slip, cell, removed[cell]);
        for (Gain gain : gains[cell]) {
          gain.take(slip, changed);
        }
        if (!slip.adds()) {
          removed[cell] |= changed;
        }
      }
    }
    return Optional.empty();
  }

  /** The few slips that would remove the most error, the best first. */
  private List<WiringSlip> bestSlips(boolean ofCharge, Gain[][] gains, long[] removed) {
    return links.slips().stream()
        .filter(slip -> ofCharge == (slip.links() == 1L << WiringSlip.CHARGE))
        .map(slip -> Map.entry(slip, errorRemovedBy(slip, gains, removed)))
        .filter(scored -> scored.getValue() > 0)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(RUNNERS_UP)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** For each cell, its gains in a sample of the steps, which holds the wrong ones first. */
  private Gain[][] gains(boolean ofCharge) {
    List<ObservedStep> sample = new ArrayList<>(steps);
    sample.sort((one, other) -> Boolean.compare(other.isWrong(), one.isWrong()));
    sample = sample.subList(0, Math.min(sample.size(), Math.max(3, SAMPLE_CELLS / cells)));
    Gain[][] gains = new Gain[cells][];
    for (int cell = 0; cell < cells; cell++) {
      List<Gain> seen = new ArrayList<>();
      for (ObservedStep step : sample) {
        long active = 1L << WiringSlip.CHARGE;
        for (int link = 0; link < links.sources().size(); link++) {
          int source = links.sources().get(link)[cell];
          if (source >= 0 && flashed(step, source, ofCharge)) {
            active |= 1L << link;
          }
        }
        if (!flashed(step, cell, ofCharge)) {
          seen.add(new Gain(active, step.after()[cell] - step.before()[cell]));
        }
      }
      gains[cell] = seen.toArray(Gain[]::new);
    }
    return gains;
  }

  /** If the charge may be missing, a cell that stays at 0 has not flashed. */
  private static boolean flashed(ObservedStep step, int cell, boolean ofCharge) {
    return step.flashed(cell) && !(ofCharge && step.before()[cell] == 0);
  }

  /** By how much one more slip would bring the predicted gains closer to those observed. */
  private int errorRemovedBy(WiringSlip slip, Gain[][] gains, long[] removed) {
    int explained = 0;
    for (int cell = 0; cell < cells; cell++) {
      long changed = changedBy(slip, cell, removed[cell]);
      if (changed != 0) {
        for (Gain gain : gains[cell]) {
          explained += gain.errorRemovedBy(slip, changed);
        }
      }
    }
    return explained;
  }

  /** The links into a cell that a slip changes. One that is removed stays removed. */
  private static long changedBy(WiringSlip slip, int cell, long removed) {
    return slip.region()[cell] & slip.links() & ~removed;
  }

  /** The step of a program that has these slips. */
  private PlainStep stepping(List<WiringSlip> slips) {
    int[] charge = new int[cells];
    int[][] wiring = new int[cells][0];
    for (int cell = 0; cell < cells; cell++) {
      long removed = 0;
      for (WiringSlip slip : slips) {
        if (!slip.adds()) {
          removed |= changedBy(slip, cell, removed);
        }
      }
      connect(cell, TRUE_LINKS & ~removed, charge, wiring);
      for (WiringSlip slip : slips) {
        if (slip.adds()) {
          connect(cell, changedBy(slip, cell, removed), charge, wiring);
        }
      }
    }
    return new PlainStep(Rule.RIGHT, charge, wiring);
  }

  private void connect(int cell, long mask, int[] charge, int[][] wiring) {
    charge[cell] += (int) (mask >>> WiringSlip.CHARGE & 1);
    for (long left = mask; left != 0; left &= left - 1) {
      int source = links.sources().get(Long.numberOfTrailingZeros(left))[cell];
      if (source >= 0) {
        wiring[source] = Arrays.copyOf(wiring[source], wiring[source].length + 1);
        wiring[source][wiring[source].length - 1] = cell;
      }
    }
  }
}

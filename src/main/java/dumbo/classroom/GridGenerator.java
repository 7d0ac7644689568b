package dumbo.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.check.mistake.Catalogue;
import dumbo.check.output.Claim;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;

/**
 * Makes a grid for each student that is like a real puzzle's, and on which every known mistake
 * shows. A grid depends on the seed and the name alone, and must stay the same in every release.
 */
public final class GridGenerator {
  private static final int SIDE = 10;
  private static final int HIGHEST_ENERGY = 8;
  private static final int STEPS = 100;
  private static final int EARLIEST_PART_2 = 200;
  private static final int LATEST_PART_2 = 500;

  /** The mistakes that must change part 1. Any change to this list would change some grids. */
  private static final List<String> MISTAKES =
      List.of(
          "no-diagonals",
          "neighbour-missing",
          "wraps-around",
          "negative-index",
          "empty-slice",
          "rows-leak",
          "first-edge-skipped",
          "last-edge-skipped",
          "flashes-at-nine",
          "no-cascade",
          "one-gain-a-wave");

  private GridGenerator() {}

  public static Grid grid(String seed, String name) {
    // Both this hash and Random's algorithm are specified, so every JDK gives the same grids.
    String foldedName = String.join(" ", StudentNames.words(name));
    byte[] key = (seed + "\n" + foldedName).getBytes(UTF_8);
    Random random = new Random(UUID.nameUUIDFromBytes(key).getLeastSignificantBits());
    while (true) {
      Grid grid = randomGrid(random);
      if (isSuitable(grid)) {
        return grid;
      }
    }
  }

  private static Grid randomGrid(Random random) {
    byte[] energies = new byte[SIDE * SIDE];
    for (int cell = 0; cell < energies.length; cell++) {
      energies[cell] = (byte) (1 + random.nextInt(HIGHEST_ENERGY));
    }
    return new Grid(SIDE, SIDE, energies);
  }

  private static boolean isSuitable(Grid grid) {
    Answers answers = Search.solve(grid, STEPS, LATEST_PART_2, step -> false);
    if (!(answers.outcome() instanceof Synchronized at) || at.step() < EARLIEST_PART_2) {
      return false;
    }
    long part1 = Objects.requireNonNull(answers.part1());
    long part2 = at.step();
    if (Claim.EXAMPLES_ANSWERS.contains(part1) || Claim.EXAMPLES_ANSWERS.contains(part2)) {
      return false;
    }
    return Catalogue.eachChanges(MISTAKES, part1, grid, STEPS);
  }
}

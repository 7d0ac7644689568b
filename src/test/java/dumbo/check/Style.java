package dumbo.check;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A way to print a run. In the patterns, N is the step, M is one less, T the total so far, F the
 * step's flashes, R the row's number, @ the content and ~ a line break.
 */
record Style(
    String cell,
    String flash,
    String separator,
    String row,
    String state,
    String linePrefix,
    int first,
    int stride,
    int turn,
    boolean pictures,
    String answers) {

  static final Style PUZZLE =
      new Style("%d", "0", "", "@~", "After step N:~@~", "", 0, 1, 0, false, "");

  static Style random(Random random) {
    String separator = pick(random, "", "", "", " ", " ", ", ", "\t", " | ");
    boolean packed = separator.isEmpty();
    return new Style(
        packed ? "%d" : pick(random, "%d", "%d", "%2d", "%02d", "%d.", "'%d'", "np.int64(%d)"),
        pick(random, "", "", "", "*", "\033[1;33m0\033[0m", "💡", packed ? "." : "11"),
        separator,
        pick(random, "@~", "@~", "@~", " [@]~", "R: @~", "row R | @ |~", "@~~", "[@], "),
        pick(
            random,
            "After step N:~@~",
            "@~",
            "@",
            "step M~@",
            "--- N ---~@",
            "N~@F~",
            "Step N~total flashes: T~@~",
            "@F flashes, T in all~",
            "Iteration N, flashes: F~@----------~",
            "@**********~",
            "Day N~0 1 2 3 4 5 6 7 8 9~@~",
            "@after step N~"),
        pick(random, "", "", "", "", "2021-12-11 06:00:01,532 DEBUG day11: ", "INFO:root:"),
        random.nextInt(2),
        random.nextInt(5) == 0 ? 10 : 1,
        random.nextInt(6) == 0 ? 1 + random.nextInt(2) : 0,
        random.nextInt(6) == 0,
        pick(
            random,
            "",
            "Part 1: %1$d~Part 2: %2$d~",
            "PART II~%2$d~PART I~%1$d~",
            "Part 2 (1.25 ms): %2$d~Part 1 (310µs): %1$,d~Total time 2 ms~",
            "%1$d~%2$d~",
            "[%1$d, %2$d]~",
            "Flashes after 100 steps: %1$d~All octopuses flash at step %2$d~",
            "example part 1: 1656~example part 2: 195~part1=%1$d part2=%2$d~"));
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** Steps {@code first} to 100, and the answers. */
  String print(Program program) {
    boolean hasAnswers = program.part2 > 0 && !answers.isEmpty();
    return print(
        program,
        hasAnswers
            ? String.format(Locale.ROOT, answers, program.totals.get(100), program.part2)
            : "");
  }

  String printStates(Program program) {
    return print(program, "");
  }

  private String print(Program program, String end) {
    StringBuilder text = new StringBuilder();
    for (int step = first;
        step <= Math.min(100, program.states.size() - 1);
        step += step == first ? Math.max(1, stride - first) : stride) {
      StringBuilder grids = new StringBuilder();
      if (pictures) {
        program.pictures.get(step).forEach(picture -> grids.append(print(picture)).append('~'));
      }
      int total = program.totals.get(step);
      text.append(
          state
              .replace("N", "" + step)
              .replace("M", "" + (step - 1))
              .replace("T", "" + total)
              .replace("F", "" + (total - program.totals.get(Math.max(0, step - 1))))
              .replace("@", grids + print(program.states.get(step))));
    }
    return linePrefix + (text + end).replace("~", "\n" + linePrefix);
  }

  private String spell(int energy) {
    return String.format(Locale.ROOT, cell, energy);
  }

  String print(int[][] grid) {
    StringBuilder text = new StringBuilder();
    Map<Integer, String> spelled = new HashMap<>();
    int height = turn == 1 ? grid[0].length : grid.length;
    for (int y = 0; y < height; y++) {
      StringJoiner cells = new StringJoiner(separator);
      for (int x = 0; x < grid.length * grid[0].length / height; x++) {
        int energy = turn == 1 ? grid[x][y] : grid[turn == 2 ? height - 1 - y : y][x];
        cells.add(
            energy == 0 && !flash.isEmpty() ? flash : spelled.computeIfAbsent(energy, this::spell));
      }
      text.append(row.replace("R", "" + y).replace("@", cells.toString()));
    }
    return text + (row.endsWith("~") ? "" : "~");
  }
}

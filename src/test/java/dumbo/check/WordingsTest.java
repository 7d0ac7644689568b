package dumbo.check;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.judge.Answer;
import dumbo.check.judge.Verdict;
import dumbo.check.output.Part;
import dumbo.classroom.GridGenerator;
import dumbo.engine.SolvedGrid;
import dumbo.engine.grid.Grid;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Right and wrong answers in many wordings, alone and in seeded mixes with other lines. */
class WordingsTest {
  private static final int RUNS = Integer.getInteger("runs", 500);

  /** It is like a real puzzle's, whose part 2 is 200 or more. */
  private static final Grid GRID = GridGenerator.grid("wordings", "ann");

  private static final Program RIGHT = new Program(GRID, "", 1000);

  /** In these, $1 and $2 are the answers, and ~ is a line break. */
  static Stream<String> wordings() {
    return """
        Part 1: $1~Part 2: $2
        $1~$2
        $1 $2
        [$1, $2]
        partOne=$1 partTwo=$2
        P1 -> $1~P2 -> $2
        Day 11.1: $1~Day 11.2: $2
        day11a: $1~day11b: $2
        Silver: $1~Gold: $2
        First star: $1~Second star: $2
        Teil 1: $1~Teil 2: $2
        Réponse: $1~Réponse: $2
        A: $1~B: $2
        1) $1~2) $2
        The answer to part 1 is $1.~The answer to part 2 is $2.
        $1 is the answer to part one~$2 is the answer to part two
        $1 <- part 1~$2 <- part 2
        Part 1 (recursive, 3 ms): $1~Part 2 (recursive, 5 ms): $2
        Day 11 - Part 1 : $1~Day 11 - Part 2 : $2
        | Part 1 | $1 | 0.4ms |~| Part 2 | $2 | 1.1ms |
        {'part1': $1, 'part2': $2}
        [src/main.rs:41] part1(&input) = $1~[src/main.rs:42] part2(&input) = $2
        Part 1: Ok($1)~Part 2: Some($2)
        Part 1: $1 flashes~Part 2: $2 steps
        Part 1: there were $1 flashes in 100 steps~Part 2: they all flash after $2 steps
        Part 1 gives $1~Part 2 gives $2
        Part 2: $2~Part 1: $1
        Flashes: $1~Steps: $2
        flashes=$1 step=$2
        totalFlashes: $1~syncStep: $2
        flash_count $1~first_sync $2
        Total flashes: $1, all flashed on step $2
        $1 flashes after 100 steps~100 simultaneous flashes after $2 steps
        After 100 steps: $1~In sync after $2 steps
        After step 100, there have been a total of $1 flashes.~Everybody flashed in round $2!
        How many total flashes are there after 100 steps? $1~What is the first step during which all octopuses flash? $2
        The total amount of flashes after 100 rounds is: $1 in 0.01s~The amount of steps until a full flash is: $2
        Step 100 count: $1~sync step: $2
        Total flashes at step 100: $1~simultaneous flash at: $2
        Octopuses flashed $1 times~All 100 octopuses flashed at iteration $2
        Number of flashes: $1~It took $2 steps to synchronise
        Sum of flashes is $1~First synchronized flash: $2
        2021/12/11 06:00:01 flashes $1~2021/12/11 06:00:01 all flashed $2
        INFO:root:$1~INFO:root:$2
        Result: $1~Result: $2
        [1] $1~[1] $2
        1. $1~2. $2
        one: $1~two: $2
        Exercise 1: $1~Exercise 2: $2
        day_11_part_1 = $1~day_11_part_2 = $2
        Part 1: $1Part 2: $2
        Part 1: 0000$1~Part 2: $2 (4419 flashes)
        | Day | Part 1 | Part 2 |~| 11 | $1 | $2 |
        Flashes: $1~Steps needed: $2
        Flashes: $1~Time to sync: $2
        Total: $1~Finished after $2 steps
        Part 1: $1;~Part 2: $2;
        first() = $1~second() = $2
        flahses: $1~snyc: $2
        step 1:$1~step 2:$2
        $1 cells flashed~$2 rounds until all cells flashed
        Teil 1: Nach 100 Schritten gab es $1 Blitze.~Teil 2: Nach $2 Schritten blitzen alle 100.
        Часть 1: $1~Часть 2: $2
        100步后共闪烁$1次~第$2步同时闪烁
        """
        .lines();
  }

  private static final List<String> OTHER_LINES =
      Stream.concat(
              """
              --- Day 11: Dumbo Octopus ---
              AoC 2021, day 11
              Reading input11.txt
              Read 110 bytes
              Grid is 10x10
              width: 10, height: 10
              Parsed 100 octopuses in 41us
              Running part 1...
              Starting part 2 (max 5000 steps)
              Part 1: will simulate 100 steps
              Part 2: looking for sync, limit 2000
              Part 2: resuming at step 101
              Part 1 took 0.52 ms
              Time for part 2: 3
              Elapsed: 17
              real 0m0.043s
              Using 8 workers
              Compiling day11 v0.1.0
              Finished dev [unoptimized + debuginfo] target(s) in 0.61s
              Tests run: 3, Failures: 0, Errors: 0, Skipped: 0
              Ran 2 tests in 0.001s
              BUILD SUCCESSFUL in 2s
              warning: unused variable on line 37
              main.c:14:9: note: declared here
              Memory used: 12 MB
              Student number: 20417
              Press any key to continue
              exit status 0
              (10, 10)
              Starting part 2 at step 101
              First flash at step 2
              BenchmarkPart1-8 5432 210345 ns/op
              """
                  .lines(),
              Stream.of(
                  series("step %1$d"),
                  series("Step %1$d: %2$d flashes"),
                  series("flashes this step: %2$d"),
                  series("iteration %1$d, total so far %3$d"),
                  series("%1$d -> %2$d"),
                  series("Step %1$d: all flashed? false")))
          .toList();

  /** A line for each step up to part 2, from its number, its flashes and the total so far. */
  private static String series(String line) {
    return IntStream.rangeClosed(1, RIGHT.part2)
        .mapToObj(
            step -> {
              int total = RIGHT.totals.get(step);
              return line.formatted(step, total - RIGHT.totals.get(step - 1), total);
            })
        .collect(Collectors.joining("\n"));
  }

  private static String print(String wording, int error1, int error2) {
    return wording
        .replace("$1", "" + (RIGHT.totals.get(100) + error1))
        .replace("$2", "" + (RIGHT.part2 + error2))
        .replace('~', '\n');
  }

  @ParameterizedTest
  @MethodSource("wordings")
  void aWordingIsReadWhetherItsNumbersAreRightOrWrong(String wording) {
    Check check = Checking.check(GRID, print(wording, 0, 0));
    assertThat(check.verdict()).as("%s", check).isEqualTo(Verdict.RIGHT);
    assertThat(check.answers()).hasSize(2);
    assertThat(Checking.check(GRID, print(wording, 7, 0)).verdict()).isEqualTo(Verdict.WRONG);
    assertThat(Checking.check(GRID, print(wording, 0, -1)).verdict()).isEqualTo(Verdict.WRONG);
  }

  /** One or two words of random letters, some of them not Latin, and a way to attach a number. */
  private static String madeUp(Random random, String number) {
    String letters = random.nextInt(4) == 0 ? "абвгдежзиклмн光同步" : "bdgjkquvwxyz";
    StringBuilder words = new StringBuilder();
    for (int count = random.nextInt(4, 14); count > 0; count--) {
      words.append(count == 8 ? ' ' : letters.charAt(random.nextInt(letters.length())));
    }
    List<String> forms = List.of("%s: %s", "%s %s", "%s = %s;", "%s!! %s", "%2$s %1$s", "%s(%s)");
    return forms.get(random.nextInt(forms.size())).formatted(words, number);
  }

  /** Both answers in known or made-up words, amid other lines, and sometimes after the states. */
  private static String mix(Random random) {
    List<String> wordings = wordings().toList();
    String wording =
        random.nextBoolean()
            ? wordings.get(random.nextInt(wordings.size()))
            : madeUp(random, "$1") + "~" + madeUp(random, "$2");
    List<String> lines = new ArrayList<>(List.of(wording.split("~", -1)));
    for (int count = random.nextInt(1, 4); count > 0; count--) {
      String other = OTHER_LINES.get(random.nextInt(OTHER_LINES.size()));
      lines.add(random.nextInt(lines.size() + 1), other);
    }
    String states = random.nextInt(8) == 0 ? Style.random(random).printStates(RIGHT) : "";
    return states + String.join("~", lines);
  }

  @Test
  @Tag("slow")
  void noVerdictIsFalseAndARightOutputStopsBeingSoWhenEitherAnswerChanges() {
    Random random = new Random(Long.parseLong(Examples.SEED));
    List<String> unknown = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      String mix = mix(random);
      int error = List.of(-60, -41, -1, 1, 17, 150).get(random.nextInt(6));
      for (int[] errors : new int[][] {{0, 0}, {error, 0}, {0, error}}) {
        String output = print(mix, errors[0], errors[1]);
        Check check = Checking.check(GRID, output);
        Verdict fair = errors[0] == errors[1] ? Verdict.RIGHT : Verdict.WRONG;
        String about = output.replaceAll("(?s)^(.{200}).+(.{400})$", "$1 ... $2") + ": " + check;
        assertThat(check.verdict()).as(about).isIn(fair, Verdict.UNKNOWN);
        if (check.verdict() == Verdict.UNKNOWN) {
          unknown.add(about);
        }
      }
    }
    // These mixes are harder than real outputs: some other lines hold a rival for an answer.
    assertThat(unknown).hasSizeLessThan(3 * RUNS / 6);
  }

  @Test
  void noOutputIsRightForTwoGridsWhoseAnswersDiffer() {
    Random random = new Random(Long.parseLong(Examples.SEED));
    List<SolvedGrid> grids = new ArrayList<>();
    List<Long> values = new ArrayList<>();
    while (grids.size() < 4) {
      Grid grid = Examples.random(random, 10, 10, 0, 9);
      Program program = new Program(grid, "", 2000);
      if (program.part2 > 0) {
        grids.add(new SolvedGrid(grid, 100, 2000, step -> false, step -> false));
        values.addAll(List.of((long) program.totals.get(100), (long) program.part2));
      }
    }
    assertThat(values).doesNotHaveDuplicates();
    List<String> lines = wordings().flatMap(wording -> Stream.of(wording.split("~"))).toList();
    int rightParts = 0;
    for (int run = 0; run < RUNS; run++) {
      StringBuilder output = new StringBuilder();
      for (int count = random.nextInt(1, 5); count > 0; count--) {
        String line =
            random.nextBoolean() ? madeUp(random, "$1") : lines.get(random.nextInt(lines.size()));
        Matcher places = Pattern.compile("\\$[12]").matcher(line + "\n");
        output.append(places.replaceAll(place -> "" + values.get(random.nextInt(values.size()))));
      }
      Options claims = new Options().withOutput(new Text(output.toString()));
      List<Part> right = new ArrayList<>();
      for (SolvedGrid grid : grids) {
        Check check = Checker.check(grid, claims, step -> false);
        Stream.of(Part.values())
            .filter(p -> Answer.isRight(check.answers().get(p)))
            .forEach(right::add);
      }
      assertThat(right).as(output.toString()).doesNotHaveDuplicates();
      rightParts += right.size();
    }
    assertThat(rightParts).as("parts that were right for one grid").isGreaterThan(RUNS / 5);
  }

  @ParameterizedTest
  @CsvSource({"Part 1: $1~, -", "Flashes: $1~, ?"})
  void aLabelledAnswerThatWasReadIsJudgedAlthoughTimeRunsOutAfterwards(
      String line, String verdict) {
    String output = print(line, 7, 0) + Style.PUZZLE.printStates(new Program(GRID, "", 1));
    // The reader looks at the clock only in a longer output, so time is up when it has finished.
    Check check = Checking.check(GRID, new Options().withOutput(new Text(output)), step -> true);
    assertThat(check.outOfTime()).isTrue();
    assertThat(Checking.answers(check)).endsWith(verdict + " none");
  }

  @ParameterizedTest
  @CsvSource({"0, +", "7, ?"})
  void anAnswerIsNotCalledWrongIfTheClockLeftTheRestUnread(int error, String verdict) {
    String output = print("Part 1: $1~", error, 0) + log();
    Check check = Checking.check(GRID, new Options().withOutput(new Text(output)), step -> true);
    assertThat(Checking.answers(check)).endsWith(verdict + " none");
    assertThat(check.verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @ParameterizedTest
  @CsvSource({"0, RIGHT", "7, WRONG"})
  @Tag("slow")
  void aLabelIsFoundOnALineOfAnyLengthAndAmidAnyNumberOfLines(int error, Verdict verdict) {
    String answers = print("Part 1: $1 Part 2: $2", error, 0);
    for (int length = 225; length < 820; length++) {
      String line = ".".repeat(length) + answers + " x=3".repeat(length % 2 * 200);
      assertThat(Checking.check(GRID, line).verdict()).as(line).isEqualTo(verdict);
    }
    assertThat(Checking.check(GRID, log() + answers + "\n" + log()).verdict()).isEqualTo(verdict);
  }

  @Test
  void textThatALimitLeftUnreadMayHoldAPartWithoutALabel() {
    Check check = Checking.check(GRID, log() + print("Part 1: $1~alle $2~", 0, 1) + log());
    assertThat(check.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(Checking.topics(check)).containsExactly(Remark.Topic.LOST_TEXT);
  }

  /** More lines than are kept, no two of them alike. */
  private static String log() {
    return new Random(1)
        .longs(10_000, 0, Long.MAX_VALUE)
        .mapToObj(bits -> "node " + Long.toString(bits, 36).replaceAll("\\d", "") + "\n")
        .collect(Collectors.joining());
  }
}

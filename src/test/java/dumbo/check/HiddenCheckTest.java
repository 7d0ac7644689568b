package dumbo.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.api.Solver;
import dumbo.engine.grid.Grid;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The hidden form of a check, as a reply carries it, gives neither answer away. */
class HiddenCheckTest {
  private static final int RUNS = Integer.getInteger("runs", 120);
  private static final Grid EXAMPLE = Examples.grid(Examples.LARGE);
  private static final Style SPACED = new Style("%d", "", " ", "@~", "@~", "", 1, 1, 0, false, "");

  private static JsonObject hidden(Grid grid, String output) {
    Options claims = new Options().withOutput(new Text(output));
    String reply = Solver.solve(new Puzzle(grid, claims, List.of()), step -> false).toJson();
    return Examples.json(reply).getAsJsonObject("check").getAsJsonObject("hidden");
  }

  @Test
  @Tag("slow")
  void noGeneratedProgramIsToldAnAnswerOrAStepFromPart2On() {
    Random random = new Random(Long.parseLong(Examples.SEED));
    for (int run = 0; run < RUNS; ) {
      Grid grid = Examples.random(random, 10, 10, 1, 8);
      Program right = new Program(grid, "", 300);
      if (right.part2 <= 110) {
        continue; // It never synchronizes, or so early that other numbers are like the step.
      }
      // The reset goes wrong from some step on, which is often the one in which all flash.
      int firstBad = right.part2 - List.of(0, 0, 1, 3, 90, -999).get(run++ % 6);
      boolean keeps = random.nextBoolean();
      Program program =
          new Program(grid, "", right.part2 + 3) {
            @Override
            int reset(int energy) {
              return states.size() < firstBad ? 0 : keeps ? energy : energy % 10;
            }
          };
      StringBuilder output = new StringBuilder();
      program.states.forEach(state -> output.append(SPACED.print(state)).append('~'));
      int claimed1 = right.totals.get(List.of(99, 101, right.part2).get(random.nextInt(3))) + 1;
      int claimed2 = right.part2 + List.of(-100, -1, 1, 9).get(random.nextInt(4));
      output.append("Part 1: " + claimed1 + "~Part 2: " + claimed2);

      JsonObject hidden = hidden(grid, output.toString().replace('~', '\n'));
      // A line of the program's own output may have any number by chance.
      String words = hidden.toString().replaceAll("line\\W+\\d+", "");
      List<Integer> shown = new ArrayList<>();
      Pattern.compile("\\d+")
          .matcher(words)
          .results()
          .forEach(n -> shown.add(Integer.valueOf(n.group())));
      shown.removeAll(List.of(claimed1, claimed2));
      assertThat(hidden.get("verdict").getAsString()).isEqualTo("wrong");
      assertThat(shown).as("%s on %s", words, grid).allMatch(number -> number < right.part2 - 1);
    }
  }

  @Test
  void theWordsForAWrongPart2AreTheSameHoweverFarOffItIs() {
    for (List<Integer> claims : List.of(List.of(194, 193, 95, 22), List.of(196, 197, 295))) {
      assertThat(
              claims.stream()
                  .map(claim -> hidden(EXAMPLE, "Part 1: 1656\nPart 2: " + claim).toString())
                  .map(words -> words.replaceAll("\\d+", "N"))
                  .distinct())
          .hasSize(1);
    }
  }

  @Test
  void aPart2ThatIsTooLowIsToldHowManyFlashInItsStep() {
    assertThat(hidden(EXAMPLE, "Part 2: 3").get("advice").getAsString())
        .startsWith("You name step 3 for part 2, but in a right program 45 of the 100 octopuses");
    JsonObject besideAMistake = hidden(EXAMPLE, "Part 2: 29");
    assertThat(besideAMistake.get("mistakes").toString()).contains("wraps-around");
    assertThat(besideAMistake.get("advice").getAsString()).contains("You name step 29");
  }

  @Test
  void anEarlyWrongStateAndItsMistakeAreLetThrough() {
    JsonObject hidden = hidden(EXAMPLE, Checking.printedRun(EXAMPLE, "no-diagonals"));
    assertThat(hidden.toString())
        .contains("\"step\":2,", "no-diagonals")
        .doesNotContain("compared");
  }
}

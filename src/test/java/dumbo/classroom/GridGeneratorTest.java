package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import dumbo.request.Sha256;
import org.junit.jupiter.api.Test;

class GridGeneratorTest {
  /**
   * The hash is that of the files which the first release with these grids wrote, joined in order
   * of name. Teachers have handed those grids out, so never change it.
   */
  @Test
  void theSameSeedAndNameGiveTheSameGridInEveryRelease() {
    StringBuilder grids = new StringBuilder();
    for (String name : Roster.numbered(300)) {
      grids.append(Examples.text(GridGenerator.grid("pinned", name)));
    }
    assertThat(Sha256.inHex(Examples.bytes(grids.toString())))
        .isEqualTo("0b2cdcfb765a4cd02f99194391d92811b14f7af2798894a809650505f809c74b");
  }

  @Test
  void everySpellingOfANameGivesTheSameGridInEveryRelease() {
    Grid annLee =
        Examples.grid(
            "7258347382 5463727384 4415721324 7424722735 8561155655 "
                + "2568687565 8237688334 6766375855 6687113112 2483231824");
    assertThat(GridGenerator.grid("spring", "Ann Lee")).isEqualTo(annLee);
    assertThat(GridGenerator.grid("spring", "ANN_LEE")).isEqualTo(annLee);
    assertThat(GridGenerator.grid("spring", "Zoe\u0308 Weiß"))
        .isEqualTo(GridGenerator.grid("spring", "zoë-weiss"));
  }

  @Test
  void everyGridIsLikeARealPuzzleAndShowsEachMistake() {
    for (String name : Roster.numbered(12)) {
      Grid grid = GridGenerator.grid("x", name);
      assertThat(Examples.text(grid)).matches("([1-8]{10}\n){10}");
      Answers right = Search.solve(grid, 100, 1000, step -> false);
      assertThat(((Synchronized) right.outcome()).step()).isBetween(200, 500);
      assertThat(Checking.totalsWithMistakes(grid)).doesNotContain(right.part1());
    }
  }
}

package dumbo.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.api.Solver;
import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;

/** A Jazzer target: any bytes give a sound grid or a short problem. */
public final class ReaderFuzzer {
  private ReaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws Problem {
    Puzzle puzzle;
    try {
      puzzle = Solver.read(input, new Options());
    } catch (Problem problem) {
      assertThat(problem.code().status).isIn(400, 413);
      assertThat(problem.detail()).hasSizeLessThan(400).doesNotContainPattern("\\p{Cntrl}");
      assertThat(problem.line() > 0).isEqualTo(problem.column() > 0);
      return;
    }
    assertThat(puzzle.notes()).extracting(Note::code).doesNotHaveDuplicates();
    String clean = Examples.text(puzzle.grid());
    assertThat(clean).matches("[0-9\n]+");
    Options width = new Options();
    width.put("columns", "" + puzzle.grid().columns());
    assertThat(Solver.read(Examples.bytes(clean), width).grid()).isEqualTo(puzzle.grid());
  }
}

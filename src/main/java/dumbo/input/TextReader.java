package dumbo.input;

import static dumbo.input.GridSizes.MIN_SQUARE_SIDE;

import dumbo.engine.grid.Grid;
import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Text;
import java.io.IOException;
import java.util.List;

/**
 * Reads a grid from text, by running the stages in order: text to lines, rows to blocks, blocks to
 * the one that is the grid, and that block to a grid. An input may have millions of lines that are
 * not rows, so they are not kept. Each is shown to a few classes that note what matters to them.
 */
final class TextReader {
  private final LostOptions lostOptions = new LostOptions();
  private final SourceCode source = new SourceCode();
  private final RowsInText rowsInText = new RowsInText();
  private final SkippedText skipped = new SkippedText();

  /** Reads the grid. {@code columns} is the width that the caller asked for, or 0. */
  Grid read(Text input, int columns, ClaimLines claims, List<Note> notes)
      throws IOException, Problem {
    LineReader lines = new LineReader(input);
    BlockBuilder builder = new BlockBuilder();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      builder.add(line);
      if (line instanceof TextLine text) {
        inspect(text, claims);
      }
    }
    lostOptions.checkNone();
    List<RowBlock> blocks = builder.finish();
    if (blocks.isEmpty()) {
      throw skipped.noRows(!claims.text().isEmpty());
    }
    RowBlock block = new BlockChooser(source, rowsInText, skipped).choose(blocks);
    lines.checkClosed();
    try {
      Grid grid = assemble(block, columns, notes);
      checkSharedLines(block, grid, notes);
      return grid;
    } catch (Problem problem) {
      throw likelierCause(problem, block);
    }
  }

  /** Where most rows are packed, a space in the line of a problem is its likelier cause. */
  private static Problem likelierCause(Problem problem, RowBlock block) {
    Problem gap = problem;
    int packed = 0;
    for (Row row : block.rows()) {
      if (row.gap() == null && row.separated() == null) {
        packed++;
      }
      if (row.gap() != null && row.position().line() == problem.line()) {
        gap = row.gap();
      }
    }
    return 2 * packed > block.height() ? gap : problem;
  }

  private void inspect(TextLine line, ClaimLines claims) {
    lostOptions.add(line);
    if (!claims.take(line.text(), line.cellDigits())) {
      source.add(line);
      rowsInText.add(line);
      skipped.add(line);
    }
  }

  private Grid assemble(RowBlock block, int columns, List<Note> notes) throws Problem {
    for (Row row : block.rows()) {
      if (row.fault() != null) {
        throw row.fault();
      }
    }
    List<Row> rows = SpreadsheetNumbering.remove(block.rows(), columns, notes);
    Position start = rows.get(0).position();
    // One row beside text with digits is more likely a damaged grid than a line to be folded.
    if (rows.size() == 1 && columns == 0 && block.side() < MIN_SQUARE_SIDE) {
      skipped.checkNoDigits(start, 1, rows.get(0).width());
    }
    Grid grid =
        rows.size() == 1
            ? GridAssembler.fromLine(rows.get(0).digits(), columns, notes)
            : GridAssembler.fromRows(rows, false, columns);
    // Only a square shows that no row is missing, so only there may text with digits be skipped.
    if (grid.rows() != grid.columns() || grid.rows() < MIN_SQUARE_SIDE) {
      skipped.checkNoDigits(start, grid.rows(), grid.columns());
    }
    skipped.addNoteTo(notes);
    return grid;
  }

  /** Accepts several packed rows on a line, as in {@code 123 456 789}, only in a square grid. */
  private static void checkSharedLines(RowBlock block, Grid grid, List<Note> notes) throws Problem {
    // The first row can share its line only with a number that was skipped.
    for (Row row : block.rows().subList(1, block.height())) {
      if (row.sharesLine()) {
        if (grid.rows() != grid.columns()) {
          String what =
              "found several numbers on a line, expected single digits. Read as rows they make "
                  + GridSizes.describe(grid.rows(), grid.columns())
                  + ", which is not square. If they are rows, put each on a line of its own.";
          throw row.position().problem(what);
        }
        notes.add(new Note("folded", "Runs of digits that share a line were read as rows."));
        return;
      }
    }
  }
}

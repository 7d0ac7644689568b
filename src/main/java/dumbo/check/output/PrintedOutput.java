package dumbo.check.output;

import dumbo.engine.grid.Watch;
import dumbo.request.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was read in a program's output.
 *
 * @param numbers all that stand outside the states and the logs
 * @param loss what a limit left unread, if anything
 * @param hasLooseCells whether the text is full of single digits, which may be the cells of states
 *     in a form that is not read
 */
public record PrintedOutput(
    List<PrintedState> states,
    Claims claims,
    List<PrintedNumber> numbers,
    @Nullable Loss loss,
    boolean hasLooseCells) {

  /**
   * Text that was not read, from a line on.
   *
   * @param beyondLabels whether states or lines with a label may be among it
   */
  public record Loss(int line, boolean beyondLabels) {}

  /** So many lines take little time, and are read even if time is up. */
  private static final int LINES_READ_ANYWAY = 30;

  /** Fewer single digits than this say nothing, and more are not needed for a larger grid. */
  private static final int LOOSE_CELLS = 100;

  /** The share of all numbers that those digits must make up. */
  private static final double LOOSE_SHARE = 0.8;

  /** Reads an output to its end, or until time is up. */
  public static PrintedOutput read(Text output, Setting setting, Watch watch) {
    TextLines texts = new TextLines(watch);
    List<PrintedState> states;
    try {
      states = new StateReader(setting.rows(), setting.columns(), texts).read(output, watch);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
    NumberReader reader = new NumberReader();
    List<PrintedLine> lines = texts.lines();
    for (int i = 0; i < lines.size() && (i < LINES_READ_ANYWAY || !watch.timeIsUp(0)); i++) {
      reader.read(lines.get(i));
    }
    List<PrintedNumber> numbers = reader.numbers();
    Logs logs = new Logs(numbers, setting);
    List<Claim> claims = new ClaimReader(numbers, logs, setting, !states.isEmpty()).read();
    return new PrintedOutput(
        states,
        new Claims(claims, reader.announced()),
        numbers.stream().filter(number -> !logs.contains(number)).toList(),
        texts.loss(),
        areMostlyDigits(numbers));
  }

  private static boolean areMostlyDigits(List<PrintedNumber> numbers) {
    long digits = numbers.stream().filter(n -> n.value() >= 0 && n.value() <= 9).count();
    return digits >= LOOSE_CELLS && digits >= LOOSE_SHARE * numbers.size();
  }
}

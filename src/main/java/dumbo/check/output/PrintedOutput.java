package dumbo.check.output;

import dumbo.check.output.PrintedNumber.Evidence;
import dumbo.engine.grid.Watch;
import dumbo.request.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that was read in a program's output.
 *
 * @param numbers those outside the states, in order, with each series reduced to what it may claim
 * @param announced the parts whose label stands somewhere, whether or not an answer follows it
 * @param loss what a limit left unread, if anything
 * @param hasLooseCells whether the text is full of single digits, which may be the cells of states
 *     in a form that is not read
 */
public record PrintedOutput(
    List<PrintedState> states,
    List<PrintedNumber> numbers,
    Set<Part> announced,
    @Nullable Loss loss,
    boolean hasLooseCells) {

  /**
   * Text that was not read, from a line on.
   *
   * @param beyondLabels whether states or lines with a label may be among it
   */
  public record Loss(int line, boolean beyondLabels) {}

  /** Fewer single digits than this say nothing, and more are not needed for a larger grid. */
  private static final int LOOSE_CELLS = 100;

  /** The share of all numbers that those digits must make up. */
  private static final double LOOSE_SHARE = 0.8;

  /**
   * Reads an output to its end, or until time is up.
   *
   * @param steps how many steps part 1 counts
   */
  public static PrintedOutput read(Text output, int rows, int columns, int steps, Watch watch) {
    TextLines texts = new TextLines(watch);
    List<PrintedState> states;
    try {
      states = new StateReader(rows, columns, texts).read(output, watch);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // All is in memory.
    }
    AnswerReader reader = new AnswerReader();
    texts.lines().takeWhile(line -> !watch.timeIsUp(0)).forEach(reader::read);
    List<PrintedNumber> numbers =
        StepSeries.reduce(reader.numbers(), reader.columns(), rows * columns, steps);
    if (reader.isSourceFile()) {
      numbers = numbers.stream().map(n -> isPrinted(n) ? n : n.as(Evidence.ASIDE)).toList();
    }
    boolean hasLooseCells = areMostlyDigits(reader.numbers());
    return new PrintedOutput(states, numbers, reader.announced(), texts.loss(), hasLooseCells);
  }

  private static boolean areMostlyDigits(List<PrintedNumber> numbers) {
    long digits = numbers.stream().filter(n -> n.value() >= 0 && n.value() <= 9).count();
    return digits >= LOOSE_CELLS && digits >= LOOSE_SHARE * numbers.size();
  }

  /** Whether a number amid source code or a stack trace is still likely to be a printed answer. */
  private static boolean isPrinted(PrintedNumber number) {
    String line = number.line().text();
    if (number.isBare()) {
      return line.matches("\\s*\\d+\\s*");
    }
    boolean mayBeStatement = !line.matches("[^=\"'(]*");
    return number.evidence().namesAnswer() && !mayBeStatement;
  }
}

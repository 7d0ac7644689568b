package dumbo.check.output;

import dumbo.check.output.PrintedOutput.Loss;
import dumbo.engine.grid.Watch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps those lines of an output that are no part of a state and may hold an answer.
 *
 * <p>A program may print millions of lines, but then nearly all have the same shape: the same words
 * around numbers of the same length. The first few hundred of a shape show that they are a series,
 * and the others are left out. Past a limit on the rest, only the lines with a part's label and the
 * last lines of the output are kept, and the loss is recorded.
 */
final class TextLines {
  /** A longer line is read in pieces. */
  static final int LONGEST = 400;

  /** A label is taken to stand within this many characters of its answer. */
  private static final int LABEL_REACH = 150;

  private static final int LONGEST_LABEL = 20;

  private static final int MOST_OF_A_SHAPE = 300;

  /** This many characters are kept in any case, and twice as many for the lines with a label. */
  private static final int MOST_CHARACTERS = 100_000;

  private static final int LAST_LINES = 100;

  /** A state's heading is looked for in this many lines above it. */
  private static final int HEADING_LINES = 3;

  /** A number in this many lines above a state may belong to that state. */
  private static final int CAPTION_LINES = 2;

  private final Watch watch;
  private final List<PrintedLine> kept = new ArrayList<>();
  private final List<PrintedLine> last = new ArrayList<>();
  private final Map<Long, Integer> keptByShape = new HashMap<>();
  private int sinceState;
  private int characters;
  private @Nullable Loss loss;

  TextLines(Watch watch) {
    this.watch = watch;
  }

  /** Adds the text of a line, of any length. {@code place} gives its number and its start. */
  void add(CharSequence text, PrintedLine place) {
    int start = 0;
    while (text.length() - start > LONGEST) {
      String piece = text.subSequence(start, start + LONGEST).toString();
      int length = cut(piece);
      addPiece(piece.substring(0, length), place);
      start += length;
      if (watch.timeIsUp(0)) {
        return;
      }
    }
    if (start < text.length()) {
      addPiece(text.subSequence(start, text.length()).toString(), place);
    }
  }

  private void addPiece(String piece, PrintedLine place) {
    last.add(new PrintedLine(piece, place.start(), place.number(), false));
    sinceState++;
    if (last.size() > LAST_LINES) {
      keepOrDrop(last.remove(0));
    }
  }

  /** Where to end a piece of a long line: before a label that is near its end, or between words. */
  private static int cut(String piece) {
    Matcher label = Vocabulary.LABEL.matcher(piece.toLowerCase(Locale.ROOT));
    if (label.find(LONGEST - LABEL_REACH)) {
      return label.start();
    }
    // The last characters go with the next piece, since they may be the first half of a label.
    int end = LONGEST - LONGEST_LABEL;
    while (end > LABEL_REACH && Character.isLetterOrDigit(piece.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  /** The last few lines since the previous state, among which a heading may be. */
  List<PrintedLine> lastLinesAboveState() {
    return last.subList(last.size() - Math.min(sinceState, HEADING_LINES), last.size());
  }

  /** Tells that a state comes after the lines added so far. */
  void stateFollows() {
    last.subList(last.size() - Math.min(sinceState, CAPTION_LINES), last.size())
        .replaceAll(line -> new PrintedLine(line.text(), line.start(), line.number(), true));
    sinceState = 0;
  }

  /** The lines that were kept, in order. */
  List<PrintedLine> lines() {
    return Stream.concat(kept.stream(), last.stream()).toList();
  }

  /** What a limit left unread, or null if nothing was. */
  @Nullable Loss loss() {
    return loss;
  }

  void recordLoss(PrintedLine line, boolean beyondLabels) {
    if (loss == null || (beyondLabels && !loss.beyondLabels())) {
      loss = new Loss(line.number(), beyondLabels);
    }
  }

  private void keepOrDrop(PrintedLine oldest) {
    long shape = shape(oldest.text());
    if (keptByShape.getOrDefault(shape, 0) == MOST_OF_A_SHAPE) {
      return;
    }
    boolean isFull = characters >= 2 * MOST_CHARACTERS;
    if (characters < MOST_CHARACTERS || (!isFull && hasLabel(oldest))) {
      characters += oldest.text().length();
      keptByShape.merge(shape, 1, Integer::sum);
      kept.add(oldest);
    } else {
      recordLoss(oldest, isFull);
    }
  }

  private static boolean hasLabel(PrintedLine line) {
    return Vocabulary.has(Vocabulary.LABEL, Wording.inWords(line.text()));
  }

  /** A hash of a text in which all digits are alike, those of hexadecimal numbers too. */
  private static long shape(String text) {
    long hash = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean isDigit = CellWords.isDigit(c) || (c >= 'a' && c <= 'f');
      hash = 131 * hash + (isDigit ? '0' : c);
    }
    return hash;
  }
}

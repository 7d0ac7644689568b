package dumbo.input;

import dumbo.request.Problem;
import dumbo.request.Quote;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a line of the input turned out to be: a row, text or a break. One line of the input may give
 * several of these. For example, {@code g = [[1, 2], [3, 4]]} gives text, two rows and a break.
 */
sealed interface Line {
  /** An empty line, or a bracket that closes around several rows. */
  enum Break implements Line {
    EMPTY,
    BRACKET
  }

  /** A word of two or more digits, such as {@code 5483}. */
  record DigitRun(Position position, String digits) {}

  /**
   * A row of cells, either packed ({@code 548}) or separated ({@code 5,4,8}).
   *
   * @param digits one digit for each cell
   * @param separated what the words are as numbers, or null if the row is packed
   * @param bracketed whether the row stands inside brackets
   * @param commentMark {@code /} if its line begins with {@code //}; {@code ;} or {@code '} if it
   *     begins with that; and otherwise a space
   * @param sharesLine whether it follows another packed row on its line, as in {@code 123 456}
   * @param fault what is wrong with it, such as an empty cell. That matters only if the row is part
   *     of the grid, so the problem is not thrown yet
   * @param gap the first mark on its line, if that may have split a packed row: {@code 548 31}
   */
  record Row(
      Position position,
      String digits,
      @Nullable Numbers separated,
      boolean bracketed,
      char commentMark,
      boolean sharesLine,
      @Nullable Problem fault,
      @Nullable Problem gap)
      implements Line {
    static Row packed(Position position, String digits) {
      return new Row(position, digits, null, false, ' ', false, null, null);
    }

    /**
     * The width that most rows have. On a tie, it is the width that comes first. If any row is
     * wider than the limit, it is the width of the widest.
     */
    static int commonWidth(List<Row> rows) {
      TreeMap<Integer, Integer> rowsOfWidth = new TreeMap<>();
      for (Row row : rows) {
        rowsOfWidth.put(row.width(), rowsOfWidth.getOrDefault(row.width(), 0) + 1);
      }
      int most = Collections.max(rowsOfWidth.values());
      int first = 0;
      while (rowsOfWidth.getOrDefault(rows.get(first).width(), 0) < most) {
        first++;
      }
      int widest = rowsOfWidth.lastKey();
      return widest > GridSizes.MAX_LINES ? widest : rows.get(first).width();
    }

    int width() {
      return digits.length();
    }
  }

  /**
   * A separated row's words as numbers, since they may be a spreadsheet's numbering.
   *
   * @param first the first number
   * @param countsUp whether each number is one more than the one before
   * @param aboveNine the first two numbers that have several digits, and so cannot be cells
   */
  record Numbers(int first, boolean countsUp, List<DigitRun> aboveNine) {}

  /**
   * A line that holds more than numbers: a title, source code, or a damaged row like {@code 54x3}.
   *
   * @param text the beginning of the line, from its first word on
   * @param position where the first character stands that is not part of a number
   * @param character that character
   * @param cell which cell that character would be if the line were a row, counted from 1
   * @param digits how many digits the line holds
   * @param cellDigits how many of them could be cells, which those in a name or a date could not
   * @param longestStreak the most cells that it has with no other word between them
   * @param mostlyDigits whether more than half of its words' characters are digits
   * @param packedWidths the widths that the line could have had as a packed row, before damage
   * @param separatedWidths the widths that it could have had as a separated row
   */
  record TextLine(
      String text,
      Position position,
      int character,
      int cell,
      int digits,
      int cellDigits,
      int longestStreak,
      boolean mostlyDigits,
      List<Integer> packedWidths,
      List<Integer> separatedWidths)
      implements Line {
    /**
     * Whether this is more likely a damaged row than a title. It is if it has one letter at most,
     * as {@code 54x3} does, or many cells side by side, as {@code n/a,4,8,3,1,4} does.
     */
    boolean looksLikeARow() {
      long letters = text.chars().filter(Character::isLetter).count();
      return letters <= 1 || longestStreak >= GridSizes.CERTAIN_SIDE;
    }

    String quoted() {
      return Quote.of(text.strip());
    }

    /** Refuses this line as a damaged row. */
    Problem notADigit() {
      return position.problem("found " + Quote.character(character) + ", expected a digit.");
    }
  }
}

package dumbo.input;

import dumbo.input.Line.Row;
import dumbo.input.Line.TextLine;
import java.util.regex.Pattern;

/** Notices lines of source code, such as {@code import numpy} or {@code print(grid)}. */
final class SourceCode {
  /** The pattern has a class of its own, so that it is compiled only for an input with text. */
  private static final class Patterns {
    static final Pattern STATEMENT =
        Pattern.compile("[\\w\\]] *:?= *[^\\s\\d=]|\\w\\(|\\bimport |^(use|package|#include) ");
  }

  // Both are 0 until a line of source code is found.
  private int firstLine;
  private int lastLine;

  void add(TextLine line) {
    if (Patterns.STATEMENT.matcher(line.text()).find()) {
      lastLine = line.position().line();
      if (firstLine == 0) {
        firstLine = lastLine;
      }
    }
  }

  /** Whether there is source code besides the block's own declaration, such as {@code g = [}. */
  boolean surrounds(RowBlock block) {
    TextLine before = block.textBefore();
    Position declaration = before == null ? block.position() : before.position();
    Row last = block.rows().get(block.height() - 1);
    boolean above = firstLine > 0 && firstLine < declaration.line();
    // Beside rows without brackets, a single line that looks like code may just be a title.
    return (above || lastLine > last.position().line())
        && (last.bracketed() || lastLine > firstLine);
  }
}

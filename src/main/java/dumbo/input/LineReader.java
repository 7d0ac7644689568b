package dumbo.input;

import dumbo.input.Line.Break;
import dumbo.input.Tokenizer.Token;
import dumbo.request.Problem;
import dumbo.request.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Groups tokens into lines. A line ends at a line break, and in two more places. A closing bracket
 * ends a line of numbers, so {@code [1, 2], [3, 4]} is two rows. An opening bracket or quote ends
 * the text that introduces it, so {@code grid = [1, 2]} is text and then a row.
 */
final class LineReader {
  private static final int MAX_DEPTH = 7;

  private final Tokenizer tokens;
  private final Queue<Line> ready = new ArrayDeque<>();
  private @Nullable LineBuilder builder;
  private Token last = Token.LINE_BREAK;
  private Token lastBreak = Token.LINE_BREAK;
  private boolean wordSinceBreak;

  // The comment mark that the line begins with, as in Row, and whether a quote has come since.
  private char commentMark = ' ';
  private boolean quoted;
  private char lastMark;

  // How many brackets are open, how many rows have been read, how many of those came before each
  // open bracket, and where the outermost one stands.
  private int depth;
  private int rows;
  private final int[] rowsBefore = new int[MAX_DEPTH + 1];
  private @Nullable Position outermost;

  LineReader(Text text) throws IOException {
    tokens = new Tokenizer(text.open());
  }

  /** The next line, or null at the end. */
  @Nullable Line next() throws IOException {
    while (ready.isEmpty() && last != Token.END) {
      Token token = tokens.next();
      followComment(token);
      take(token);
      last = token;
    }
    return ready.poll();
  }

  /** Refuses a bracket around rows that is still open. Call this after the last line. */
  void checkClosed() throws Problem {
    if (outermost != null && depth > 0 && rows > rowsBefore[0]) {
      throw outermost.problem("this bracket is never closed. Was the end of the grid cut off?");
    }
  }

  private void followComment(Token token) {
    // A typed line break inside a string does not end the comment that holds the string.
    if (token == Token.LINE_BREAK || (token == Token.TYPED_BREAK && !quoted)) {
      commentMark = ' ';
      quoted = false;
    } else if (token == Token.DELIMITER || token == Token.QUOTE) {
      char mark = tokens.mark();
      boolean slashes = mark == '/' && last == Token.DELIMITER && lastMark == '/';
      if (!wordSinceBreak && commentMark == ' ' && (slashes || mark == ';' || mark == '\'')) {
        commentMark = mark;
      }
      quoted |= token == Token.QUOTE;
      lastMark = mark;
    }
  }

  private void take(Token token) {
    if (token == Token.WORD) {
      if (builder == null) {
        builder =
            new LineBuilder(tokens.position(), depth > 0, commentMark, wordSinceBreak && rows > 0);
      }
      builder.addWord(tokens);
      wordSinceBreak = true;
    } else if (token == Token.LINE_BREAK || token == Token.TYPED_BREAK || token == Token.END) {
      endLine();
      // Source code often ends a line with a typed \n and then a real break. That is one line end,
      // with no empty line between the two.
      if (!wordSinceBreak && (lastBreak == token || token == Token.TYPED_BREAK)) {
        ready.add(Break.EMPTY);
      }
      lastBreak = token;
      wordSinceBreak = false;
    } else {
      takeMark(token);
    }
  }

  private void takeMark(Token token) {
    if (builder != null) {
      boolean opens = token == Token.OPEN || token == Token.QUOTE;
      boolean literal = opens && (last == Token.OPEN || builder.introducesLiteral());
      builder.addMark(token, tokens);
      boolean endsText = builder.isText() && literal;
      boolean endsNumbers = !builder.isText() && token == Token.CLOSE;
      if (endsText || endsNumbers) {
        endLine();
      }
    }
    if (token == Token.OPEN) {
      if (depth == 0) {
        outermost = tokens.position();
      }
      rowsBefore[Math.min(depth++, MAX_DEPTH)] = rows;
    } else if (token == Token.CLOSE && depth > 0) {
      if (rows > rowsBefore[Math.min(--depth, MAX_DEPTH)] + 1) {
        ready.add(Break.BRACKET);
      }
    }
  }

  private void endLine() {
    if (builder != null) {
      rows += builder.finish(ready);
      builder = null;
    }
  }
}

package dumbo.request;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Why a request gets no answer. The message is written for the person who sent it. */
public final class Problem extends Exception {
  private static final long serialVersionUID = 1;

  /** The kinds of problem, each with its HTTP status. */
  public enum Code {
    BAD_GRID(400, "Bad Request"),
    BAD_OPTION(400, "Bad Request"),
    BAD_REQUEST(400, "Bad Request"),
    NOT_FOUND(404, "Not Found"),
    METHOD_NOT_ALLOWED(405, "Method Not Allowed"),
    TOO_LARGE(413, "Content Too Large"),
    OUT_OF_TIME(422, "Unprocessable Content"),
    INTERNAL(500, "Internal Server Error");

    public final int status;
    public final String title;

    Code(int status, String title) {
      this.status = status;
      this.title = title;
    }

    /** The name in documents, such as {@code bad-grid}. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Code code;
  private final String detail;
  private final transient Map<String, Object> facts = new LinkedHashMap<>();
  private int line;
  private int column;

  public Problem(Code code, String detail) {
    super(detail, null, false, false);
    this.code = code;
    this.detail = detail;
  }

  /** Gives the problem a place. Lines and columns count from 1. */
  public Problem at(int line, int column) {
    this.line = line;
    this.column = column;
    return this;
  }

  /**
   * Adds a string or a number to the problem's document, so that no caller has to read it from the
   * detail.
   */
  public Problem with(String member, Object value) {
    facts.put(member, value);
    return this;
  }

  /** The members that were added, in order. */
  public Map<String, Object> facts() {
    return Collections.unmodifiableMap(facts);
  }

  public Code code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  /** Counted from 1; 0 if the problem has no place. */
  public int line() {
    return line;
  }

  /** Counted from 1; 0 if the problem has no place. */
  public int column() {
    return column;
  }
}

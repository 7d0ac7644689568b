package dumbo.classroom;

import java.util.List;

/**
 * A request that the teacher look at a student's row.
 *
 * @param details a sentence for each file, part or classmate to look at
 */
public record Review(Reason reason, List<String> details) {
  /** Every reason for a review. The manual lists the same, by their titles and in this order. */
  public enum Reason {
    NOT_CLEAR("Not clear"),
    NOT_READ("Not read"),
    NOT_USED("Not used"),
    WHOSE_FILE("Whose file"),
    OTHER_GRID("Other grid");

    private final String title;

    Reason(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }
}

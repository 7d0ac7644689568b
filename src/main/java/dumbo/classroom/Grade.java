package dumbo.classroom;

import dumbo.classroom.Review.Reason;
import dumbo.engine.Answers;
import java.util.List;

/**
 * One student's marks, and the reasons for the teacher to review them.
 *
 * @param hasFiles whether any file is under the student's name
 */
public record Grade(
    String student, Answers expected, boolean hasFiles, Marks marks, List<Review> reviews) {

  public boolean needsReview() {
    return !reviews.isEmpty();
  }

  public boolean isReviewedFor(Reason reason) {
    return reviews.stream().anyMatch(review -> review.reason() == reason);
  }
}

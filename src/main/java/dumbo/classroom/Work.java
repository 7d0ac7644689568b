package dumbo.classroom;

import java.util.List;

/**
 * A student's files, told apart by who wrote them.
 *
 * @param own all that are not the starter's
 * @param shared those of {@code own} that some classmates have too, as they would if the starter
 *     had changed, or if few had handed it back
 */
record Work(List<StudentFile> own, List<StudentFile> shared, List<StudentFile> starter) {
  boolean isEmpty() {
    return own.isEmpty() && starter.isEmpty();
  }
}

package dumbo.classroom;

import java.util.List;

/**
 * A student's files, told apart by who wrote them.
 *
 * @param own all that are not the starter's
 */
record Work(List<StudentFile> own, List<StudentFile> starter) {
  boolean isEmpty() {
    return own.isEmpty() && starter.isEmpty();
  }
}

package dumbo.classroom;

import java.nio.file.Path;
import java.util.List;

/**
 * The grades of a class.
 *
 * @param nobodys the files whose paths hold no student's name
 */
public record Gradebook(List<Grade> grades, List<Path> nobodys) {}

package dumbo.bench;

import dumbo.Examples;
import dumbo.check.Checking;
import dumbo.e2e.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The time of the commands {@code generate} and {@code grade}, with the JVM's start, in 256 MiB.
 */
public final class Classes {
  /** Half of the programs are right. The others have a known mistake, or one that is not. */
  private static final List<String> MISTAKES = List.of("", "no-diagonals", "", "feeds-twice");

  private Classes() {}

  public static void main(String[] args) throws Exception {
    for (int students : new int[] {300, 3000}) {
      Path folder = Files.createTempDirectory("class");
      Path grids = folder.resolve("grids");
      long began = System.nanoTime();
      Tool.run(Tool.JAR, "generate", "--seed", "spring", "--count", students, grids);
      double generating = (System.nanoTime() - began) / 1e9;

      Path submissions = folder.resolve("submissions");
      submit(grids, submissions);
      Path library = Files.createDirectories(submissions.resolve("student-001.txt/node_modules"));
      for (int file = 0; file < 30_000; file++) {
        Files.writeString(library.resolve(file + ".txt"), "18\n");
      }
      began = System.nanoTime();
      String table =
          Tool.run(Tool.JAR, "grade", "--feedback", folder.resolve("feedback"), grids, submissions);
      double grading = (System.nanoTime() - began) / 1e9;
      if (table.lines().filter(row -> row.contains(",2,right,right,")).count() != students / 2) {
        throw new AssertionError(table);
      }
      System.out.printf(
          "%d students: generate %.1f s, grade %.1f s%n", students, generating, grading);
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Gives each student a folder with the grid, and an output of 101 states and both answers. */
  private static void submit(Path grids, Path submissions) throws Exception {
    List<Path> files;
    try (Stream<Path> listed = Files.list(grids)) {
      files = listed.sorted().toList();
    }
    for (int i = 0; i < files.size(); i++) {
      String grid = Files.readString(files.get(i));
      Path own = Files.createDirectories(submissions.resolve(files.get(i).getFileName()));
      String mistake = MISTAKES.get(i % MISTAKES.size());
      Files.writeString(own.resolve("input.txt"), grid);
      Files.writeString(
          own.resolve("output.txt"), Checking.printedRun(Examples.grid(grid), mistake));
    }
  }
}

package dumbo.cli;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The files that a path on the command line stands for. */
final class Folders {
  private Folders() {}

  /**
   * A folder's files at any depth, in order of name. Anything else stands for itself, as does what
   * is empty or cannot be listed, so that reading it tells the user why.
   */
  static List<String> filesAt(String path, boolean hiddenToo) {
    List<String> files = new ArrayList<>();
    try {
      Path root = Path.of(path);
      if (path.equals(Console.STANDARD_INPUT) || !Files.isDirectory(root)) {
        return List.of(path);
      }
      var visitor =
          new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes kind) {
              return isShown(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
              return kind.isOther() ? FileVisitResult.CONTINUE : add(file);
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              return add(file);
            }

            private FileVisitResult add(Path file) {
              if (isShown(file)) {
                files.add(file.toString());
              }
              return FileVisitResult.CONTINUE;
            }

            private boolean isShown(Path file) {
              return hiddenToo || file.equals(root) || !("" + file.getFileName()).startsWith(".");
            }
          };
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException | InvalidPathException e) {
      files.add(path);
    }
    return files.isEmpty() ? List.of(path) : files.stream().sorted().toList();
  }
}

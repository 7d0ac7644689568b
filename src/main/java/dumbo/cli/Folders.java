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
import java.util.function.Predicate;

/** The files that a path on the command line stands for. */
final class Folders {
  private Folders() {}

  /**
   * A folder's files at any depth, in order of name. Anything else stands for itself, as does what
   * is empty or cannot be listed, so that reading it tells the user why.
   */
  static List<String> filesAt(String path, boolean hiddenToo) {
    try {
      Path root = Path.of(path);
      if (path.equals(Console.STANDARD_INPUT) || !Files.isDirectory(root)) {
        return List.of(path);
      }
      List<Path> files =
          walk(root, file -> !hiddenToo && isHidden(file), Set.of(FileVisitOption.FOLLOW_LINKS));
      return files.isEmpty() ? List.of(path) : files.stream().map(Path::toString).sorted().toList();
    } catch (IOException | InvalidPathException e) {
      return List.of(path);
    }
  }

  /**
   * All that a folder holds at any depth, relative to it and in order of name. Hidden files and
   * libraries are left out, and a link is listed but not followed.
   */
  static List<Path> entriesBelow(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      String why = Files.exists(folder) ? "a file. If it is an archive, unzip it" : "nothing";
      throw new IOException(folder + ": Expected a folder, but found " + why + ".");
    }
    Path root = folder.toRealPath();
    List<Path> files = walk(root, file -> isHidden(file) || isLibrary(file), Set.of());
    return files.stream().map(root::relativize).sorted().toList();
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  /** Whether a path is part of an installed library, which is nobody's work and may be huge. */
  private static boolean isLibrary(Path path) {
    String name = String.valueOf(path.getFileName());
    // A virtual environment may be the student's own folder, so only its usual parts are left out.
    return name.matches("node_modules|site-packages|__pycache__")
        || (name.contains("env") && Files.exists(path.resolve("pyvenv.cfg")))
        || (name.matches("(?i)bin|lib|lib64|include|scripts|share")
            && Files.exists(path.resolveSibling("pyvenv.cfg")));
  }

  /** The files below {@code root}, and the folders that cannot be listed. */
  private static List<Path> walk(Path root, Predicate<Path> isLeftOut, Set<FileVisitOption> options)
      throws IOException {
    List<Path> files = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes kind) {
            boolean isShown = folder.equals(root) || !isLeftOut.test(folder);
            return isShown ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
            if (!kind.isOther()) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            files.add(file);
            return FileVisitResult.CONTINUE;
          }
        };
    Files.walkFileTree(root, options, Integer.MAX_VALUE, visitor);
    files.removeIf(file -> !file.equals(root) && isLeftOut.test(file));
    return files;
  }
}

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
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files that a path on the command line stands for. */
final class Folders {
  private static final Set<String> LIBRARY_FOLDERS =
      Set.of("node_modules", "site-packages", "__pycache__");

  /** Every virtual environment of Python's has this file. */
  private static final String ENVIRONMENT_FILE = "pyvenv.cfg";

  /** Matches the usual names of such an environment, as venv, my-env or env3.11. */
  private static final Pattern ENVIRONMENT_NAME = Pattern.compile(".*env[-_.\\d]*");

  private static final Set<String> ENVIRONMENT_PARTS =
      Set.of("bin", "include", "lib", "lib64", "scripts", "share");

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
      Predicate<Path> isLeftOut = file -> !hiddenToo && isHidden(file);
      List<Path> files = walk(root, isLeftOut, Set.of(FileVisitOption.FOLLOW_LINKS));
      if (files.isEmpty()) {
        return List.of(path);
      }
      return files.stream().map(Path::toString).sorted().toList();
    } catch (IOException | InvalidPathException e) {
      return List.of(path);
    }
  }

  /**
   * All that a folder holds at any depth, relative to it and in order of name. Hidden files and
   * libraries are left out, and a link is listed but not followed.
   */
  static List<Path> entriesBelow(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      throw new IOException(folder + ": Expected a folder, but found nothing.");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException(
          folder + ": Expected a folder, but found a file. If it is an archive, unzip it.");
    }
    Path root = folder.toRealPath();
    List<Path> files = walk(root, file -> isHidden(file) || isLibrary(file), Set.of());
    return files.stream().map(root::relativize).sorted().toList();
  }

  /** Whether a folder, which need not exist yet, is another one or lies within it. */
  static boolean isWithin(Path folder, Path other) throws IOException {
    Path existing = folder.toAbsolutePath().normalize();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    return existing.toRealPath().startsWith(other.toRealPath());
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  /** Whether a path is part of an installed library, which is nobody's work and may be huge. */
  private static boolean isLibrary(Path path) {
    String name = String.valueOf(path.getFileName());
    if (LIBRARY_FOLDERS.contains(name)) {
      return true;
    }
    if (ENVIRONMENT_NAME.matcher(name).matches()) {
      return Files.exists(path.resolve(ENVIRONMENT_FILE));
    }
    // Under another name an environment may be the student's own folder, so only its parts go.
    return ENVIRONMENT_PARTS.contains(name.toLowerCase(Locale.ROOT))
        && Files.exists(path.resolveSibling(ENVIRONMENT_FILE));
  }

  /** The files below {@code root}, and the folders that cannot be listed. */
  private static List<Path> walk(Path root, Predicate<Path> isLeftOut, Set<FileVisitOption> options)
      throws IOException {
    List<Path> files = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes kind) {
            if (!folder.equals(root) && isLeftOut.test(folder)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            return FileVisitResult.CONTINUE;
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

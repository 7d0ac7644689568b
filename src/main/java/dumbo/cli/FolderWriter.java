package dumbo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.function.BiPredicate;
import org.apache.commons.io.file.PathUtils;

/** Writes {@code NAME.txt} for each student: all of the files or none, and never through a link. */
final class FolderWriter {
  /** A file that is in the way is known by this many bytes, which is more than a grid has. */
  private static final int START = 200;

  private FolderWriter() {}

  /**
   * Writes each student's text, and returns how many of the files were there already.
   *
   * @param mayReplace is given the start of a file that is in the way, and the new text
   * @param refusal what to say of any other file that is in the way
   */
  static int write(
      Path folder,
      Map<String, String> texts,
      BiPredicate<String, String> mayReplace,
      String refusal)
      throws IOException {
    int known = 0;
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Path file = fileFor(folder, text.getKey());
      if (Files.exists(file, NOFOLLOW_LINKS)) {
        known++;
        // An empty file holds nothing to lose.
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS)
            || (Files.size(file) > 0 && !mayReplace.test(start(file), text.getValue()))) {
          throw new IOException(file + ": " + refusal);
        }
      }
    }
    try {
      writeAll(Files.isDirectory(folder) ? folder : Files.createDirectories(folder), texts);
    } catch (IOException e) {
      String why = e instanceof FileAlreadyExistsException ? "it is a file" : Console.reason(e);
      throw new IOException(folder + ": Cannot write to the folder: " + why + ".", e);
    }
    return known;
  }

  /** Writes drafts first, so that a full disk leaves the folder as it was. */
  private static void writeAll(Path folder, Map<String, String> texts) throws IOException {
    Path drafts = Files.createTempDirectory(folder, ".drafts");
    try {
      for (Map.Entry<String, String> text : texts.entrySet()) {
        Files.writeString(fileFor(drafts, text.getKey()), text.getValue());
      }
      for (String name : texts.keySet()) {
        Files.move(fileFor(drafts, name), fileFor(folder, name), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      PathUtils.deleteDirectory(drafts);
    }
  }

  private static String start(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(START), ISO_8859_1);
    }
  }

  private static Path fileFor(Path folder, String name) throws IOException {
    try {
      return folder.resolve(name + ".txt");
    } catch (InvalidPathException e) {
      throw new IOException(name + ".txt cannot be written: " + Console.reason(e) + ".", e);
    }
  }
}

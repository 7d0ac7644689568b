package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dumbo.input.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** Writes {@code NAME.txt} for each student: all of the files or none, and never through a link. */
final class FolderWriter {
  private static final String DRAFTS = ".drafts";

  /** Java ends a temporary folder's name with a long random number, as a user would not. */
  private static final Pattern DRAFTS_NAME = Pattern.compile(Pattern.quote(DRAFTS) + "\\d{10,}");

  private FolderWriter() {}

  /**
   * The students whose file is there already, and may not be replaced.
   *
   * @param mayReplace is given the content of a file that is there, and the new text
   */
  static List<String> inTheWay(
      Path folder, Map<String, String> texts, BiPredicate<String, String> mayReplace)
      throws IOException {
    List<String> students = new ArrayList<>();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Path file = fileFor(folder, text.getKey());
      if (Files.exists(file, NOFOLLOW_LINKS)) {
        boolean isFile = Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file);
        if (!isFile || !mayReplace.test(contentOf(file), text.getValue())) {
          students.add(text.getKey());
        }
      }
    }
    return students;
  }

  /** Writes each student's text, and returns how many of the files were there already. */
  static int write(Path folder, Map<String, String> texts) throws IOException {
    int known = 0;
    for (String student : texts.keySet()) {
      known += Files.exists(fileFor(folder, student), NOFOLLOW_LINKS) ? 1 : 0;
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      removeStaleDrafts(folder);
      writeAll(folder, texts);
    } catch (FileAlreadyExistsException e) {
      throw new IOException(folder + ": Cannot write to the folder: it is a file.", e);
    } catch (IOException e) {
      throw new IOException(folder + ": Cannot write to the folder: " + Console.reason(e) + ".", e);
    }
    return known;
  }

  /** A run that was killed had no chance to remove its own drafts. */
  private static void removeStaleDrafts(Path folder) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        boolean isDrafts = DRAFTS_NAME.matcher(String.valueOf(entry.getFileName())).matches();
        if (isDrafts && Files.isDirectory(entry, NOFOLLOW_LINKS)) {
          PathUtils.deleteDirectory(entry);
        }
      }
    }
  }

  /** Writes drafts first, so that a full disk leaves the folder as it was. */
  private static void writeAll(Path folder, Map<String, String> texts) throws IOException {
    Path drafts = Files.createTempDirectory(folder, DRAFTS);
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

  /** A huge file is cut short, so that it fits the heap. It is no grid or feedback either way. */
  private static String contentOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(Puzzle.MAX_BYTES), UTF_8);
    } catch (IOException e) {
      throw new IOException(file + ": Cannot read the file: " + Console.reason(e) + ".", e);
    }
  }

  static Path fileFor(Path folder, String name) throws IOException {
    try {
      return folder.resolve(name + ".txt");
    } catch (InvalidPathException e) {
      throw new IOException(name + ".txt cannot be written: " + Console.reason(e) + ".", e);
    }
  }
}

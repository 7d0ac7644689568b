package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.input.Puzzle;
import dumbo.request.Note;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * What a command has of the world around it. Results go to {@code out}, all else to {@code err}.
 */
record Console(
    InputStream in,
    Writer out,
    PrintStream err,
    Map<String, String> environment,
    boolean outIsTerminal,
    boolean errIsTerminal) {

  static final String STANDARD_INPUT = "-";

  static Console system() {
    // Not System.out, which hides a failed write.
    Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    return new Console(
        System.in, new BufferedWriter(out), err, System.getenv(), isTerminal(1), isTerminal(2));
  }

  /** Java can only tell whether input and output are both terminals, so Linux is asked first. */
  @SuppressWarnings("SystemConsoleNull") // isTerminal() is newer than Java 17, hence reflection.
  private static boolean isTerminal(int descriptor) {
    String target = targetOf(descriptor);
    if (!target.isEmpty()) {
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    }
    java.io.Console console = System.console();
    try {
      return console != null
          && Boolean.TRUE.equals(java.io.Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  private static String targetOf(int descriptor) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
    } catch (IOException notLinux) {
      return "";
    }
  }

  /** Whether a write failed because its reader has seen enough, as {@code head} does. */
  static boolean isClosedPipe(IOException e) {
    String message = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
    return message.equals("broken pipe") || message.startsWith("the pipe ");
  }

  /** Writes one line for the user, in which nothing can command the terminal. */
  void tell(String message) {
    err.println(Quote.printable(message));
  }

  void tellNotes(String file, List<Note> notes) {
    for (Note note : notes) {
      tell(file + ": note: " + note.detail());
    }
  }

  /** Writes a result, and sends it on at once. */
  void print(String text) throws IOException {
    out.write(text);
    out.flush();
  }

  /** Reads a file or standard input, up to one byte past the limit for a grid. */
  byte[] read(String file) throws Problem {
    try (InputStream stream = open(file)) {
      return stream.readNBytes(Puzzle.MAX_BYTES + 1);
    } catch (IOException | InvalidPathException e) {
      throw unreadable(e);
    }
  }

  InputStream open(String file) throws IOException {
    if (file.equals(STANDARD_INPUT)) {
      return CloseShieldInputStream.wrap(in);
    } else if (Files.isDirectory(Path.of(file))) {
      throw new IOException("it is a folder, and holds no file that can be used here");
    }
    return Files.newInputStream(Path.of(file));
  }

  static Problem unreadable(Exception e) {
    return new Problem(Code.BAD_REQUEST, "Cannot read the file: " + reason(e) + ".");
  }

  /** Why a file cannot be opened, in words. */
  static String reason(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "it does not exist";
    }
    if (e instanceof InvalidPathException) {
      return "its name is not valid here. One with accents needs a UTF-8 locale, as LC_ALL=C.UTF-8";
    }
    return e instanceof AccessDeniedException ? "permission denied" : "" + e.getMessage();
  }
}

package dumbo.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dumbo.input.Puzzle;
import dumbo.request.Text;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells what kind of file a student handed in, from its name and its first bytes. */
final class FileKinds {
  /** The endings of source code, and of what compilers and package managers make. */
  private static final Set<String> CODE_ENDINGS =
      Set.of(
          "c", "cc", "cfg", "class", "clj", "cjs", "cpp", "cs", "dart", "dll", "ex", "exe", "exs",
          "fs", "go", "gradle", "h", "hpp", "hs", "jar", "java", "jl", "js", "kt", "kts", "lock",
          "lua", "mjs", "ml", "mod", "o", "obj", "pdb", "php", "pl", "py", "pyc", "r", "rb", "rlib",
          "rmeta", "rs", "scala", "sh", "sum", "swift", "toml", "ts", "xml", "yaml", "yml");

  private static final Set<String> CODE_NAMES =
      Set.of("makefile", "package.json", "package-lock.json");

  /** How a compiled program begins on Linux and on macOS, where its name has no ending. */
  private static final List<byte[]> PROGRAM_STARTS = List.of(bytes("7f454c46"), bytes("cffaedfe"));

  private static final Set<String> ARCHIVE_ENDINGS =
      Set.of("7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip");

  private static final byte[] ZIP_START = bytes("504b0304");

  /** These documents are zip files too, but unzipping one is no help. */
  private static final Set<String> DOCUMENT_ENDINGS =
      Set.of("docx", "odp", "ods", "odt", "pptx", "xlsx");

  /** What shows a picture or a link in a web page or a notebook. */
  private static final List<String> PICTURES_AND_LINKS = List.of("<img ", "<a href", "image/png");

  private FileKinds() {}

  /**
   * Whether a file is a program, or a part of its build, and so is not what the program printed.
   */
  static boolean isCode(String name, byte[] content) {
    return CODE_ENDINGS.contains(endingOf(name))
        || CODE_NAMES.contains(name.toLowerCase(Locale.ROOT))
        || PROGRAM_STARTS.stream().anyMatch(start -> startsWith(content, start));
  }

  /** Why a file cannot be read as a program's output, or null if it can. */
  static @Nullable String whyUnreadable(String name, byte[] content) {
    String ending = endingOf(name);
    boolean isZip = startsWith(content, ZIP_START) && !DOCUMENT_ENDINGS.contains(ending);
    if (isZip || ARCHIVE_ENDINGS.contains(ending)) {
      return "an archive, so unzip it";
    }
    if (content.length > Puzzle.MAX_BYTES) {
      return "larger than the limit of 40 MiB";
    }
    if (!new Text(content).isPlain()) {
      return "not plain text";
    }
    return null;
  }

  /** Whether a text may show an answer in a picture, or behind a link. */
  static boolean hasPictureOrLink(byte[] content) {
    return PICTURES_AND_LINKS.stream().anyMatch(new String(content, ISO_8859_1)::contains);
  }

  private static String endingOf(String name) {
    int dot = name.lastIndexOf('.');
    if (dot == -1) {
      return "";
    }
    return name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  private static boolean startsWith(byte[] content, byte[] start) {
    return Arrays.equals(Arrays.copyOf(content, start.length), start);
  }

  private static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex);
  }
}

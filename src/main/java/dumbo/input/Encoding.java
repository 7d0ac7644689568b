package dumbo.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;

/** Tells text from files that only contain or picture it, and brings all text to UTF-8. */
final class Encoding {
  private static final String IMAGE = "an image";

  /** How files begin, where ? is any byte, and what they are. */
  private static final String[][] REFUSED = {
    {"PK\3\4", "a ZIP archive, such as an xlsx or docx file"},
    {"PK\5\6", "an empty ZIP archive"},
    {"\u00D0\u00CF\u0011\u00E0", "an Office document, such as an xls or doc file"},
    {"\u001F\u008B", "a gzip archive"},
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "an RTF document"},
    {"\u0089PNG", IMAGE + " (PNG)"},
    {"\u00FF\u00D8\u00FF", IMAGE + " (JPEG)"},
    {"GIF8?a", IMAGE + " (GIF)"},
    {"BM????\0\0\0\0", IMAGE + " (BMP)"},
    {"RIFF????WEBP", IMAGE + " (WebP)"},
    {"II*\0", IMAGE + " (TIFF)"},
    {"MM\0*", IMAGE + " (TIFF)"},
    {"\0\0??ftyp", IMAGE + " or a video (HEIC, AVIF or MP4)"},
    {"\u00FF\u00FE\0\0", "UTF-32"},
    {"\0\0\u00FE\u00FF", "UTF-32"},
  };

  private static final int HEAD = 12;

  private Encoding() {}

  static Text decode(byte[] input) throws Problem {
    String head = new String(input, 0, Math.min(input.length, HEAD), ISO_8859_1);
    for (String[] kind : REFUSED) {
      if (begins(head, kind[0])) {
        throw notText(kind[1]);
      }
    }
    if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
      return fromUtf16(input);
    }
    if (begins(head, "?\0?\0") || begins(head, "\0?\0?")) {
      throw notText("UTF-16 with no byte order mark");
    }
    return new Text(input, head.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0, input.length);
  }

  private static boolean begins(String head, String pattern) {
    for (int i = 0; i < pattern.length(); i++) {
      char wanted = pattern.charAt(i);
      if (i == head.length() || (wanted != '?' && wanted != head.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Converts in pieces: going through a String would take several times the memory. */
  private static Text fromUtf16(byte[] input) {
    var decoder = UTF_16.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    var encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
    ByteBuffer in = ByteBuffer.wrap(input);
    CharBuffer piece = CharBuffer.allocate(4096);
    ByteBuffer out = ByteBuffer.allocate(utf8Bound(input));
    while (in.hasRemaining()) {
      decoder.decode(in, piece.clear(), true);
      encoder.encode(piece.flip(), out, true);
    }
    return new Text(out.array(), 0, out.position());
  }

  /** At most how many bytes this UTF-16 takes as UTF-8: one for ASCII, and three for the rest. */
  private static int utf8Bound(byte[] input) {
    int low = input[0] == (byte) 0xFF ? 0 : 1;
    int bytes = 0;
    for (int i = 0; i < input.length; i += 2) {
      bytes += i + 1 < input.length && input[i + low] >= 0 && input[i + 1 - low] == 0 ? 1 : 3;
    }
    return bytes;
  }

  private static Problem notText(String kind) {
    return new Problem(
        Code.BAD_GRID,
        "The input is " + kind + ". Save the grid as plain UTF-8 text or CSV, and send that.");
  }
}

package dumbo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.request.Sha256;

/** Ends feedback with a checksum, by which a later run knows that nobody has changed the file. */
final class FeedbackSeal {
  /** The checksum has no digit and no vowel, so that it cannot spell an answer or a name. */
  private static final String LETTERS = "BCDFGHJKLMNPQRST";

  private static final int LENGTH = 12;
  private static final String LABEL = "\nChecksum: ";

  private FeedbackSeal() {}

  static String seal(String text) {
    byte[] hash = Sha256.of(text.getBytes(UTF_8));
    StringBuilder checksum = new StringBuilder();
    for (int i = 0; i < LENGTH; i++) {
      checksum.append(LETTERS.charAt(Math.floorMod(hash[i], LETTERS.length())));
    }
    return text + LABEL + checksum + "\n";
  }

  /** Whether a file's content is exactly what {@link #seal} once returned. */
  static boolean isIntact(String content) {
    int end = content.lastIndexOf(LABEL);
    return end >= 0 && content.equals(seal(content.substring(0, end)));
  }
}

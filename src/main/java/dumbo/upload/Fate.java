package dumbo.upload;

import dumbo.api.StoredResult;

/** What became of a notice. */
public sealed interface Fate {
  /** The document that was written last, and the size of the upload that it describes. */
  record Written(StoredResult document, int bytes) implements Fate {}

  /** There was nothing to write. */
  record Skipped(String reason) implements Fate {}

  /** The upload has no result: by a fault if the cause is an IOException, or else by a bug. */
  record Failed(Exception cause) implements Fate {
    public String reason() {
      return cause.getMessage() == null ? cause.toString() : cause.getMessage();
    }
  }
}

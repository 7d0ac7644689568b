package dumbo.upload;

import dumbo.api.Deadline;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes objects in buckets. Each call ends by its deadline, and reports any failure as
 * an {@link IOException}.
 */
interface ObjectStore {
  /**
   * An object's content and its entity tag (ETag). The content is cut off one byte past the size
   * limit for uploads, which is enough to refuse it.
   */
  @SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared.
  record Content(byte[] bytes, String etag) {}

  /** The object as it is now, or null if there is none. */
  @Nullable Content read(String bucket, String key, Deadline deadline) throws IOException;

  /** The object's entity tag now, or null if there is none. */
  @Nullable String etag(String bucket, String key, Deadline deadline) throws IOException;

  /**
   * Writes a JSON document atomically, but only if the object has this entity tag or, when {@code
   * etag} is null, only if there is no object. Returns whether it wrote.
   */
  boolean write(String bucket, String key, @Nullable String etag, String json, Deadline deadline)
      throws IOException;
}

package dumbo.api;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A result that is kept, with its source: an object, or a file, which has a key only.
 *
 * @param writeId makes the bytes of an object's result differ from those of every earlier one
 */
public record StoredResult(
    Result result,
    @Nullable String bucket,
    String key,
    @Nullable String etag,
    @Nullable UUID writeId)
    implements Document {

  /** The version of this document. Every later release must still read each earlier one. */
  public static final int FORMAT = 1;

  /** The result of a file. */
  public StoredResult(Result result, String file) {
    this(result, null, file, null, null);
  }

  @Override
  public void writeMembers(JsonWriter json) throws IOException {
    result.writeMembers(json);
    json.name("format").value(FORMAT).name("source").beginObject();
    if (bucket != null) {
      json.name("bucket").value(bucket);
    }
    json.name("key").value(key);
    if (etag != null) {
      json.name("etag").value(etag);
    }
    json.endObject();
    if (writeId != null) {
      json.name("writeId").value(writeId.toString());
    }
  }
}

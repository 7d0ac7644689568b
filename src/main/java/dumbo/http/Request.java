package dumbo.http;

import java.util.Map;

/**
 * An HTTP request.
 *
 * @param path without a stage or a base path
 * @param query decoded, with the values of a repeated name joined by commas
 * @param headers with the values of a repeated name joined by commas
 * @param maxResponseBytes the size limit of the event source for a response, once it is encoded as
 *     JSON
 */
@SuppressWarnings("ArrayRecordComponent") // A body is too large to copy, and is never compared.
public record Request(
    String method,
    String path,
    Map<String, String> query,
    Map<String, String> headers,
    byte[] body,
    int maxResponseBytes) {

  /** The largest body. In base64 it still fits Lambda's 6 MB. */
  public static final int MAX_BODY_BYTES = 4 << 20;

  /** Lambda's own limit for a response. */
  public static final int LAMBDA_RESPONSE_BYTES = 6 << 20;

  /** Returns the value of a header, ignoring the case of its name, or "" if it is absent. */
  String header(String name) {
    String value = "";
    for (Map.Entry<String, String> header : headers.entrySet()) {
      if (header.getKey().equalsIgnoreCase(name)) {
        value = header.getValue();
      }
    }
    return value;
  }
}

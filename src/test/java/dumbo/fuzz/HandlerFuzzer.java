package dumbo.fuzz;

import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A Jazzer target: any bytes, as an event or as a body, give an answer or a problem. */
public final class HandlerFuzzer {
  /** With no results bucket, an S3 event reaches no store. */
  private static final Handler HANDLER =
      new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));

  private static final String EVENT =
      "{\"httpMethod\":\"POST\",\"path\":\"%s\",\"headers\":{\"content-type\":\"%s\"},"
          + "\"isBase64Encoded\":true,\"body\":\"%s\"}";

  private HandlerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String body = Base64.getEncoder().encodeToString(input);
    for (String type : List.of("", "multipart/form-data; boundary=b")) {
      check(Examples.bytes(EVENT.formatted("/solve", type, body)));
    }
    check(Examples.bytes(EVENT.formatted("/trace", "", body)));
    try {
      check(input);
    } catch (IOException refused) {
      assertThat(refused.getMessage())
          .containsPattern("^Unknown event|^The event cannot be read|RESULTS_BUCKET|URL-encoded");
    }
  }

  private static void check(byte[] event) throws IOException {
    // With no time, a search stops at its first look at the watch.
    JsonObject reply = json(new LocalContext(0).call(HANDLER, event));
    assertThat(reply.keySet()).containsAnyOf("statusCode", "outcome", "code", "results");
    for (String status : List.of("statusCode", "status")) {
      assertThat(reply.has(status) ? reply.get(status).getAsInt() : 200).isLessThan(500);
    }
  }
}

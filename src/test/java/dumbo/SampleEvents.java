package dumbo;

import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The files in {@code events}, and what each must give. */
public final class SampleEvents {
  private SampleEvents() {}

  public static List<String> files() {
    return Arrays.stream(new File("events").list())
        .filter(name -> name.endsWith(".json") && !name.endsWith(".env.json"))
        .map(name -> "events/" + name)
        .sorted()
        .toList();
  }

  public static void assertAnswered(String file, String reply) {
    JsonObject document = json(reply);
    if (document.has("statusCode")) {
      assertThat(document.get("statusCode").getAsInt()).isEqualTo(200);
      document = json(document.get("body").getAsString());
    }
    assertThat(document.toString())
        .contains(
            switch (file) {
              case "events/never.json" -> "\"never\",\"cycle\":{\"start\":125,\"length\":84}";
              case "events/check.json" -> "\"mistakes\":[{\"code\":\"no-diagonals\"";
              case "events/bad-grid.json" -> "\"line\":3,\"column\":5";
              case "events/s3-batch.json" -> "\"Succeeded\",\"resultString\":\"synchronized\"";
              default -> "\"part1\":1656,\"part2\":195,";
            });
  }

  /** An S3 notification that these keys were created. */
  public static String created(String bucket, String... keys) {
    String record =
        "{\"eventName\":\"ObjectCreated:Put\",\"s3\":{\"bucket\":{\"name\":\"%s\"},"
            + "\"object\":{\"key\":\"%s\"}}}";
    return Arrays.stream(keys)
        .map(key -> record.formatted(bucket, URLEncoder.encode(key, StandardCharsets.UTF_8)))
        .collect(Collectors.joining(",", "{\"Records\":[", "]}"));
  }
}

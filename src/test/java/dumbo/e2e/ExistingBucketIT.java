package dumbo.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dumbo.TestServer;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the commands in {@code docs/existing-bucket.md} with the real SAM CLI and AWS CLI, against a
 * server that records what they send.
 */
class ExistingBucketIT {
  /** The stack's parameters without its functions, so that SAM has nothing to build or upload. */
  private static final String TEMPLATE =
      """
      Parameters:
        WatchedBucket: {Type: String}
        WatchedPrefix: {Type: String}
      Resources:
        Queue: {Type: AWS::SQS::Queue}
      """;

  private final Queue<String> requests = new ConcurrentLinkedQueue<>();
  @AutoClose private final TestServer aws = new TestServer(this::answer);
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"class b/Ann's 1,2/", "the \\\"best\\\" grids/"})
  void theDeploySendsTheWholePrefix(String prefix) throws Exception {
    Files.writeString(folder.resolve("template.yaml"), TEMPLATE);
    String defaults = Files.readString(Path.of("samconfig.toml"));
    Files.writeString(folder.resolve("samconfig.toml"), defaults.replace("resolve_s3 = true", ""));

    // The server refuses the change set once it has seen it, so the command fails.
    run(Manual.commands("existing-bucket", "sam deploy"), prefix).finish(1);

    assertThat(requests)
        .filteredOn(body -> body.startsWith("Action=CreateChangeSet"))
        .map(body -> URLDecoder.decode(body, UTF_8))
        .singleElement()
        .asString()
        .contains("ParameterValue=old&", "ParameterValue=" + unescaped(prefix) + "&");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class b/Ann's 1,2/", "the \\\"best\\\" grids/"})
  void theJobFiltersByTheWholePrefix(String prefix) throws Exception {
    run(Manual.commands("existing-bucket", "create-job"), prefix).finish(0);

    assertThat(requests)
        .filteredOn(body -> body.startsWith("<CreateJobRequest"))
        .singleElement()
        .asString()
        .contains("<SourceBucket>arn:aws:s3:::old</SourceBucket>")
        .contains("<MatchAnyPrefix><member>" + unescaped(prefix) + "</member></MatchAnyPrefix>");
  }

  private static String unescaped(String prefix) {
    return prefix.replace("\\\"", "\"");
  }

  private Tool run(String commands, String prefix) throws IOException {
    var environment =
        new HashMap<>(Map.of("BUCKET", "old", "PREFIX", prefix, "AWS_ENDPOINT_URL", aws.url()));
    // S3 Control puts the account's number in front of the host name. With the server as the
    // proxy, a request for any host still arrives here.
    environment.putAll(Map.of("http_proxy", aws.url(), "https_proxy", aws.url(), "no_proxy", ""));
    String setUp =
        """
        cd "$0"
        aws() { command aws --endpoint-url "$AWS_ENDPOINT_URL" "$@"; }
        output() { echo "arn:aws:iam::123456789012:role/$1"; }
        """;
    return new Tool(environment, "bash", "-c", setUp + commands, folder);
  }

  private void answer(HttpExchange call) throws IOException {
    String body = new String(call.getRequestBody().readAllBytes(), UTF_8);
    requests.add(body);
    if (body.startsWith("Action=GetCallerIdentity")) {
      String account = "<Account>123456789012</Account>";
      TestServer.reply(
          call, 200, "<R><GetCallerIdentityResult>" + account + "</GetCallerIdentityResult></R>");
    } else if (body.startsWith("Action=DescribeStacks")) {
      TestServer.reply(call, 200, "<R><DescribeStacksResult><Stacks/></DescribeStacksResult></R>");
    } else if (body.startsWith("<CreateJobRequest")) {
      TestServer.reply(call, 200, "<CreateJobResult><JobId>1</JobId></CreateJobResult>");
    } else {
      TestServer.reply(call, 400, "<R><Error><Code>ValidationError</Code></Error></R>");
    }
  }
}

package dumbo.e2e;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The deployed artifact under Lambda's runtime emulator, which takes one call at a time. */
final class Emulator implements AutoCloseable {
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final int port;
  final Tool tool;

  Emulator(String s3Endpoint) throws Exception {
    port = Tool.freePort();
    tool =
        new Tool(
            Map.of(
                "AWS_LAMBDA_FUNCTION_TIMEOUT",
                "120",
                "RESULTS_BUCKET",
                "results",
                "S3_ENDPOINT",
                s3Endpoint),
            "aws-lambda-rie",
            "--runtime-interface-emulator-address=127.0.0.1:" + port,
            "--runtime-api-address=127.0.0.1:" + Tool.freePort(),
            Tool.JAVA,
            Artifact.LAMBDA_FLAGS,
            "-Dcom.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI="
                + nativeLibrary(),
            Artifact.runtimeClient(Artifact.CLASS_PATH, Artifact.HANDLER));
    tool.awaitPort(port);
  }

  /**
   * A copy of the runtime client's native library for this emulator alone. Left to itself, every
   * client unpacks it to one path in /tmp, and one that loads it half written dies of SIGBUS.
   */
  private static Path nativeLibrary() throws IOException {
    String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
    Path copy = Files.createTempFile(Path.of("target"), "runtime-client-", ".so");
    try (var jars = Files.newDirectoryStream(Path.of("target/runtime-client"), "*-client-*.jar");
        var jar = FileSystems.newFileSystem(jars.iterator().next())) {
      Path library = jar.getPath("jni/libaws-lambda-jni.linux-" + processor + ".so");
      return Files.write(copy, Files.readAllBytes(library)).toAbsolutePath();
    }
  }

  /** Whether the call succeeds. The emulator's own status does not tell. */
  CompletableFuture<Boolean> deliver(String event) {
    var request =
        HttpRequest.newBuilder(
                URI.create(
                    "http://127.0.0.1:" + port + "/2015-03-31/functions/function/invocations"))
            .timeout(Duration.ofSeconds(150))
            .POST(HttpRequest.BodyPublishers.ofString(event));
    return client
        .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
        .handle((reply, error) -> error == null && reply.body().startsWith("{\"results\":"));
  }

  @Override
  public void close() {
    tool.close();
  }
}

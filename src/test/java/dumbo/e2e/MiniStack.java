package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The AWS emulator MiniStack, with TLS and with IAM enforced. It runs functions in containers, so
 * it listens on the Docker bridge of the private network that {@code .ci/with-docker} makes.
 */
final class MiniStack implements AutoCloseable {
  private static final String DOCKERFILE =
      """
      FROM public.ecr.aws/lambda/java:25-x86_64
      COPY aws-lambda-rie /bin/
      COPY cacerts /var/lang/lib/security/cacerts
      ENTRYPOINT ["/bin/sh", "-c", "export _HANDLER=$0; exec /bin/aws-lambda-rie /var/runtime/bootstrap"]
      """;

  final String url;

  /** Points SAM, the AWS CLI and curl at the emulator. */
  final Map<String, String> clients;

  private final Tool server;

  MiniStack(Path folder) throws Exception {
    assertThat(System.getenv("DUMBO_PRIVATE_NETWORK")).as("Run under .ci/with-docker").isNotNull();
    String address =
        Tool.run("ip", "-4", "-o", "address", "show", "docker0").split("inet |/", -1)[1];
    Path certificate = folder.resolve("certificate.pem");
    Path key = folder.resolve("key.pem");
    Tool.run(
        List.of("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"),
        List.of("-subj", "/CN=ministack", "-addext", "subjectAltName=IP:" + address),
        List.of("-keyout", key, "-out", certificate));
    buildImage(Files.createDirectory(folder.resolve("image")), certificate);

    url = "https://" + address + ":4566";
    clients =
        Map.of(
            "AWS_ENDPOINT_URL",
            url,
            "AWS_CA_BUNDLE",
            "" + certificate,
            "CURL_CA_BUNDLE",
            "" + certificate,
            "NO_PROXY",
            "*",
            "AWS_ACCESS_KEY_ID",
            "test",
            "AWS_SECRET_ACCESS_KEY",
            "test");
    Map<String, String> settings = new HashMap<>(clients);
    settings.putAll(
        Map.of(
            "BIND_HOST", address,
            "AUTH", "true",
            "LAMBDA_EXECUTOR", "docker",
            "LAMBDA_DOCKER_NETWORK", "bridge",
            // Without a value of ours, the emulator gives Java a trust store that Java finds empty.
            "LAMBDA_DOCKER_FLAGS", "-e JAVA_TOOL_OPTIONS=-Xshare:auto",
            "USE_SSL", "1",
            "MINISTACK_SSL_CERT", "" + certificate,
            "MINISTACK_SSL_KEY", "" + key));
    server = new Tool(settings, "ministack");
    Tool.run(
        List.of("curl", "-sf", "--retry", "60", "--retry-delay", "1", "--retry-all-errors"),
        List.of("--noproxy", "*", "--cacert", certificate, url + "/_ministack/health"));
  }

  /**
   * Adds what the emulator expects of AWS's image to the stand-in, and trust in the certificate.
   */
  private static void buildImage(Path image, Path certificate) throws Exception {
    Files.writeString(image.resolve("Dockerfile"), DOCKERFILE);
    Tool.run("sh", "-c", "cp \"$(command -v aws-lambda-rie)\" \"$0\"", image);
    Tool.run(
        System.getProperty("java.home") + "/bin/keytool",
        List.of("-importcert", "-noprompt", "-file", certificate, "-storetype", "JKS"),
        List.of("-keystore", image.resolve("cacerts"), "-storepass", "changeit"));
    Tool.run("docker", "build", "--tag", "public.ecr.aws/lambda/java:25", image);
  }

  @Override
  public void close() {
    server.close();
  }
}

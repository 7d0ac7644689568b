package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A program from the PATH, kept away from AWS. Its output stays in {@code target/e2e}. */
public final class Tool implements AutoCloseable {
  public static final String KEY = "dummykey";
  public static final String SECRET = "dummysecret";
  public static final String JAVA = System.getProperty("java.home") + "/bin/java";

  /** The jar, in the heap that every input within the limits must fit. */
  public static final List<String> JAR =
      List.of(JAVA, "-Xmx256m", "-jar", "target/dumbo-octopus.jar");

  /** Only a guard against a hang. */
  private static final int PATIENCE_SECONDS = 600;

  public static final Map<String, String> NO_AWS =
      Map.of(
          "AWS_ACCESS_KEY_ID", KEY,
          "AWS_SECRET_ACCESS_KEY", SECRET,
          "AWS_REGION", "us-east-1",
          "AWS_DEFAULT_REGION", "us-east-1",
          "AWS_EC2_METADATA_DISABLED", "true",
          "AWS_ENDPOINT_URL", "http://127.0.0.1:9",
          "SAM_CLI_TELEMETRY", "0");

  private final Process process;
  private final Path out;
  private final Path err;

  /** Starts a program. Each of {@code words} is one word, or a list of them. */
  public Tool(Map<String, String> environment, Object... words) throws IOException {
    List<String> command = new ArrayList<>();
    for (Object word : words) {
      (word instanceof List<?> list ? list : List.of(word)).forEach(w -> command.add("" + w));
    }
    Path logs = Files.createDirectories(Path.of("target/e2e"));
    out = Files.createTempFile(logs, Path.of(command.get(0)).getFileName() + "-", ".out");
    err = Path.of(out + ".err");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.matches("AWS_.*|S3_ENDPOINT|NO_COLOR"));
    builder.environment().putAll(NO_AWS);
    builder.environment().putAll(environment);
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  /** Runs a program that must succeed, and returns its standard output. */
  public static String run(Object... words) throws Exception {
    return new Tool(Map.of(), words).finish(0).out();
  }

  /** Waits for the program to end with this status. */
  public Tool finish(int status) throws Exception {
    if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      close();
    }
    assertThat(process.exitValue()).as("%s%n%s", out(), err()).isEqualTo(status);
    return this;
  }

  public String out() throws IOException {
    return Files.readString(out);
  }

  public String err() throws IOException {
    return Files.readString(err);
  }

  public long pid() {
    return process.pid();
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  Tool awaitPort(int port) throws Exception {
    await(
        "port " + port,
        () -> {
          assertThat(process.isAlive()).as(err()).isTrue();
          try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
          } catch (IOException notYet) {
            return false;
          }
        });
    return this;
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("waiting for " + what).isLessThan(2400);
      Thread.sleep(50);
    }
  }

  /** Kills what the program has started, with no chance to clean up. */
  void killChildren() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
  }

  /** Asks the program to end, then makes sure of it and of its children. */
  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroy();
    process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}

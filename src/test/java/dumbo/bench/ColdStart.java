package dumbo.bench;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** From process start to first reply, for what {@code sam build} deploys, under Lambda's client. */
public final class ColdStart {
  private static final int ROUNDS = 31;

  /** The baseline. */
  public static final class Empty implements RequestStreamHandler {
    @Override
    public void handleRequest(InputStream in, OutputStream out, Context context)
        throws IOException {
      out.write(in.readAllBytes());
    }
  }

  private record Subject(String name, String folder, String handler, String event, String reply) {}

  private record Timing(double cpuMillis, double wallMillis) {}

  private ColdStart() {}

  public static void main(String[] args) throws Exception {
    Artifact.build();
    List<Subject> subjects =
        List.of(
            new Subject(
                "empty handler",
                "target/bench/test-classes",
                Empty.class.getName(),
                "http-api",
                "rawPath"),
            new Subject("first HTTP answer", Artifact.FOLDER, Artifact.HANDLER, "http-api", "1656"),
            new Subject("first S3 result", Artifact.FOLDER, Artifact.HANDLER, "s3", "1656"));
    Timing[][] timings = new Timing[subjects.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < subjects.size(); i++) {
        timings[i][round] = time(subjects.get(i));
      }
    }
    for (int i = 0; i < subjects.size(); i++) {
      System.out.printf(
          "%s: CPU %s; wall time %s%n",
          subjects.get(i).name,
          compare(timings[i], timings[0], Timing::cpuMillis),
          compare(timings[i], timings[0], Timing::wallMillis));
    }
  }

  /** The median time, and the median of its ratio to the baseline's time in the same round. */
  private static String compare(Timing[] own, Timing[] baseline, ToDoubleFunction<Timing> millis) {
    double[] times = new double[ROUNDS];
    double[] ratios = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      times[round] = millis.applyAsDouble(own[round]);
      ratios[round] = times[round] / millis.applyAsDouble(baseline[round]);
    }
    Arrays.sort(times);
    Arrays.sort(ratios);
    return "%.0f ms, %.2fx".formatted(times[ROUNDS / 2], ratios[ROUNDS / 2]);
  }

  /** The CPU time of a process's threads. {@link ProcessHandle} would round it to 10 ms. */
  private static double cpuMillis(long pid) throws IOException {
    long nanos = 0;
    try (var threads = Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
      for (Path thread : threads) {
        nanos += Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
      }
    }
    return nanos / 1e6;
  }

  private static Timing time(Subject subject) throws Exception {
    String event = Files.readString(Path.of("events", subject.event + ".json"));
    try (LambdaStub lambda = new LambdaStub(event, Examples.LARGE, 30)) {
      long began = System.nanoTime();
      try (Tool function =
          new Tool(
              lambda.environment(),
              List.of("taskset", "--cpu-list", "0", Tool.JAVA),
              Artifact.LAMBDA_FLAGS,
              runtimeClient(subject))) {
        String answer = lambda.awaitReply();
        long ended = System.nanoTime();
        if (!answer.contains(subject.reply)) {
          throw new AssertionError(answer + function.err());
        }
        return new Timing(cpuMillis(function.pid()), (ended - began) / 1e6);
      }
    }
  }

  /**
   * The arguments that start the runtime client as Lambda does: in the function's folder, with only
   * the client on the class path. The client then searches the function's jars in order of name. A
   * {@code lib/*} class path has no fixed order, and each jar that is opened in vain takes time.
   */
  private static List<String> runtimeClient(Subject subject) {
    return List.of(
        "-Duser.dir=" + Path.of(subject.folder).toAbsolutePath(),
        "-cp",
        Path.of("target/runtime-client").toAbsolutePath() + "/*",
        "com.amazonaws.services.lambda.runtime.api.client.AWSLambda",
        subject.handler);
  }
}

package dumbo.bench;

import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.e2e.Tool;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Time and memory of a warm call that takes 100 steps of a random grid, by size. */
public final class Sizes {
  private static final long LEAST_NANOS = 3_000_000_000L;
  private static final int LEAST_CALLS = 5;

  private Sizes() {}

  public static void main(String[] args) throws Exception {
    if (args.length == 1) {
      measure(Integer.parseInt(args[0]));
      return;
    }
    for (int side : new int[] {10, 32, 100, 316, 1000, 2000, 4096}) {
      List<String> classes = List.of("-Xmx256m", "-cp", System.getProperty("java.class.path"));
      System.out.print(
          Tool.run(Tool.JAVA, Artifact.LAMBDA_FLAGS, classes, Sizes.class.getName(), side));
    }
  }

  /** What a call allocates in all is an upper bound on the heap that it needs. */
  private static void measure(int side) throws IOException {
    Handler handler = new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
    LocalContext context = new LocalContext(900);
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Random random = new Random(2021);
    List<Long> nanos = new ArrayList<>();
    long allocated = 0;
    for (long end = System.nanoTime() + LEAST_NANOS;
        nanos.size() < LEAST_CALLS || System.nanoTime() < end; ) {
      byte[] event = Speed.event(Examples.random(random, side, side, 0, 9), 100);
      long before = thread.getCurrentThreadAllocatedBytes();
      long began = System.nanoTime();
      String reply = context.call(handler, event);
      nanos.add(System.nanoTime() - began);
      allocated = thread.getCurrentThreadAllocatedBytes() - before;
      if (!reply.contains("outcome")) {
        throw new AssertionError(reply);
      }
    }
    nanos.sort(null);
    System.out.printf(
        "%dx%d: %.3f ms, %.3f MiB allocated%n",
        side, side, nanos.get(nanos.size() / 2) / 1e6, allocated / 0x1p20);
  }
}

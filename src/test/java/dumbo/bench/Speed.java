package dumbo.bench;

import dumbo.Examples;
import dumbo.e2e.Artifact;
import dumbo.engine.Answers;
import dumbo.engine.Outcome;
import dumbo.engine.Search;
import dumbo.engine.grid.Grid;
import dumbo.lambda.Handler;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The engine and a whole warm call, against the plain simulation, with Lambda's JVM flags. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
public class Speed {
  /** So many different grids that the branch predictor cannot learn them. */
  private static final int PUZZLES = 256;

  @Param({"10", "1000"})
  public int side;

  private final Handler handler =
      new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));
  private final List<Case> cases = new ArrayList<>();
  private LocalContext context;
  private int maxSteps;
  private int next;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Case(Grid grid, Plain plain, byte[] event) {}

  @Setup
  public void makeGrids() {
    context = new LocalContext(900);
    Random random = new Random(2021);
    boolean puzzles = side == 10;
    maxSteps = puzzles ? 520 : 100;
    while (cases.size() < (puzzles ? PUZZLES : 1)) {
      // Real inputs have the digits 1 to 8, and synchronize after some hundreds of steps.
      Grid grid = Examples.random(random, side, side, puzzles ? 1 : 0, puzzles ? 8 : 9);
      Plain plain = new Plain(grid);
      Plain.Answers expected = plain.solve(maxSteps);
      if (!puzzles || expected.part2() >= 200) {
        Answers ours = Search.solve(grid, 100, maxSteps, step -> false);
        int part2 = ours.outcome() instanceof Outcome.Synchronized at ? at.step() : 0;
        if (!expected.equals(new Plain.Answers(ours.part1(), part2))) {
          throw new AssertionError("The baseline and the engine differ on " + grid);
        }
        cases.add(new Case(grid, plain, event(grid, maxSteps)));
      }
    }
  }

  static byte[] event(Grid grid, int maxSteps) {
    String rows = String.join("\\n", grid.lines());
    return Examples.bytes("{\"grid\":\"" + rows + "\",\"maxSteps\":" + maxSteps + "}");
  }

  private Case nextCase() {
    next = (next + 1) % cases.size();
    return cases.get(next);
  }

  @Benchmark
  public void plain(Blackhole sink) {
    sink.consume(nextCase().plain.solve(maxSteps));
  }

  @Benchmark
  public void engine(Blackhole sink) {
    sink.consume(Search.solve(nextCase().grid, 100, maxSteps, step -> false));
  }

  @Benchmark
  public void call(Blackhole sink) throws IOException {
    sink.consume(context.call(handler, nextCase().event));
  }

  public static void main(String[] args) throws RunnerException {
    var options = new OptionsBuilder().include(Speed.class.getName()).shouldFailOnError(true);
    options.jvmArgs(Artifact.LAMBDA_FLAGS.toArray(String[]::new));
    Map<String, Double> micros = new HashMap<>();
    for (RunResult run : new Runner(options.build()).run()) {
      String name = run.getPrimaryResult().getLabel() + run.getParams().getParam("side");
      micros.put(name, run.getPrimaryResult().getScore());
    }
    for (String side : List.of("10", "1000")) {
      for (String name : List.of("engine", "call")) {
        double ratio = micros.get("plain" + side) / micros.get(name + side);
        System.out.printf("%sx%s, %s: %.1f times as fast as plain%n", side, side, name, ratio);
      }
    }
  }
}

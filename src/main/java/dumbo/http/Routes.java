package dumbo.http;

import dumbo.api.Refusal;
import dumbo.api.Solution;
import dumbo.api.Solver;
import dumbo.api.Summary;
import dumbo.api.Trace;
import dumbo.engine.grid.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Answers each request by its method and path. */
public final class Routes {
  /** The room in a response for its headers and the notes. */
  private static final int HEAD_BYTES = 16 << 10;

  private Routes() {}

  /** The response to any request. An exception from here is a bug. */
  public static Response answer(Request request, Watch watch) throws IOException {
    Response response;
    try {
      response = route(request, watch);
    } catch (Problem problem) {
      response = Response.of(new Refusal(problem));
    }
    return request.method().equals("HEAD") ? response.withoutBody() : response;
  }

  /** Whether some method finds something at this path. */
  public static boolean has(String path) {
    return !methods(withoutSlash(path)).isEmpty();
  }

  private static String withoutSlash(String path) {
    return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }

  private static List<String> methods(String path) {
    return switch (path) {
      case "" -> List.of("GET", "HEAD", "POST", "OPTIONS");
      case "/solve", "/trace" -> List.of("POST", "OPTIONS");
      case "/openapi.json" -> List.of("GET", "HEAD", "OPTIONS");
      default -> List.of();
    };
  }

  private static Response route(Request request, Watch watch) throws IOException, Problem {
    String path = withoutSlash(request.path());
    List<String> methods = methods(path);
    if (methods.isEmpty()) {
      throw new Problem(
          Code.NOT_FOUND,
          "There is nothing at "
              + Quote.of(request.path())
              + ". The routes are POST /solve, POST /, POST /trace, GET / and GET /openapi.json.");
    }
    String allowed = String.join(", ", methods);
    if (!methods.contains(request.method())) {
      Problem problem =
          new Problem(
              Code.METHOD_NOT_ALLOWED,
              "Found the method " + Quote.of(request.method()) + ", expected " + allowed + ".");
      return Response.of(new Refusal(problem)).with("Allow", allowed);
    }
    return switch (request.method()) {
      case "POST" -> path.equals("/trace") ? trace(request, watch) : solve(request, watch);
      case "OPTIONS" -> new Response(204, Map.of("Allow", allowed), "", new Summary("options"));
      default -> StaticFiles.get(path);
    };
  }

  private static Response solve(Request request, Watch watch) throws Problem {
    Solution solution = Solver.solve(RequestBody.read(request), watch);
    return Response.ok(Response.JSON, solution.toJson(), solution.summary());
  }

  private static Response trace(Request request, Watch watch) throws IOException, Problem {
    Puzzle puzzle = RequestBody.read(request);
    Trace trace = new Trace(puzzle, watch);
    boolean asText = AcceptHeader.prefersText(request.header("Accept"));
    trace.checkFits(request.maxResponseBytes() - HEAD_BYTES, asText);
    Summary summary = new Summary("trace", puzzle.grid().rows(), puzzle.grid().columns());
    if (!asText) {
      return Response.ok(Response.JSON, trace.toJson(), summary).with("Vary", "Accept");
    }
    StringBuilder text = new StringBuilder();
    trace.writeText(text, UnaryOperator.identity());
    return Response.ok("text/plain; charset=utf-8", text.toString(), summary)
        .with("Vary", "Accept");
  }
}

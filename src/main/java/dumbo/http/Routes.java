package dumbo.http;

import dumbo.api.Refusal;
import dumbo.api.Solution;
import dumbo.api.Summary;
import dumbo.api.Trace;
import dumbo.engine.Watch;
import dumbo.input.Puzzle;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** Answers each request by its method and path. */
public final class Routes {
  /** Lambda's 6 MB for a response, less room for its headers and the notes. */
  private static final int MAX_FRAME_BYTES = (6 << 20) - (16 << 10);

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

  private static Response route(Request request, Watch watch) throws IOException, Problem {
    String path = request.path();
    if (path.endsWith("/")) {
      path = path.substring(0, path.length() - 1);
    }
    boolean root = path.isEmpty();
    boolean post = request.method().equals("POST");
    if (path.equals("/solve") || (root && post)) {
      return post ? solve(request, watch) : notAllowed(request, "POST");
    }
    if (path.equals("/trace")) {
      return post ? trace(request, watch) : notAllowed(request, "POST");
    }
    if (!StaticFiles.has(path)) {
      throw new Problem(
          Code.NOT_FOUND,
          "There is nothing at "
              + Quote.of(request.path())
              + ". The routes are POST /solve, POST /, POST /trace, GET / and GET /openapi.json.");
    }
    if (request.method().equals("GET") || request.method().equals("HEAD")) {
      return StaticFiles.get(path);
    }
    return notAllowed(request, root ? "GET, HEAD, POST" : "GET, HEAD");
  }

  private static Response solve(Request request, Watch watch) throws Problem {
    Solution solution = Solution.of(Body.read(request), watch);
    return Response.ok(Response.JSON, solution.toJson(), solution.summary());
  }

  private static Response trace(Request request, Watch watch) throws IOException, Problem {
    Puzzle puzzle = Body.read(request);
    Trace trace = new Trace(puzzle, watch);
    boolean asText = Accept.prefersText(request.accept());
    trace.checkFits(MAX_FRAME_BYTES, asText);
    Summary summary = new Summary("trace", puzzle.grid().rows(), puzzle.grid().columns());
    if (!asText) {
      return Response.ok(Response.JSON, trace.toJson(), summary).with("Vary", "Accept");
    }
    StringBuilder text = new StringBuilder();
    trace.writeText(text, UnaryOperator.identity());
    return Response.ok("text/plain; charset=utf-8", text.toString(), summary)
        .with("Vary", "Accept");
  }

  private static Response notAllowed(Request request, String allowed) {
    String detail =
        "Found the method " + Quote.of(request.method()) + ", expected " + allowed + ".";
    Problem problem = new Problem(Code.METHOD_NOT_ALLOWED, detail);
    return Response.of(new Refusal(problem)).with("Allow", allowed);
  }
}

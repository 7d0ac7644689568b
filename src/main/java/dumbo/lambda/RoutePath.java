package dumbo.lambda;

import org.jspecify.annotations.Nullable;

/** Takes off what API Gateway puts before a route: a stage, or a custom domain's base path. */
final class RoutePath {
  private RoutePath() {}

  /**
   * The end of the path that the gateway says it matched, or null. An event that was generated or
   * edited often disagrees with its own path, and is then not believed.
   */
  static @Nullable String matched(String path, String match) {
    String route = match.startsWith("/") ? match : "/" + match;
    return !match.isEmpty() && (path.endsWith(route) || path.endsWith(route + "/")) ? route : null;
  }

  static String withoutStage(String path, String stage) {
    return (path + "/").startsWith("/" + stage + "/") ? path.substring(1 + stage.length()) : path;
  }
}

package dumbo.lambda;

/** Takes off what API Gateway puts before a route. */
final class RoutePath {
  private RoutePath() {}

  static String withoutStage(String path, String stage) {
    return (path + "/").startsWith("/" + stage + "/") ? path.substring(1 + stage.length()) : path;
  }
}

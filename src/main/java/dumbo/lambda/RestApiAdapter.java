package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent.ProxyRequestContext;
import dumbo.http.Request;
import dumbo.http.Routes;
import dumbo.request.Problem;

/**
 * The adapter for payload format 1.0, which a REST API sends, and an HTTP API can be set to send.
 */
final class RestApiAdapter extends HttpAdapter<APIGatewayProxyRequestEvent> {
  @Override
  public boolean recognises(Invocation invocation) {
    EventJson json = invocation.event();
    return !json.text("httpMethod").isEmpty() && !json.get("requestContext").has("elb");
  }

  @Override
  APIGatewayProxyRequestEvent bind(EventJson json) throws Problem {
    String stage = json.get("requestContext").text("stage");
    return new APIGatewayProxyRequestEvent()
        .withVersion(json.text("version"))
        .withRequestContext(new ProxyRequestContext().withStage(stage))
        .withHttpMethod(json.text("httpMethod"))
        .withPath(json.text("path"))
        .withResource(json.text("resource"))
        .withPathParameters(json.texts("pathParameters"))
        .withQueryStringParameters(
            json.texts("queryStringParameters", "multiValueQueryStringParameters"))
        .withHeaders(json.texts("headers", "multiValueHeaders"))
        .withBody(json.text("body"))
        .withIsBase64Encoded(isBase64(json));
  }

  @Override
  Request request(APIGatewayProxyRequestEvent event) throws Problem {
    return new Request(
        event.getHttpMethod(),
        path(event),
        event.getQueryStringParameters(),
        event.getHeaders(),
        body(event.getBody(), event.getIsBase64Encoded()),
        Request.LAMBDA_RESPONSE_BYTES);
  }

  private static String path(APIGatewayProxyRequestEvent event) {
    if (event.getResource().equals("/")) {
      return "/"; // Anything in the path is a custom domain's base path.
    }
    String path = event.getPath();
    String match = event.getPathParameters().getOrDefault("proxy", event.getResource());
    String route = RoutePath.matched(path, match);
    if (route != null) {
      return route;
    }
    // Only an HTTP API's event has a version, and its path always starts with a named stage. A REST
    // API's path seldom does, so it is kept if it is already a route.
    boolean whole = event.getVersion().isEmpty() && Routes.has(path);
    return whole ? path : RoutePath.withoutStage(path, event.getRequestContext().getStage());
  }
}

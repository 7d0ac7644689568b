package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import dumbo.http.Request;
import dumbo.http.UrlEncoding;
import dumbo.request.Problem;
import java.util.LinkedHashMap;
import java.util.Map;

/** The adapter for payload format 2.0, which an HTTP API or a Function URL sends. */
final class HttpApiAdapter extends HttpAdapter<APIGatewayV2HTTPEvent> {
  @Override
  public boolean recognises(Invocation invocation) {
    EventJson json = invocation.event();
    return json.text("httpMethod").isEmpty()
        && json.get("requestContext").get("http").has("method");
  }

  @Override
  APIGatewayV2HTTPEvent bind(EventJson json) throws Problem {
    RequestContext context = new RequestContext();
    context.setStage(json.get("requestContext").text("stage"));
    context.setHttp(new RequestContext.Http());
    context.getHttp().setMethod(json.get("requestContext").get("http").text("method"));
    APIGatewayV2HTTPEvent event = new APIGatewayV2HTTPEvent();
    event.setRequestContext(context);
    event.setRawPath(json.text("rawPath"));
    event.setPathParameters(json.texts("pathParameters"));
    event.setRawQueryString(json.text("rawQueryString"));
    event.setQueryStringParameters(json.texts("queryStringParameters"));
    event.setHeaders(json.texts("headers"));
    event.setBody(json.text("body"));
    event.setIsBase64Encoded(isBase64(json));
    return event;
  }

  @Override
  Request request(APIGatewayV2HTTPEvent event) throws Problem {
    Map<String, String> query = new LinkedHashMap<>(event.getQueryStringParameters());
    query.putAll(UrlEncoding.query(event.getRawQueryString()));
    String path = RoutePath.withoutStage(event.getRawPath(), event.getRequestContext().getStage());
    String route = RoutePath.matched(path, event.getPathParameters().getOrDefault("proxy", ""));
    return new Request(
        event.getRequestContext().getHttp().getMethod(),
        route != null ? route : path,
        query,
        event.getHeaders(),
        body(event.getBody(), event.getIsBase64Encoded()),
        Request.LAMBDA_RESPONSE_BYTES);
  }
}

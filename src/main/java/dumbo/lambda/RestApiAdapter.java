package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent.ProxyRequestContext;
import dumbo.http.Request;
import dumbo.request.Problem;
import java.util.LinkedHashMap;
import java.util.Map;

/** Payload format 1.0: a REST API, or an HTTP API that is set to imitate one. */
final class RestApiAdapter extends HttpAdapter<APIGatewayProxyRequestEvent> {
  @Override
  public boolean recognises(Call call) {
    return !call.event().text("httpMethod").isEmpty();
  }

  @Override
  APIGatewayProxyRequestEvent bind(Event json) {
    String stage = json.get("requestContext").text("stage");
    return new APIGatewayProxyRequestEvent()
        .withVersion(json.text("version"))
        .withRequestContext(new ProxyRequestContext().withStage(stage))
        .withHttpMethod(json.text("httpMethod"))
        .withPath(json.text("path"))
        .withQueryStringParameters(json.get("queryStringParameters").texts())
        .withMultiValueQueryStringParameters(json.get("multiValueQueryStringParameters").lists())
        .withHeaders(json.get("headers").texts())
        .withBody(json.text("body"))
        .withIsBase64Encoded(json.text("isBase64Encoded").equals("true"));
  }

  @Override
  Request request(APIGatewayProxyRequestEvent event) throws Problem {
    Map<String, String> query = new LinkedHashMap<>(event.getQueryStringParameters());
    query.putAll(joined(event.getMultiValueQueryStringParameters()));
    return new Request(
        event.getHttpMethod(),
        path(event),
        query,
        header(event.getHeaders(), "Content-Type"),
        header(event.getHeaders(), "Accept"),
        body(event.getBody(), event.getIsBase64Encoded()));
  }

  private static String path(APIGatewayProxyRequestEvent event) {
    String stage = event.getRequestContext().getStage();
    // Only an HTTP API, which gives a version, always puts the stage in the path.
    boolean whole = event.getVersion().isEmpty() && event.getPath().equals("/" + stage);
    return whole ? event.getPath() : RoutePath.withoutStage(event.getPath(), stage);
  }
}

package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.ApplicationLoadBalancerRequestEvent;
import dumbo.http.Request;
import dumbo.http.UrlEncoding;
import dumbo.request.Problem;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The adapter for an Application Load Balancer. With multi-value headers turned on, it sends lists
 * of values, and expects lists in the reply.
 */
final class LoadBalancerAdapter extends HttpAdapter<ApplicationLoadBalancerRequestEvent> {
  /** AWS gives the limit as 1 MB, which could mean 10^6 or 2^20 bytes. This is the smaller. */
  private static final int MAX_RESPONSE_BYTES = 1_000_000;

  @Override
  public boolean recognises(Invocation invocation) {
    return invocation.event().get("requestContext").has("elb");
  }

  @Override
  ApplicationLoadBalancerRequestEvent bind(EventJson json) throws Problem {
    var event = new ApplicationLoadBalancerRequestEvent();
    event.setHttpMethod(json.text("httpMethod"));
    event.setPath(json.text("path"));
    event.setQueryStringParameters(
        json.texts("queryStringParameters", "multiValueQueryStringParameters"));
    event.setHeaders(json.texts("headers", "multiValueHeaders"));
    event.setBody(json.text("body"));
    event.setIsBase64Encoded(isBase64(json));
    return event;
  }

  @Override
  Request request(ApplicationLoadBalancerRequestEvent event) throws Problem {
    StringJoiner query = new StringJoiner("&"); // Its names and values are still encoded.
    for (Map.Entry<String, String> pair : event.getQueryStringParameters().entrySet()) {
      query.add(pair.getKey() + "=" + pair.getValue());
    }
    return new Request(
        event.getHttpMethod(),
        event.getPath(),
        UrlEncoding.query(query.toString()),
        event.getHeaders(),
        body(event.getBody(), event.getIsBase64Encoded()),
        MAX_RESPONSE_BYTES);
  }

  @Override
  boolean expectsLists(EventJson json) {
    return json.has("multiValueHeaders");
  }
}

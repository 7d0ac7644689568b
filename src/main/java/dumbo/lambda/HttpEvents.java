package dumbo.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyRequestEvent;
import com.google.gson.stream.JsonWriter;
import dumbo.api.Deadline;
import dumbo.api.Document;
import dumbo.api.Refusal;
import dumbo.http.Request;
import dumbo.http.Response;
import dumbo.http.Routes;
import dumbo.http.UrlEncoding;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;

/** Adapts the events of HTTP APIs, REST APIs and Function URLs to the routes. */
final class HttpEvents {
  private HttpEvents() {}

  /** The members that every front door accepts. A REST API fails on any that it does not know. */
  private record Reply(Response response) implements Document {
    @Override
    public void writeMembers(JsonWriter json) throws IOException {
      json.name("statusCode").value(response.status()).name("headers").beginObject();
      for (Map.Entry<String, String> header : response.headers().entrySet()) {
        json.name(header.getKey()).value(header.getValue());
      }
      json.endObject().name("body").value(response.body()).name("isBase64Encoded").value(false);
    }
  }

  static Document answer(Event event, Deadline deadline, LogLine line) {
    Response response;
    int bytes = 0;
    try {
      Request request = request(asFormatOne(event));
      bytes = request.body().length;
      response = Routes.answer(request, deadline);
    } catch (Problem problem) {
      response = Response.of(new Refusal(problem));
    } catch (IOException | RuntimeException bug) {
      response = Response.of(Refusal.internal(line.reportBug(bug)));
    }
    line.write("http", bytes, response.summary());
    return new Reply(response);
  }

  /** Brings payload format 1.0 or 2.0 to the library's model of the first. */
  private static APIGatewayProxyRequestEvent asFormatOne(Event event) {
    Event context = event.get("requestContext");
    boolean formatTwo = event.text("httpMethod").isEmpty();
    Map<String, String> query = event.get("queryStringParameters").texts();
    query.putAll(
        formatTwo
            ? UrlEncoding.query(event.text("rawQueryString"))
            : event.get("multiValueQueryStringParameters").texts());
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.putAll(event.get("headers").texts());

    // Only HTTP APIs, which give a version, put the stage in the path.
    String path = event.text(formatTwo ? "rawPath" : "path");
    String stage = "/" + context.text("stage");
    if (path.startsWith(stage + "/") || (path.equals(stage) && !event.text("version").isEmpty())) {
      path = path.substring(stage.length());
    }
    return new APIGatewayProxyRequestEvent()
        .withHttpMethod(formatTwo ? context.get("http").text("method") : event.text("httpMethod"))
        .withPath(path)
        .withQueryStringParameters(query)
        .withHeaders(headers)
        .withBody(event.text("body"))
        .withIsBase64Encoded(event.text("isBase64Encoded").equals("true"));
  }

  private static Request request(APIGatewayProxyRequestEvent event) throws Problem {
    byte[] body = event.getBody().getBytes(UTF_8);
    try {
      body = event.getIsBase64Encoded() ? Base64.getDecoder().decode(body) : body;
    } catch (IllegalArgumentException e) {
      throw new Problem(Code.BAD_REQUEST, "The event says that its body is base64, but it is not.");
    }
    return new Request(
        event.getHttpMethod(),
        event.getPath(),
        event.getQueryStringParameters(),
        event.getHeaders().getOrDefault("Content-Type", ""),
        event.getHeaders().getOrDefault("Accept", ""),
        body);
  }
}

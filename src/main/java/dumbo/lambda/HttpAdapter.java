package dumbo.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dumbo.api.Document;
import dumbo.api.Refusal;
import dumbo.http.Request;
import dumbo.http.Response;
import dumbo.http.Routes;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import dumbo.request.Quote;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;

/**
 * The shared part of the adapters for HTTP event sources: API Gateway, a Function URL and an
 * Application Load Balancer.
 *
 * @param <E> the class that AWS's events library has for this source's event
 */
abstract class HttpAdapter<E> implements EventAdapter {
  /**
   * Copies the JSON into the library's event class by hand, because reflection would slow the cold
   * start.
   */
  abstract E bind(EventJson json) throws Problem;

  abstract Request request(E event) throws Problem;

  /** Whether the reply must give each header as a list of values. */
  boolean expectsLists(EventJson json) {
    return false;
  }

  @Override
  public final String answer(Invocation invocation) {
    EventJson event = invocation.event();
    Response response;
    int bytes = 0;
    try {
      if (event.has("body") && event.get("body").type() != JsonToken.STRING) {
        throw new Problem(
            Code.BAD_REQUEST,
            "The event's body is not a string. Put the request into one, as a front door does, or"
                + " send {\"grid\": ...} as the whole event.");
      }
      Request request = request(bind(event));
      bytes = request.body().length;
      response = Routes.answer(request, invocation.deadline);
    } catch (Problem problem) {
      response = Response.of(new Refusal(problem));
    } catch (IOException | RuntimeException bug) {
      response = Response.of(Refusal.internal(invocation.line.reportBug(bug)));
    }
    invocation.line.write("http", bytes, response.summary());
    return new Reply(response, expectsLists(event)).toJson();
  }

  /** Reads the member {@code isBase64Encoded}, which an event that was typed may spell as text. */
  static boolean isBase64(EventJson json) throws Problem {
    String value = json.text("isBase64Encoded");
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false", "" -> false;
      default ->
          throw new Problem(
              Code.BAD_REQUEST,
              "The event's isBase64Encoded is " + Quote.of(value) + ", expected true or false.");
    };
  }

  static byte[] body(String body, boolean base64) throws Problem {
    try {
      return base64 ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Problem(Code.BAD_REQUEST, "The event says that its body is base64, but it is not.");
    }
  }

  /**
   * A reply with only the members that every HTTP event source accepts. A REST API fails on a
   * member that it does not know.
   */
  private record Reply(Response response, boolean inLists) implements Document {
    @Override
    public void writeMembers(JsonWriter json) throws IOException {
      json.name("statusCode").value(response.status());
      json.name(inLists ? "multiValueHeaders" : "headers").beginObject();
      for (Map.Entry<String, String> header : response.headers().entrySet()) {
        if (inLists) {
          json.name(header.getKey()).beginArray().value(header.getValue()).endArray();
        } else {
          json.name(header.getKey()).value(header.getValue());
        }
      }
      json.endObject().name("body").value(response.body()).name("isBase64Encoded").value(false);
    }
  }
}

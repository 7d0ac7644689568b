package dumbo.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dumbo.api.Solver;
import dumbo.input.Puzzle;
import dumbo.request.Options;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.Locale;
import java.util.Map;

/** Reads the puzzle from a request. The grid is the whole body, or a field or file of a form. */
final class RequestBody {
  private RequestBody() {}

  static Puzzle read(Request request) throws Problem {
    byte[] body = request.body();
    if (body.length > Request.MAX_BODY_BYTES) {
      throw new Problem(
          Code.TOO_LARGE,
          "The body is larger than the limit of 4 MiB. An upload or a file may hold 40 MiB.");
    }
    Options query = new Options();
    for (Map.Entry<String, String> parameter : request.query().entrySet()) {
      query.put(parameter.getKey(), parameter.getValue());
    }
    String type = request.header("Content-Type").toLowerCase(Locale.ROOT).strip();
    if (type.startsWith("multipart/form-data")) {
      return MultipartReader.read(request.header("Content-Type"), body).puzzle(query);
    }
    String text = new String(body, ISO_8859_1);
    boolean isLabelledAsForm =
        type.isEmpty() || type.startsWith("application/x-www-form-urlencoded");
    if (!isLabelledAsForm && text.startsWith("{")) {
      return Solver.read(body, query); // A string in JSON may hold anything, a form's fields too.
    }
    // By default curl labels every body as a form, so only a field named grid shows that it really
    // is one. Under another label that is not enough, since source code may begin with grid= too.
    if (UrlEncoding.hasGridField(text) && (isLabelledAsForm || UrlEncoding.isClearlyForm(text))) {
      return UrlEncoding.form(text).puzzle(query);
    }
    if (UrlEncoding.endsInOption(text)) {
      throw new Problem(
          Code.BAD_REQUEST,
          "Found an option joined to a bare grid by &. Put it in the query string, or send the"
              + " grid as the form field grid.");
    }
    return Solver.read(body, query);
  }
}

package dumbo.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dumbo.api.Summary;
import dumbo.request.Sha256;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The page and the OpenAPI description, from the resource folder {@code web}.
 *
 * <p>The page goes out as one document, with its style, icon and modules inside it. Each request is
 * a call that the throttle may refuse, and a page that lacks one module does not start.
 */
final class StaticFiles {
  private static final String IMPORT = "(?m)^import (?:\\{[^}]*\\} from )?\"\\./(\\w+\\.js)\";\n";

  /** The page is put together for the first request that asks for it. */
  private static @Nullable Response page;

  private StaticFiles() {}

  /** The page for the empty path, and otherwise the OpenAPI description. */
  static Response get(String path) throws IOException {
    Response file =
        path.isEmpty()
            ? page()
            : Response.ok(Response.JSON, read("openapi.json"), new Summary("file"));
    return file.with("Cache-Control", "max-age=300");
  }

  private static synchronized Response page() throws IOException {
    if (page != null) {
      return page;
    }
    String style = read("style.css");
    String script = withImports("app.js", new HashSet<>());
    String html =
        read("index.html")
            .replace(
                "icon.svg", "data:image/svg+xml;base64," + base64(read("icon.svg").getBytes(UTF_8)))
            .replace("<link rel=\"stylesheet\" href=\"style.css\">", "<style>" + style + "</style>")
            .replace(" src=\"app.js\">", ">" + script);

    Response plain = Response.ok("text/html; charset=utf-8", html, new Summary("file"));
    page = plain.with("Content-Security-Policy", securityPolicy(script, style));
    return page;
  }

  /** Lets the page use its own script, style and icon, call this API, and do nothing else. */
  private static String securityPolicy(String script, String style) {
    return String.join(
        "; ",
        "default-src 'none'",
        "script-src " + hashSource(script),
        "style-src " + hashSource(style),
        "img-src data:",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'");
  }

  /**
   * A module, after those that it imports and that are not in yet. They then share one scope, so no
   * two may declare the same name.
   */
  private static String withImports(String name, Set<String> included) throws IOException {
    if (!included.add(name)) {
      return "";
    }
    StringBuilder script = new StringBuilder();
    Matcher imports = Pattern.compile(IMPORT).matcher(read(name));
    while (imports.find()) {
      script.append(withImports(imports.group(1), included));
    }
    return script.append(imports.replaceAll("")).toString();
  }

  private static String hashSource(String text) {
    return "'sha256-" + base64(Sha256.of(text.getBytes(UTF_8))) + "'";
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  /** A browser hashes the text with its line ends as LF, however the file was checked out. */
  private static String read(String name) throws IOException {
    try (InputStream file = StaticFiles.class.getResourceAsStream("/web/" + name)) {
      if (file == null) {
        throw new FileNotFoundException(name);
      }
      return new String(file.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }
}

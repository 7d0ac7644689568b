package dumbo.lambda;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.bytes;
import static dumbo.Examples.json;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dumbo.local.LocalContext;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the events here, a ' stands for a quote. */
class FrontDoorsTest {
  private static final String BALANCER = "'requestContext':{'elb':{}},'httpMethod':'POST',";

  private final Handler handler =
      new Handler(Map.of(), new PrintStream(OutputStream.nullOutputStream()));

  private JsonObject call(String members) throws IOException {
    byte[] event = bytes("{" + members.replace('\'', '"') + "}");
    return json(new LocalContext(60).call(handler, event));
  }

  private JsonObject call(String members, String body) throws IOException {
    return call(members + ",'body':" + new JsonPrimitive(body));
  }

  private static String body(JsonObject reply) {
    return reply.get("body").getAsString();
  }

  /** Each asks for 10 steps. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'httpMethod':'POST','path':'/solve','headers':null,'queryStringParameters':{'steps':'10'}",
        "'httpMethod':'POST','path':'/solve','multiValueQueryStringParameters':{'steps':['10']}",
        "'version':'1.0','httpMethod':'POST','path':'/','queryStringParameters':{'steps':10}",
        "'rawPath':'/','rawQueryString':'steps=1e1&x','requestContext':{'http':{'method':'POST'}}",
        BALANCER + "'path':'/solve','queryStringParameters':{'st%65ps':'1e%2B1'}"
      })
  void everyFrontDoorIsUnderstood(String members) throws IOException {
    JsonObject reply = call(members, LARGE);
    assertThat(reply.keySet()).containsOnly("statusCode", "headers", "body", "isBase64Encoded");
    assertThat(body(reply)).startsWith("{\"part1\":204,\"part2\":195,");
  }

  @Test
  void aRestEventWithOnlyListsOfHeadersKeepsItsContentType() throws IOException {
    String part = "--b\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n";
    String form = part.formatted("steps", 10) + part.formatted("grid", LARGE) + "--b--\r\n";
    String headers = "'multiValueHeaders':{'content-type':['multipart/form-data; boundary=b']}";
    assertThat(body(call("'httpMethod':'POST','path':'/solve'," + headers, form)))
        .startsWith("{\"part1\":204,");
  }

  @ParameterizedTest
  @CsvSource({"/solve, unknown-option", "/trace, bad-option"})
  void aBackwardRangeMattersOnlyToATrace(String path, String code) throws IOException {
    String query = "'queryStringParameters':{'from':'5','to':'4'}";
    assertThat(body(call("'httpMethod':'POST','path':'" + path + "'," + query, LARGE)))
        .contains("\"code\":\"" + code);
  }

  @ParameterizedTest
  @CsvSource({
    // version, stage, path, resource, proxy, what answers
    "'',  prod,  /octopus/trace,    /{proxy+},   trace,   frames",
    "'',  prod,  /v1/octopus/trace/, /{proxy+},  trace,   frames",
    "'',  prod,  /v1/trace,         /trace,      '',      frames",
    "'',  prod,  /trace,            /,           '',      part1",
    "'',  prod,  /trace/solve,      /{proxy+},   solve,   part1",
    "'',  prod,  /octopus/a/solve,  /{proxy+},   a/solve, not-found",
    "'',  prod,  /retrace,          /{proxy+},   trace,   not-found",
    "'',  prod,  /trace,            /my/path,    /solve,  frames",
    "'',  prod,  /prod/trace,       '',          '',      frames",
    "'',  trace, /trace,            '',          '',      frames",
    "'',  trace, /trace/,           '',          '',      frames",
    "'',  trace, /trace/solve,      '',          '',      part1",
    "1.0, trace, /trace,            $default,    '',      part1",
    "1.0, prod,  /octopus/trace,    /{proxy+},   trace,   frames",
    "2.0, prod,  /prod/trace/,      '',          '',      frames",
    "2.0, trace, /trace,            '',          '',      part1",
    "2.0, t,     /trace,            '',          '',      frames",
    "2.0, prod,  /prod/api/trace,   '',          trace,   frames"
  })
  void aStageOrABasePathChangesNothing(
      String version, String stage, String path, String resource, String proxy, String expected)
      throws IOException {
    String members =
        version.equals("2.0")
            ? "'requestContext':{'stage':'%s','http':{'method':'POST'}},'rawPath':'%s'"
            : "'requestContext':{'stage':'%s'},'httpMethod':'POST','path':'%s'";
    members += ",'version':'%s','resource':'%s','pathParameters':%s";
    String parameters = proxy.isEmpty() ? "null" : "{'proxy':'" + proxy + "'}";
    assertThat(body(call(members.formatted(stage, path, version, resource, parameters), LARGE)))
        .contains('"' + expected + '"');
  }

  /** A REST API sends base64 for its {@code binaryMediaTypes}, and decodes the rest as UTF-8. */
  @Test
  void aUtf16FileIsSolvedIfARestApiSendsItAsBinaryAndIsRefusedOtherwise() throws IOException {
    String members = "'httpMethod':'POST','path':'/solve','isBase64Encoded':";
    byte[] file = LARGE.getBytes(UTF_16);
    assertThat(body(call(members + true, Base64.getEncoder().encodeToString(file))))
        .startsWith("{\"part1\":1656,");
    assertThat(body(call(members + false, new String(file, UTF_8)))).contains("bad-grid");
  }

  @Test
  void isBase64EncodedMayBeTextInAnyLetterCase() throws IOException {
    String members = "'httpMethod':'POST','path':'/solve','isBase64Encoded':";
    assertThat(body(call(members + "'True'", "MQ=="))).contains("synchronized");
    assertThat(body(call(members + "'False'", "1"))).contains("synchronized");
  }

  @Test
  void headerNamesHaveNoCase() throws IOException {
    assertThat(body(call("'httpMethod':'POST','path':'/trace','headers':{'aCCept':'text/*'}", "1")))
        .startsWith("Before any steps:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'%%%','isBase64Encoded':true | base64",
        "'MQ==','isBase64Encoded':'yes' | isBase64Encoded is 'yes'",
        "{'grid':'1'} | not a string",
        "['12','34'] | not a string",
        "5 | not a string"
      })
  void aBodyThatNoFrontDoorSendsIsTheCallersFault(String body, String cause) throws IOException {
    assertThat(body(call("'httpMethod':'POST','path':'/','body':" + body)))
        .contains("bad-request", cause);
  }

  @Test
  void aLoadBalancerInMultiValueModeGetsListsOfHeadersForARefusalToo() throws IOException {
    String members = BALANCER + "'path':'/trace','multiValueHeaders':{'accept':['a/b','text/*']}";
    JsonObject reply = call(members, "1");
    assertThat(reply.keySet()).doesNotContain("headers");
    assertThat(reply.get("multiValueHeaders").toString())
        .contains("\"Content-Type\":[\"text/plain; charset=utf-8\"]");
    assertThat(call(members + ",'body':[]").get("multiValueHeaders").toString())
        .contains("[\"application/problem+json\"]");
    assertThat(body(call(members + ",'multiValueQueryStringParameters':{'to':['1','2']}", "1")))
        .contains("bad-option");
  }

  @Test
  void aTraceThroughALoadBalancerIsHeldToItsMegabyte() throws IOException {
    String members = BALANCER + "'path':'/trace','queryStringParameters':{'to':'%s'}";
    Matcher range =
        Pattern.compile("to=(\\d+)").matcher(body(call(members.formatted(9999), LARGE)));
    assertThat(range.find()).isTrue();
    assertThat(call(members.formatted(range.group(1)), LARGE).toString())
        .startsWith("{\"statusCode\":200")
        .hasSizeBetween(800_000, 1_000_000);
    assertThat(body(call(members.formatted(0), ("1".repeat(1000) + "\n").repeat(1000))))
        .contains("too-large", "one step");
  }
}

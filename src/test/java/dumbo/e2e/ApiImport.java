package dumbo.e2e;

import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Imports the OpenAPI body of the deployed stack's API into MiniStack's gateway. CloudFormation
 * does that on AWS, but MiniStack leaves the API without routes. The routes, their authorization
 * and their integrations all come from the stack's own processed template and parameters.
 */
final class ApiImport {
  private final MiniStack emulator;
  private final String apiId;

  ApiImport(MiniStack emulator) throws Exception {
    this.emulator = emulator;
    apiId = physicalId("Api");
  }

  /** The API's address on the emulator. */
  String url() {
    return emulator.url + "/_aws/execute-api/" + apiId + "/$default";
  }

  /** Replaces the API's routes with those of the stack as it is now. */
  void run() throws Exception {
    for (JsonElement route : gateway("get-routes").getAsJsonArray("Items")) {
      gateway("delete-route", "--route-id", text(route, "RouteId"));
    }
    Stack stack = deployedStack();
    for (var path : stack.get("Api", "Body.paths").getAsJsonObject().entrySet()) {
      for (var operation : path.getValue().getAsJsonObject().entrySet()) {
        String method = operation.getKey().replace("x-amazon-apigateway-any-method", "any");
        addRoute(
            method.toUpperCase(Locale.ROOT) + " " + path.getKey(),
            operation.getValue().getAsJsonObject());
      }
    }
  }

  private void addRoute(String routeKey, JsonObject operation) throws Exception {
    JsonElement integration = operation.get("x-amazon-apigateway-integration");
    assertThat(integration).as("the integration of " + routeKey).isNotNull();
    String function = text(integration, "uri").replaceAll(".*\\$\\{(\\w+)\\.Arn}.*", "$1");
    JsonObject described = aws("lambda", "get-function", "--function-name", physicalId(function));
    JsonObject created =
        gateway(
            "create-integration",
            "--integration-type",
            text(integration, "type").toUpperCase(Locale.ROOT),
            "--payload-format-version",
            text(integration, "payloadFormatVersion"),
            "--integration-uri",
            text(described.get("Configuration"), "FunctionArn"));
    boolean needsSignature =
        operation.get("security") instanceof JsonArray schemes
            && schemes.contains(json("{AWS_IAM: []}"));
    gateway(
        "create-route",
        "--route-key",
        routeKey,
        "--authorization-type",
        needsSignature ? "AWS_IAM" : "NONE",
        "--target",
        "integrations/" + text(created, "IntegrationId"));
  }

  private Stack deployedStack() throws Exception {
    JsonObject described =
        cloudFormation("describe-stacks").getAsJsonArray("Stacks").get(0).getAsJsonObject();
    Map<String, String> parameters = new HashMap<>();
    for (JsonElement parameter : described.getAsJsonArray("Parameters")) {
      parameters.put(text(parameter, "ParameterKey"), text(parameter, "ParameterValue"));
    }
    JsonObject template = cloudFormation("get-template", "--template-stage", "Processed");
    return new Stack(template.get("TemplateBody").toString(), parameters);
  }

  private String physicalId(String resource) throws Exception {
    JsonObject reply = cloudFormation("describe-stack-resource", "--logical-resource-id", resource);
    return text(reply.get("StackResourceDetail"), "PhysicalResourceId");
  }

  private JsonObject cloudFormation(String... words) throws Exception {
    return aws("cloudformation", List.of(words), "--stack-name", "dumbo");
  }

  private JsonObject gateway(String... words) throws Exception {
    return aws("apigatewayv2", List.of(words), "--api-id", apiId);
  }

  private JsonObject aws(Object... words) throws Exception {
    Object[] command = Stream.concat(Stream.of("aws"), Stream.of(words)).toArray();
    String reply = new Tool(emulator.clients, command).finish(0).out();
    return json(reply.isBlank() ? "{}" : reply);
  }

  private static String text(JsonElement object, String member) {
    return object.getAsJsonObject().get(member).getAsString();
  }
}

package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/**
 * The template as SAM expands it, with parameters and conditions applied. A reference to a resource
 * becomes text such as {@code ${Results.Arn}}.
 */
final class Stack {
  final JsonObject template;
  final JsonObject resources;
  private final Map<String, String> parameters = new HashMap<>();

  Stack(String expanded, Map<String, String> overrides) {
    template = new Gson().toJsonTree(new Yaml().load(expanded)).getAsJsonObject();
    template
        .getAsJsonObject("Parameters")
        .asMap()
        .forEach(
            (name, it) -> parameters.put(name, it.getAsJsonObject().get("Default").getAsString()));
    parameters.putAll(overrides);
    parameters.put("AWS::StackId", "arn:aws:cloudformation:us-east-1:1:stack/Odd-NAME/uuid");
    parameters.put("AWS::Partition", "aws");
    parameters.put("AWS::Region", "us-east-1");
    resources = resolve(template.get("Resources")).getAsJsonObject();
    resources
        .entrySet()
        .removeIf(
            it ->
                it.getValue().getAsJsonObject().get("Condition") instanceof JsonPrimitive name
                    && !holds(name));
  }

  /** SAM shows the expansion only in its debug output. */
  static String expand(Object template) throws Exception {
    String log = new Tool(Map.of(), "sam", "validate", "--debug", "-t", template).finish(0).err();
    String[] parts = log.split("Translated template is:\n|\n\\d{4}-\\d\\d-\\d\\d ", -1);
    List<String> templates =
        List.of(parts).stream().filter(part -> part.startsWith("AWSTemplate")).toList();
    assertThat(templates).hasSize(1);
    return templates.get(0);
  }

  /** A resource's property, by a path with dots; null if there is none. */
  JsonElement get(String resource, String path) {
    JsonElement found = resources.getAsJsonObject(resource).get("Properties");
    for (String name : path.split("\\.", -1)) {
      found =
          found instanceof JsonArray array
              ? array.get(Integer.parseInt(name))
              : found.getAsJsonObject().get(name);
    }
    return found;
  }

  String text(String resource, String path) {
    return get(resource, path).getAsString();
  }

  List<String> ofType(String type) {
    return resources.keySet().stream()
        .filter(name -> resources.getAsJsonObject(name).get("Type").getAsString().equals(type))
        .toList();
  }

  private boolean holds(JsonElement condition) {
    return resolve(template.getAsJsonObject("Conditions").get(condition.getAsString()))
        .getAsBoolean();
  }

  private JsonElement resolve(JsonElement element) {
    if (element instanceof JsonArray array) {
      JsonArray resolved = new JsonArray();
      array.forEach(item -> resolved.add(resolve(item)));
      return resolved;
    }
    if (!(element instanceof JsonObject object)) {
      return element;
    }
    JsonObject resolved = new JsonObject();
    for (String name : object.keySet()) {
      JsonElement value = resolve(object.get(name));
      if (name.equals("Ref") || name.startsWith("Fn::")) {
        return apply(name, value);
      }
      if (value instanceof JsonArray list) {
        list.asList().removeIf(JsonElement::isJsonNull);
      }
      if (!value.isJsonNull()) {
        resolved.add(name, value);
      }
    }
    return resolved;
  }

  private JsonElement apply(String function, JsonElement argument) {
    List<JsonElement> args =
        argument instanceof JsonArray array ? array.asList() : List.of(argument);
    return switch (function) {
      case "Ref" ->
          argument.getAsString().equals("AWS::NoValue")
              ? JsonNull.INSTANCE
              : substitute("${" + argument.getAsString() + "}", new JsonObject());
      case "Fn::GetAtt" ->
          new JsonPrimitive(
              "${" + String.join(".", args.stream().map(JsonElement::getAsString).toList()) + "}");
      case "Fn::Sub" ->
          substitute(
              args.get(0).getAsString(),
              args.size() > 1 ? args.get(1).getAsJsonObject() : new JsonObject());
      case "Fn::If" -> args.get(holds(args.get(0)) ? 1 : 2);
      case "Fn::Equals" -> new JsonPrimitive(args.get(0).equals(args.get(1)));
      case "Fn::Not" -> new JsonPrimitive(!args.get(0).getAsBoolean());
      case "Fn::Split" ->
          new Gson().toJsonTree(args.get(1).getAsString().split(args.get(0).getAsString(), -1));
      case "Fn::Select" -> args.get(1).getAsJsonArray().get(args.get(0).getAsInt());
      default -> throw new AssertionError("Not modelled: " + function);
    };
  }

  private JsonElement substitute(String text, JsonObject variables) {
    Map<String, String> values = new HashMap<>(parameters);
    variables.asMap().forEach((name, value) -> values.put(name, value.getAsString()));
    for (Map.Entry<String, String> value : values.entrySet()) {
      text = text.replace("${" + value.getKey() + "}", value.getValue());
    }
    return new JsonPrimitive(text);
  }
}

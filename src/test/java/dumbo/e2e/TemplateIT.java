package dumbo.e2e;

import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateIT {
  private static final String ALARM = "AWS::CloudWatch::Alarm";
  private static final String KEY = "arn:aws:kms:us-east-1:123456789012:key/1-a";
  private static final Map<String, String> EVERYTHING =
      Map.of(
          "AlarmEmail", "ops@example.com",
          "AllowedOrigins", "*",
          "WatchedBucket", "old",
          "WatchedPrefix", "grids/",
          "WatchedKeyArn", KEY);

  private static String expanded;
  private final Stack usual = new Stack(expanded, Map.of());

  @BeforeAll
  static void expand() throws Exception {
    expanded = Stack.expand("template.yaml");
  }

  @Test
  void theLinterPasses() throws Exception {
    assertThat(Tool.run("sam", "validate", "--lint")).contains("is a valid SAM Template");
  }

  /** Deployed stacks and scripts depend on these. More may be added; none may go. */
  @Test
  void releasedNamesStay() {
    assertThat(usual.template.getAsJsonObject("Parameters").keySet())
        .contains(
            "Access",
            "MemorySize",
            "HttpTimeout",
            "UploadTimeout",
            "RequestsPerSecond",
            "ReservedConcurrency",
            "AlarmEmail",
            "AllowedOrigins",
            "Architecture",
            "WatchedBucket",
            "WatchedPrefix",
            "WatchedKeyArn");
    assertThat(usual.template.getAsJsonObject("Outputs").keySet())
        .contains(
            "ApiUrl",
            "UploadsBucket",
            "ResultsBucket",
            "FailureQueueUrl",
            "UploadFunctionArn",
            "BackfillRoleArn");
    assertThat(usual.template.getAsJsonObject("Resources").keySet())
        .contains(
            "Api",
            "HttpFunction",
            "HttpRole",
            "HttpLogs",
            "UploadFunction",
            "UploadRole",
            "UploadLogs")
        .contains("Uploads", "Results", "UploadsPolicy", "ResultsPolicy", "FailureQueue")
        .contains("AlarmTopic", "FailureQueueAlarm", "ApiErrorAlarm")
        .contains("BacklogAlarm", "DroppedEventAlarm", "LostEventAlarm", "LostWatchedEventAlarm")
        .contains("WatchedRule", "WatchedPermission", "FailureQueuePolicy", "BackfillRole");
  }

  @Test
  void bothFunctionsFitAnAccountThatAllowsOnly512Megabytes() {
    Stack small = new Stack(expanded, Map.of("MemorySize", "512"));
    for (String function : List.of("HttpFunction", "UploadFunction")) {
      assertThat(usual.get(function, "MemorySize").getAsInt()).isEqualTo(1769);
      assertThat(small.get(function, "MemorySize").getAsInt()).isEqualTo(512);
    }
  }

  @Test
  void everyOperationNeedsIamUnlessAccessIsPublic() {
    assertThat(operations(usual, "security")).hasSize(2).containsOnly("[{\"AWS_IAM\":[]}]");
    assertThat(
            usual.text(
                "Api", "Body.components.securitySchemes.AWS_IAM.x-amazon-apigateway-authtype"))
        .isEqualTo("awsSigv4");
    assertThat(operations(new Stack(expanded, Map.of("Access", "public")), "security"))
        .containsOnly("[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"iam", "public"})
  void theEndpointIsThrottledAndOutlastsItsFunction(String access) {
    Stack stack = new Stack(expanded, Map.of("Access", access));
    assertThat(stack.get(stack.ofType("AWS::ApiGatewayV2::Stage").get(0), "DefaultRouteSettings"))
        .hasToString("{\"ThrottlingRateLimit\":\"5\",\"ThrottlingBurstLimit\":20}");
    assertThat(operations(stack, "x-amazon-apigateway-integration"))
        .allMatch(
            it -> it.contains("${HttpFunction.Arn}") && it.contains("\"timeoutInMillis\":29000"));
    JsonObject timeout =
        stack.template.getAsJsonObject("Parameters").getAsJsonObject("HttpTimeout");
    assertThat(timeout.get("MaxValue").getAsInt()).isLessThan(29);
  }

  /** Every route can use the whole timeout, and one of them can also send the largest trace. */
  @Test
  void theManualsWorstBillCountsTheThrottleOnceForEachRoute() throws Exception {
    String stage = usual.ofType("AWS::ApiGatewayV2::Stage").get(0);
    double requestsADay =
        usual.get(stage, "DefaultRouteSettings.ThrottlingRateLimit").getAsDouble() * 86_400;
    double gigabytes = usual.get("HttpFunction", "MemorySize").getAsDouble() / 1024;
    double time = usual.get("HttpFunction", "Timeout").getAsDouble() * gigabytes * 0.0000166667;
    double bodyCallAndLog = (8 * 1.00 + 0.20 + 0.35) / 1e6;
    double trace = 6.0 / 1024 * 0.09;
    int routes = operations(usual, "security").size();
    int preflightRoutes = operations(new Stack(expanded, EVERYTHING), "security").size() - routes;

    long worst = Math.round(requestsADay * (routes * (time + bodyCallAndLog) + trace));
    long preflights = Math.round(requestsADay * preflightRoutes * 20 * 1.00 / 1e6);

    assertThat(Files.readString(Path.of("docs/cost.md")))
        .contains("**$" + worst + " a day**", "up to $" + preflights + " a day");
  }

  @ParameterizedTest
  @ValueSource(strings = {"iam", "public"})
  void eachFunctionHasOneCallerAndOnlyTheRightsItNeeds(String access) {
    Stack stack = new Stack(expanded, Map.of("Access", access));
    assertThat(stack.ofType("AWS::Lambda::Permission"))
        .map(name -> stack.text(name, "Principal") + " " + stack.text(name, "FunctionName"))
        .containsOnly(
            "apigateway.amazonaws.com ${HttpFunction}", "s3.amazonaws.com ${UploadFunction}");
    assertThat(rights(stack, "HttpFunction"))
        .containsOnly("logs:CreateLogStream ${HttpLogs.Arn}", "logs:PutLogEvents ${HttpLogs.Arn}");
    String uploads = "arn:aws:s3:::" + stack.text("Uploads", "BucketName");
    assertThat(rights(stack, "UploadFunction"))
        .containsOnly(
            "s3:GetObject " + uploads + "/*",
            "s3:ListBucket " + uploads,
            "s3:GetObject ${Results.Arn}/*",
            "s3:ListBucket ${Results.Arn}",
            "s3:PutObject ${Results.Arn}/*",
            "sqs:SendMessage ${FailureQueue.Arn}",
            "logs:CreateLogStream ${UploadLogs.Arn}",
            "logs:PutLogEvents ${UploadLogs.Arn}");
  }

  @Test
  void namedOriginsOpenThePreflightAndNothingElse() {
    assertThat(usual.get("Api", "Body.x-amazon-apigateway-cors")).isNull();
    // The template was expanded with no origins. An update that changes only a parameter, as in
    // the console, reuses that expansion, so it must still refer to the parameter.
    Stack open = new Stack(expanded, Map.of("AllowedOrigins", "https://a,http://b"));
    assertThat(open.get("Api", "Body.x-amazon-apigateway-cors").toString())
        .contains("\"allowOrigins\":[\"https://a\",\"http://b\"]", "\"POST\"", "\"content-type\"")
        .contains("\"authorization\"", "\"x-amz-date\"", "\"x-amz-security-token\"");
    assertThat(operations(open, "security")).hasSize(4);
    for (String path : List.of("Body.paths./.", "Body.paths./{proxy+}.")) {
      String any = path + "x-amazon-apigateway-any-method";
      assertThat(open.get("Api", any + ".security")).hasToString("[{\"AWS_IAM\":[]}]");
      JsonObject unsigned = open.get("Api", any).getAsJsonObject().deepCopy();
      unsigned.add("security", new JsonArray());
      assertThat(open.get("Api", path + "options")).isEqualTo(unsigned);
    }
    assertThat(open.text("Api", "Body.paths./{proxy+}.options.parameters.0.schema.type"))
        .isEqualTo("string");
  }

  @Test
  void aWatchedBucketAddsARuleThatCallsTheFunctionOrTheQueue() {
    Stack watched = new Stack(expanded, Map.of("WatchedBucket", "old"));
    assertThat(added(usual.resources.keySet(), watched.resources.keySet()))
        .containsOnly(
            "WatchedRule",
            "WatchedPermission",
            "FailureQueuePolicy",
            "BackfillRole",
            "LostWatchedEventAlarm");
    assertThat(watched.get("WatchedRule", "EventPattern"))
        .isEqualTo(
            json(
                "{source:['aws.s3'],detail-type:['Object Created'],detail:{bucket:{name:[old]}}}"));
    assertThat(new Stack(expanded, EVERYTHING).get("WatchedRule", "EventPattern.detail.object"))
        .isEqualTo(json("{key:[{prefix:'grids/'}]}"));
    assertThat(watched.text("WatchedRule", "Targets.0.Arn")).isEqualTo("${UploadFunction.Arn}");
    assertThat(watched.text("WatchedRule", "Targets.0.DeadLetterConfig.Arn"))
        .isEqualTo("${FailureQueue.Arn}");
    assertThat(watched.text("WatchedPermission", "Principal")).isEqualTo("events.amazonaws.com");
    assertThat(watched.text("WatchedPermission", "SourceArn")).isEqualTo("${WatchedRule.Arn}");
    assertThat(watched.get("FailureQueuePolicy", "PolicyDocument.Statement").toString())
        .contains("events.amazonaws.com", "sqs:SendMessage", "SourceArn\":\"${WatchedRule.Arn}");
    assertThat(watched.text("UploadFunction", "Environment.Variables.WATCHED_BUCKET"))
        .isEqualTo("old");
  }

  @Test
  void theFunctionMayReadOnlyTheWatchedPrefixAndDecryptOnlyWithItsKey() {
    assertThat(addedRights(Map.of("WatchedPrefix", "grids/", "WatchedKeyArn", KEY))).isEmpty();
    assertThat(addedRights(Map.of("WatchedBucket", "old")))
        .containsOnly("s3:GetObject arn:aws:s3:::old/*", "s3:ListBucket arn:aws:s3:::old");
    assertThat(addedRights(EVERYTHING))
        .containsOnly(
            "s3:GetObject arn:aws:s3:::old/grids/*",
            "s3:ListBucket arn:aws:s3:::old",
            "kms:Decrypt " + KEY);
    assertThat(rights(new Stack(expanded, EVERYTHING), "HttpFunction"))
        .isEqualTo(rights(usual, "HttpFunction"));
  }

  @Test
  void aBackfillMayListCallAndReport() {
    Stack stack = new Stack(expanded, EVERYTHING);
    assertThat(stack.text("BackfillRole", "AssumeRolePolicyDocument.Statement.0.Principal.Service"))
        .isEqualTo("batchoperations.s3.amazonaws.com");
    assertThat(rightsOfRole(stack, "BackfillRole"))
        .containsOnly(
            "lambda:InvokeFunction ${UploadFunction.Arn}",
            "s3:PutInventoryConfiguration arn:aws:s3:::old",
            "s3:PutObject ${Results.Arn}/backfill-reports/*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AllowedOrigins | https://a.example,http://localhost:3000 | https://a.example/",
        "AllowedOrigins | * | https://a.example, https://b.example",
        "WatchedBucket | my.old-bucket | s3://old",
        "WatchedPrefix | Zoë's grids/ | grids/*",
        "WatchedKeyArn | " + KEY + " | arn:aws:kms:us-east-1:123456789012:alias/a"
      })
  void aValueThatWouldNotWorkIsRefusedAtOnce(String name, String right, String wrong) {
    JsonObject parameter = usual.template.getAsJsonObject("Parameters").getAsJsonObject(name);
    String pattern = parameter.get("AllowedPattern").getAsString();
    assertThat(List.of(right, "")).allMatch(value -> value.matches(pattern));
    assertThat(wrong).doesNotMatch(pattern);
  }

  @Test
  void theResourcesCanBeCreatedInSomeOrder() {
    Stack stack = new Stack(expanded, EVERYTHING);
    assertThat(stuck(usual)).isEmpty();
    assertThat(stuck(stack)).isEmpty();

    stack
        .get("UploadFunction", "Environment.Variables")
        .getAsJsonObject()
        .addProperty("X", "${Uploads}");
    assertThat(stuck(stack)).as("the check finds a cycle that is put in").contains("Uploads");
  }

  @Test
  void bucketsArePrivateEncryptedAndTlsOnly() {
    assertThat(usual.ofType("AWS::S3::Bucket")).containsOnly("Uploads", "Results");
    for (String bucket : usual.ofType("AWS::S3::Bucket")) {
      assertThat(usual.text(bucket, "BucketName")).matches("[a-z-]{1,27}uuid");
      assertThat(
              usual
                  .get(bucket, "PublicAccessBlockConfiguration")
                  .getAsJsonObject()
                  .asMap()
                  .values())
          .hasSize(4)
          .allMatch(JsonElement::getAsBoolean);
      assertThat(usual.get(bucket, "BucketEncryption").toString()).contains("AES256");
      assertThat(usual.text(bucket + "Policy", "Bucket")).isEqualTo("${" + bucket + "}");
      assertThat(usual.get(bucket + "Policy", "PolicyDocument.Statement").toString())
          .contains("\"Deny\"", "${" + bucket + ".Arn}/*", "\"aws:SecureTransport\":\"false\"")
          .doesNotContain("Allow");
    }
    assertThat(usual.get("Uploads", "NotificationConfiguration").toString())
        .contains("s3:ObjectCreated:*", "${UploadFunction.Arn}");
    assertThat(usual.get("Results", "NotificationConfiguration")).isNull();
  }

  @Test
  void failuresAreKeptAndAlarmedAndLogsExpire() {
    assertThat(usual.text("UploadFunction", "DeadLetterConfig.TargetArn"))
        .isEqualTo("${FailureQueue.Arn}");
    assertThat(usual.get("FailureQueue", "MessageRetentionPeriod").getAsInt())
        .isEqualTo(14 * 86400);
    Stack mailed = new Stack(expanded, EVERYTHING);
    assertThat(mailed.text("AlarmTopic", "Subscription.0.Endpoint")).isEqualTo("ops@example.com");
    assertThat(usual.resources.keySet()).doesNotContain("AlarmTopic");
    assertThat(usual.ofType(ALARM)).allMatch(alarm -> usual.get(alarm, "AlarmActions") == null);
    assertThat(mailed.ofType(ALARM))
        .allMatch(alarm -> mailed.text(alarm, "AlarmActions.0").equals("${AlarmTopic}"))
        .map(it -> mailed.text(it, "MetricName") + " " + mailed.text(it, "Dimensions.0.Value"))
        .containsOnly(
            "ApproximateNumberOfMessagesVisible ${FailureQueue.QueueName}",
            "AsyncEventAge ${UploadFunction}",
            "AsyncEventsDropped ${UploadFunction}",
            "DeadLetterErrors ${UploadFunction}",
            "InvocationsFailedToBeSentToDlq ${WatchedRule}",
            "5xx ${Api}");
    for (String kind : List.of("Http", "Upload")) {
      assertThat(usual.text(kind + "Function", "LoggingConfig.LogGroup"))
          .isEqualTo("${" + kind + "Logs}");
      assertThat(usual.get(kind + "Logs", "RetentionInDays").getAsInt()).isEqualTo(30);
    }
  }

  @Test
  void theManualGivesEachAlarmItsNextStep() throws Exception {
    String manual = Files.readString(Path.of("docs/deploy.md"));
    for (String alarm : new Stack(expanded, EVERYTHING).ofType(ALARM)) {
      assertThat(manual).containsPattern("\\| `" + alarm + "` \\| [^|]+ \\| [^|]+ \\|");
    }
  }

  @Test
  void concurrencyIsReservedOnlyOnRequest() {
    Stack reserved = new Stack(expanded, Map.of("ReservedConcurrency", "3"));
    for (String function : List.of("HttpFunction", "UploadFunction")) {
      assertThat(usual.get(function, "ReservedConcurrentExecutions")).isNull();
      assertThat(reserved.text(function, "ReservedConcurrentExecutions")).isEqualTo("3");
    }
  }

  @Test
  void bothFunctionsNameTheHandlerAsTheEmulatorAndTheBenchmarksDo() {
    assertThat(List.of("HttpFunction", "UploadFunction"))
        .map(function -> usual.text(function, "Handler"))
        .containsOnly(Artifact.HANDLER);
  }

  @Test
  void bothFunctionsRunOnTheChosenArchitecture() {
    Stack arm = new Stack(expanded, Map.of("Architecture", "arm64"));
    for (String function : List.of("HttpFunction", "UploadFunction")) {
      assertThat(usual.get(function, "Architectures")).hasToString("[\"x86_64\"]");
      assertThat(arm.get(function, "Architectures")).hasToString("[\"arm64\"]");
    }
  }

  private static List<String> operations(Stack stack, String member) {
    return stack.get("Api", "Body.paths").getAsJsonObject().asMap().values().stream()
        .flatMap(path -> path.getAsJsonObject().asMap().values().stream())
        .map(operation -> String.valueOf(operation.getAsJsonObject().get(member)))
        .toList();
  }

  private static List<String> added(Collection<String> before, Collection<String> after) {
    return after.stream().filter(each -> !before.contains(each)).toList();
  }

  private List<String> addedRights(Map<String, String> parameters) {
    return added(
        rights(usual, "UploadFunction"), rights(new Stack(expanded, parameters), "UploadFunction"));
  }

  private static List<String> rights(Stack stack, String function) {
    return rightsOfRole(stack, stack.text(function, "Role").replaceAll("\\$\\{|\\.Arn}", ""));
  }

  private static List<String> rightsOfRole(Stack stack, String role) {
    assertThat(stack.get(role, "ManagedPolicyArns")).isNull();
    List<String> rights = new ArrayList<>();
    for (int i = 0; i < stack.get(role, "Policies").getAsJsonArray().size(); i++) {
      for (JsonElement each :
          stack.get(role, "Policies." + i + ".PolicyDocument.Statement").getAsJsonArray()) {
        JsonElement actions = each.getAsJsonObject().get("Action");
        for (JsonElement action :
            actions instanceof JsonArray all ? all.asList() : List.of(actions)) {
          rights.add(
              action.getAsString() + " " + each.getAsJsonObject().get("Resource").getAsString());
        }
      }
    }
    return rights;
  }

  /** The resources that are left once all that wait for no other have been taken away. */
  private static Set<String> stuck(Stack stack) {
    Set<String> left = new HashSet<>(stack.resources.keySet());
    for (int round = left.size(); round > 0; round--) {
      List<String> waiting = List.copyOf(left);
      left.removeIf(name -> waiting.stream().noneMatch(other -> needs(stack, name, other)));
    }
    return left;
  }

  private static boolean needs(Stack stack, String name, String other) {
    JsonObject resource = stack.resources.getAsJsonObject(name);
    return Pattern.compile("\\$\\{" + other + "[.}]").matcher(resource.toString()).find()
        || String.valueOf(resource.get("DependsOn")).contains('"' + other + '"');
  }
}

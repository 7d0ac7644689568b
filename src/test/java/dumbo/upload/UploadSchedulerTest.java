package dumbo.upload;

import static dumbo.Examples.LARGE;
import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dumbo.Examples;
import dumbo.api.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Time here is work: a millisecond passes whenever a search looks at the clock. */
class UploadSchedulerTest {
  /** Is far from settled at step 300, so its search uses all the steps that it is allowed. */
  private static final String SLOW =
      String.join("\\n", Examples.random(new Random(1), 300, 300, 1, 8).lines());

  private static final String ENDLESS = slow(1_000_000_000);

  private long nanos;
  @TempDir Path root;

  private static String slow(int maxSteps) {
    return "{\"maxSteps\":" + maxSteps + ",\"grid\":\"" + SLOW + "\"}";
  }

  private long clock() {
    boolean searching =
        StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(it -> it.getClassName().startsWith("dumbo.engine.")));
    nanos += searching ? 1_000_000 : 0;
    return nanos;
  }

  /** Uploads each content under its index, and handles one event for them all. */
  private List<UploadOutcome> handle(long millis, List<String> contents) throws IOException {
    Path uploads = Files.createDirectories(root.resolve("uploads"));
    List<ObjectEvent> objectEvents = new ArrayList<>();
    for (int i = 0; i < contents.size(); i++) {
      Files.writeString(uploads.resolve("" + i), contents.get(i));
      objectEvents.add(new ObjectEvent("uploads", "" + i, ObjectEvent.Kind.CREATED));
    }
    nanos = 0;
    var settings =
        Map.of(
            "RESULTS_BUCKET",
            "results",
            "LOCAL_BUCKETS",
            "" + root,
            "LOCAL_RESULTS",
            root + "/out");
    return new UploadScheduler(settings)
        .handle(objectEvents, Deadline.in(millis, this::clock)).stream()
            .map(UploadScheduler.Handled::outcome)
            .toList();
  }

  private long need(String content) throws IOException {
    handle(1_000_000, List.of(content));
    Files.delete(file(0));
    return nanos / 1_000_000;
  }

  private Path file(int index) {
    return root.resolve("out/results/" + index + ".json");
  }

  private JsonObject searched(int index) throws IOException {
    return json(Files.readString(file(index))).getAsJsonObject("searched");
  }

  private String stoppedBy(int index) throws IOException {
    return searched(index).get("stoppedBy").getAsString();
  }

  @Test
  void aLargeUploadAmongManySmallOnesGetsTheTimeThatItNeeds() throws IOException {
    long need = need(slow(300));
    List<String> contents = new ArrayList<>(Collections.nCopies(201, LARGE));
    contents.set(0, slow(300));
    assertThat(handle(2 * need, contents))
        .hasSize(201)
        .hasOnlyElementsOfType(UploadOutcome.Written.class);
    assertThat(stoppedBy(0)).isEqualTo("maxSteps");
    IntStream.range(1, 201).forEach(i -> assertThat(file(i)).content().contains("\"part2\":195"));
  }

  @Test
  void anUploadThatWasCutShortGetsWhatTheOthersLeave() throws IOException {
    long need = need(slow(600));
    List<String> contents = new ArrayList<>(Collections.nCopies(6, slow(120)));
    contents.set(0, slow(600));
    handle(5 * need, contents);
    for (int i = 0; i < contents.size(); i++) {
      assertThat(stoppedBy(i)).isEqualTo("maxSteps");
    }
  }

  @Test
  void uploadsThatNoTimeWouldSatisfyShareItAndStarveNoOther() throws IOException {
    handle(100, List.of(ENDLESS, ENDLESS, LARGE));
    assertThat(nanos).isBetween(60_000_000L, 100_000_000L);
    long first = searched(0).get("steps").getAsLong();
    assertThat(searched(1).get("steps").getAsLong()).isBetween(first / 2, first * 2);
    assertThat(file(2)).content().contains("\"part2\":195");
  }

  @Test
  void aRecordThatHasNoTimeLeftIsNotStartedAndFailsSoThatItIsRetried() throws IOException {
    List<UploadOutcome> outcomes = handle(4, Collections.nCopies(12, ENDLESS));
    assertThat(outcomes.get(11))
        .isInstanceOfSatisfying(
            UploadOutcome.Failed.class, failed -> assertThat(failed.isTemporary()).isTrue());
    assertThat(nanos).as("less than one search for each record").isLessThan(12_000_000);
  }

  @Test
  void aRepeatThatRunsOutOfTimeReplacesOnlyAResultThatSaysLess() throws IOException {
    long need = need(slow(300));
    handle(need / 2, List.of(slow(300)));
    JsonObject half = searched(0);
    assertThat(handle(need / 4, List.of(slow(300))))
        .hasOnlyElementsOfType(UploadOutcome.Skipped.class);
    assertThat(searched(0)).isEqualTo(half);

    handle(need, List.of(slow(300)));
    assertThat(stoppedBy(0)).isEqualTo("time");
    assertThat(searched(0).get("steps").getAsLong()).isGreaterThan(half.get("steps").getAsLong());
  }

  @Test
  void aResultThatWasCutShortReplacesThatOfAnEarlierUploadOrWhatIsNoResult() throws IOException {
    handle(10, List.of(LARGE));
    handle(10, List.of(ENDLESS));
    assertThat(stoppedBy(0)).isEqualTo("time");
    JsonObject edited = json(Files.readString(file(0)));
    edited.getAsJsonObject("searched").addProperty("steps", "many");
    for (String stored : List.of("", "{\"a", "[1]", "{}", edited.toString())) {
      Files.writeString(file(0), stored);
      assertThat(handle(10, List.of(ENDLESS))).hasOnlyElementsOfType(UploadOutcome.Written.class);
      assertThat(stoppedBy(0)).isEqualTo("time");
    }
  }
}

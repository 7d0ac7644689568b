package dumbo.upload;

import static dumbo.Examples.SEED;
import static dumbo.Examples.bytes;
import static dumbo.Examples.json;
import static org.assertj.core.api.Assertions.assertThat;

import dumbo.Examples;
import dumbo.api.Deadline;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UploadSolverTest {
  // Each is a 1x1 grid, and its own entity tag.
  private static final String A = "9";
  private static final String B = "8";

  /** Never synchronizes, and takes long enough to prove it that the search looks at the clock. */
  private static final String SLOW = Examples.text(Examples.random(new Random(1), 100, 100, 0, 9));

  private static final UploadTimeBudget AMPLE =
      new UploadTimeBudget(Deadline.in(60_000, () -> 0), 1, false);

  /** The call has time, but so many uploads share it that a search gets none. */
  private static final UploadTimeBudget NO_SEARCH_TIME =
      new UploadTimeBudget(Deadline.in(60_000, () -> 0), Integer.MAX_VALUE, false);

  /** One key, whose handlers each run on a thread, and make a call only when told to. */
  private static final class Stage {
    private final Semaphore paused = new Semaphore(0);
    private final List<Call> running = new ArrayList<>();
    private String upload;
    private String result;

    /** Uploads, and starts a handler for the event. */
    Call upload(String content) {
      upload = content;
      return deliver(AMPLE);
    }

    Call deliver(UploadTimeBudget time) {
      Call call = new Call();
      running.add(call);
      new Thread(() -> call.handle(time)).start();
      paused.acquireUninterruptibly();
      return call;
    }

    String described() {
      return json(result).getAsJsonObject("source").get("etag").getAsString();
    }

    final class Call implements ObjectStore {
      private final Semaphore budget = new Semaphore(0);
      private Exception failure;

      private void handle(UploadTimeBudget time) {
        try {
          new UploadSolver(this, "results", "").solve("uploads", "key", time);
        } catch (IOException | RuntimeException e) {
          failure = e;
        }
        running.remove(this);
        paused.release();
      }

      /** Lets the handler make up to this many calls to the store. */
      Call proceed(int calls) {
        for (int i = 0; i < calls && running.contains(this); i++) {
          budget.release();
          paused.acquireUninterruptibly();
        }
        return this;
      }

      Exception finish() {
        return proceed(Integer.MAX_VALUE).failure;
      }

      private void awaitTurn() {
        paused.release();
        budget.acquireUninterruptibly();
      }

      @Override
      public Content read(String bucket, String key, Deadline deadline) {
        awaitTurn();
        String content = bucket.equals("results") ? result : upload;
        return content == null ? null : new Content(bytes(content), content);
      }

      @Override
      public String etag(String bucket, String key, Deadline deadline) {
        awaitTurn();
        return upload;
      }

      @Override
      public boolean write(String bucket, String key, String etag, String json, Deadline deadline) {
        awaitTurn();
        boolean unchanged = Objects.equals(etag, result);
        result = unchanged ? json : result;
        return unchanged;
      }
    }
  }

  @Test
  void aWriteOverTheResultOfAFileThatWasPutBackIsMended() {
    Stage stage = new Stage();
    stage.upload(SLOW).finish();
    Stage.Call middle = stage.upload(B).proceed(3);
    stage.upload = SLOW;
    stage.deliver(NO_SEARCH_TIME).finish();
    middle.proceed(1);
    assertThat(stage.described()).isEqualTo(B);
    assertThat(middle.finish()).isNull();
    assertThat(stage.described()).isEqualTo(SLOW);
  }

  @Test
  void aLongSearchDoesNotReplaceTheResultOfANewerUploadThatIsGone() {
    Stage stage = new Stage();
    Stage.Call slow = stage.upload(A).proceed(1);
    stage.upload(B).finish();
    stage.upload = null;
    assertThat(slow.finish()).isNull();
    assertThat(stage.described()).isEqualTo(B);
  }

  @Property(seed = SEED, tries = 400)
  void theNewestUploadWinsInAnyInterleaving(
      @ForAll @Size(min = 2, max = 5) List<@IntRange(min = 7, max = 9) Integer> uploads,
      @ForAll long schedule) {
    Random random = new Random(schedule);
    Deque<Integer> waiting = new ArrayDeque<>(uploads);
    Stage stage = new Stage();
    int repeats = 2;
    while (!waiting.isEmpty() || !stage.running.isEmpty()) {
      int choice = random.nextInt(stage.running.size() + 2);
      if (choice < stage.running.size()) {
        assertThat(stage.running.get(choice).proceed(1).failure).isNull();
      } else if (!waiting.isEmpty()) {
        stage.upload("" + waiting.remove());
      } else if (repeats-- > 0) {
        stage.deliver(AMPLE);
      }
    }
    int newest = uploads.get(uploads.size() - 1);
    assertThat(json(stage.result).get("part2").getAsInt()).isEqualTo(10 - newest);
  }

  @Test
  void anUploadThatChangesAsTimeRunsOutFailsTheCall() {
    Stage stage = new Stage();
    stage.upload = A;
    AtomicLong nanos = new AtomicLong();
    Stage.Call late =
        stage.deliver(new UploadTimeBudget(Deadline.in(1, nanos::get), 1, false)).proceed(1);
    stage.upload = B;
    nanos.set(1_000_000);
    assertThat(late.finish()).hasMessageContaining("time ran out");
    assertThat(stage.result).isNull();
  }

  @Test
  void aSearchThatRunsOutOfTimeStillWritesWhatItHas() {
    Stage stage = new Stage();
    stage.upload = SLOW;
    assertThat(stage.deliver(NO_SEARCH_TIME).finish()).isNull();
    assertThat(stage.result).contains("\"stoppedBy\":\"time\"");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aRepeatThatRunsOutOfTimeLeavesADecidedResultWheneverThatCame(int callsBefore) {
    Stage stage = new Stage();
    stage.upload = SLOW;
    Stage.Call late = stage.deliver(NO_SEARCH_TIME).proceed(callsBefore);
    assertThat(stage.deliver(AMPLE).finish()).isNull();
    late.finish();
    assertThat(stage.result).contains("\"outcome\":\"never\"");
  }

  @Test
  void aKeyTooLongForItsSuffixIsCutBetweenCharactersAndStaysUnique() {
    assertThat(ResultWriter.resultKey("a".repeat(1019))).isEqualTo("a".repeat(1019) + ".json");
    String key = "a" + "😀".repeat(255);
    String cut = ResultWriter.resultKey(key + "x");
    assertThat(bytes(cut).length).isBetween(1020, 1024);
    assertThat(cut)
        .matches("a(😀)+-[0-9a-f]{64}\\.json")
        .isNotEqualTo(ResultWriter.resultKey(key + "y"));
  }
}

package dumbo.upload;

import dumbo.api.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Handles the uploads of one invocation. It decides which events to skip, divides the time among
 * the rest, and opens the object store that the environment variables name.
 */
public final class UploadScheduler {
  private final Map<String, String> environment;
  private @Nullable UploadSolver solver;

  /** An event, its outcome, and the time that was spent on it. */
  public record Handled(ObjectEvent objectEvent, UploadOutcome outcome, long nanos) {}

  /** The store is not opened until an event needs it. */
  public UploadScheduler(Map<String, String> environment) {
    this.environment = environment;
  }

  /** An event that is being handled, and its outcome so far. */
  private static final class Job {
    final ObjectEvent objectEvent;
    @Nullable UploadOutcome outcome;
    long nanos;

    /** The time that its last search was given, not counting a trial. */
    long searchMillis = Long.MIN_VALUE;

    Job(ObjectEvent objectEvent) {
      this.objectEvent = objectEvent;
    }

    boolean needsMoreTime() {
      return outcome == null
          || (outcome instanceof UploadOutcome.Written last
              && UploadSolver.isCutShort(last.document().result()));
    }
  }

  /**
   * Handles each event, and returns the outcomes in the same order. A failure does not stop the
   * other events.
   *
   * <p>How long an upload needs is known only after trying it. So when there are several, each
   * first gets a short trial, which is enough for the small ones. The rest then share the remaining
   * time. An upload that runs out of time is tried again if the others leave it more time than it
   * had.
   */
  public List<Handled> handle(List<ObjectEvent> objectEvents, Deadline deadline) {
    List<Job> jobs = objectEvents.stream().map(Job::new).toList();
    List<Job> round = jobs;
    for (boolean trial = jobs.size() > 1; !round.isEmpty(); trial = false) {
      List<Job> next = new ArrayList<>();
      for (int i = 0; i < round.size(); i++) {
        Job job = round.get(i);
        UploadTimeBudget budget = new UploadTimeBudget(deadline, round.size() - i, trial);
        long millis = budget.forSearch().millisLeft();
        if (millis > job.searchMillis) {
          if (!trial) {
            job.searchMillis = Math.max(0, millis);
          }
          attempt(job, budget);
          if (job.needsMoreTime()) {
            next.add(job);
          }
        }
      }
      round = next;
    }
    return jobs.stream()
        .map(job -> new Handled(job.objectEvent, Objects.requireNonNull(job.outcome), job.nanos))
        .toList();
  }

  private void attempt(Job job, UploadTimeBudget budget) {
    long began = System.nanoTime();
    UploadOutcome outcome;
    try {
      String reason = reasonToSkip(job.objectEvent);
      if (reason != null) {
        outcome = new UploadOutcome.Skipped(reason);
      } else {
        outcome = solver().solve(job.objectEvent.bucket(), job.objectEvent.key(), budget);
      }
    } catch (IOException | RuntimeException e) {
      outcome = new UploadOutcome.Failed(e);
    }
    // If a later attempt writes nothing, the earlier attempt's document is still the outcome.
    if (job.outcome == null || !(outcome instanceof UploadOutcome.Skipped)) {
      job.outcome = outcome;
    }
    job.nanos += System.nanoTime() - began;
  }

  private @Nullable String reasonToSkip(ObjectEvent objectEvent) throws IOException {
    return switch (objectEvent.kind()) {
      case MALFORMED ->
          throw new PermanentException(
              "An event needs a key that is URL-encoded, with %25 for a percent sign");
      case TEST -> "test event";
      case OTHER -> "not a creation";
      case CREATED -> {
        if (objectEvent.key().endsWith("/")) {
          yield "folder marker";
        }
        yield objectEvent.bucket().equals(setting("RESULTS_BUCKET")) ? "results bucket" : null;
      }
    };
  }

  private synchronized UploadSolver solver() throws IOException {
    if (setting("RESULTS_BUCKET").isBlank()) {
      throw new PermanentException(
          "RESULTS_BUCKET is not set, so this function cannot take uploads");
    }
    if (solver == null) {
      try {
        solver = new UploadSolver(store(), setting("RESULTS_BUCKET"), setting("WATCHED_BUCKET"));
      } catch (RuntimeException badSetting) {
        throw new PermanentException("Cannot open the store: " + badSetting.getMessage());
      }
    }
    return solver;
  }

  private ObjectStore store() {
    String read = setting("LOCAL_BUCKETS");
    String write = setting("LOCAL_RESULTS");
    if (read.isBlank()) {
      return new S3Store(setting("S3_ENDPOINT"));
    }
    return new FolderStore(
        Path.of(read), Path.of(write.isBlank() ? read : write), setting("RESULTS_BUCKET"));
  }

  private String setting(String name) {
    return environment.getOrDefault(name, "");
  }
}

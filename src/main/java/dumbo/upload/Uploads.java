package dumbo.upload;

import dumbo.api.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Handles an event's notices: which to skip, the time for each, and the store that they use. */
public final class Uploads {
  private final Map<String, String> environment;
  private @Nullable Results results;

  /** A notice, its fate, and the time that went into it. */
  public record Handled(Notice notice, Fate fate, long nanos) {}

  /** Opens no store before a notice needs one. */
  public Uploads(Map<String, String> environment) {
    this.environment = environment;
  }

  /** A notice on its way to a fate. */
  private static final class Job {
    final Notice notice;
    @Nullable Fate fate;
    long nanos;

    /** The time that its last search had, a trial aside. */
    long searchMillis = Long.MIN_VALUE;

    Job(Notice notice) {
      this.notice = notice;
    }

    boolean needsMoreTime() {
      return fate == null
          || (fate instanceof Fate.Written last && Results.isCutShort(last.document().result()));
    }
  }

  /**
   * Gives each notice a fate, in order. One that fails does not stop the rest.
   *
   * <p>What an upload needs shows only by trying. So several get a short trial each, which settles
   * the small ones, and the rest then share the time that is left. One that is cut short gets
   * another turn if the others leave it more than it had.
   */
  public List<Handled> handle(List<Notice> notices, Deadline deadline) {
    List<Job> jobs = notices.stream().map(Job::new).toList();
    List<Job> round = jobs;
    for (boolean trial = jobs.size() > 1; !round.isEmpty(); trial = false) {
      List<Job> next = new ArrayList<>();
      for (int i = 0; i < round.size(); i++) {
        Job job = round.get(i);
        Turn turn = new Turn(deadline, round.size() - i, trial);
        long millis = turn.forSearch().millisLeft();
        if (millis > job.searchMillis) {
          job.searchMillis = trial ? job.searchMillis : Math.max(0, millis);
          take(job, turn);
          if (job.needsMoreTime()) {
            next.add(job);
          }
        }
      }
      round = next;
    }
    return jobs.stream()
        .map(job -> new Handled(job.notice, Objects.requireNonNull(job.fate), job.nanos))
        .toList();
  }

  private void take(Job job, Turn turn) {
    long began = System.nanoTime();
    Fate fate;
    try {
      String reason = reasonToSkip(job.notice);
      fate =
          reason != null
              ? new Fate.Skipped(reason)
              : results().solve(job.notice.bucket(), job.notice.key(), turn);
    } catch (IOException | RuntimeException e) {
      fate = new Fate.Failed(e);
    }
    if (job.fate == null || !(fate instanceof Fate.Skipped)) {
      job.fate = fate; // A later turn that writes nothing leaves the earlier one's document.
    }
    job.nanos += System.nanoTime() - began;
  }

  private @Nullable String reasonToSkip(Notice notice) throws IOException {
    return switch (notice.kind()) {
      case GARBLED ->
          throw new LastingFault(
              "An event needs a key that is URL-encoded, with %25 for a percent sign");
      case TEST -> "test event";
      case OTHER -> "not a creation";
      case CREATED -> {
        if (notice.key().endsWith("/")) {
          yield "folder marker";
        }
        yield notice.bucket().equals(setting("RESULTS_BUCKET")) ? "results bucket" : null;
      }
    };
  }

  private synchronized Results results() throws IOException {
    if (setting("RESULTS_BUCKET").isBlank()) {
      throw new LastingFault("RESULTS_BUCKET is not set, so this function cannot take uploads");
    }
    if (results == null) {
      try {
        results = new Results(store(), setting("RESULTS_BUCKET"), setting("WATCHED_BUCKET"));
      } catch (RuntimeException badSetting) {
        throw new LastingFault("Cannot open the store: " + badSetting.getMessage());
      }
    }
    return results;
  }

  private Store store() {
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

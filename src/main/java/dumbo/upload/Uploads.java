package dumbo.upload;

import dumbo.api.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  /** Gives each notice a fate, in order. One that fails does not stop the rest. */
  public List<Handled> handle(List<Notice> notices, Deadline deadline) {
    List<Handled> handled = new ArrayList<>();
    for (Notice notice : notices) {
      long began = System.nanoTime();
      Fate fate = attempt(notice, deadline.share(notices.size() - handled.size()));
      handled.add(new Handled(notice, fate, System.nanoTime() - began));
    }
    return handled;
  }

  private Fate attempt(Notice notice, Deadline deadline) {
    try {
      String reason = reasonToSkip(notice);
      return reason != null
          ? new Fate.Skipped(reason)
          : results().solve(notice.bucket(), notice.key(), deadline);
    } catch (IOException | RuntimeException e) {
      return new Fate.Failed(e);
    }
  }

  private @Nullable String reasonToSkip(Notice notice) throws IOException {
    return switch (notice.kind()) {
      case GARBLED ->
          throw new IOException(
              "A key in an event must be URL-encoded, with %25 for a percent sign");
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
      throw new IOException("RESULTS_BUCKET is not set, so this function cannot take uploads");
    }
    if (results == null) {
      results = new Results(store(), setting("RESULTS_BUCKET"));
    }
    return results;
  }

  private Store store() {
    String read = setting("LOCAL_BUCKETS");
    String write = setting("LOCAL_RESULTS");
    if (read.isBlank()) {
      return new S3Store(setting("S3_ENDPOINT"));
    }
    return new FolderStore(Path.of(read), Path.of(write.isBlank() ? read : write));
  }

  private String setting(String name) {
    return environment.getOrDefault(name, "");
  }
}

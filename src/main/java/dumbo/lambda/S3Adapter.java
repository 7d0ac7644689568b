package dumbo.lambda;

import dumbo.api.Document;
import dumbo.request.Quote;
import dumbo.upload.Fate;
import dumbo.upload.Notice;
import dumbo.upload.Uploads;
import dumbo.upload.Uploads.Handled;
import java.io.IOException;
import java.util.List;

/** What the adapters of the events about S3's objects share. */
abstract class S3Adapter implements Adapter {
  private static final String WAY = "upload";

  private final Uploads uploads;

  S3Adapter(Uploads uploads) {
    this.uploads = uploads;
  }

  /** Handles each notice, and logs a line for it. */
  final List<Handled> handle(List<Notice> notices, Call call) {
    List<Handled> all = uploads.handle(notices, call.deadline);
    for (Handled each : all) {
      LogLine line = call.line.forWorkOf(each.nanos());
      line.with("bucket", each.notice().bucket()).with("key", each.notice().key());
      if (each.fate() instanceof Fate.Written written) {
        line.write(WAY, written.bytes(), written.document().result().summary());
      } else if (each.fate() instanceof Fate.Skipped skipped) {
        line.with("reason", skipped.reason()).write(WAY, 0, "skipped");
      } else if (each.fate() instanceof Fate.Failed failed) {
        if (failed.cause() instanceof RuntimeException bug) {
          line.reportBug(bug);
        }
        line.with("reason", failed.reason()).write(WAY, 0, "failed");
      }
    }
    return all;
  }

  /** The documents that were written. Any failure fails the call, so that Lambda tries again. */
  static String results(List<Handled> all) throws IOException {
    for (Handled each : all) {
      if (each.fate() instanceof Fate.Failed failed) {
        String key = Quote.of(each.notice().key());
        // With no cause, since Lambda would log its message.
        throw new IOException("No result for " + key + ". " + failed.reason());
      }
    }
    Document reply =
        json -> {
          json.name("results").beginArray();
          for (Handled each : all) {
            if (each.fate() instanceof Fate.Written written) {
              written.document().write(json);
            }
          }
          json.endArray();
        };
    return reply.toJson();
  }
}

package dumbo.lambda;

import dumbo.api.Document;
import dumbo.api.Summary;
import dumbo.request.Quote;
import dumbo.upload.ObjectEvent;
import dumbo.upload.UploadOutcome;
import dumbo.upload.UploadScheduler;
import dumbo.upload.UploadScheduler.Handled;
import java.io.IOException;
import java.util.List;

/** The shared part of the adapters for events about S3 objects. */
abstract class S3Adapter implements EventAdapter {
  private static final String WAY = "upload";

  private final UploadScheduler scheduler;

  S3Adapter(UploadScheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Handles each event, and logs a line for it. */
  final List<Handled> handle(List<ObjectEvent> objectEvents, Invocation invocation) {
    List<Handled> all = scheduler.handle(objectEvents, invocation.deadline);
    for (Handled each : all) {
      LogLine line = invocation.line.forWorkOf(each.nanos());
      line.with("bucket", each.objectEvent().bucket()).with("key", each.objectEvent().key());
      if (each.outcome() instanceof UploadOutcome.Written written) {
        line.write(WAY, written.bytes(), written.document().result().summary());
      } else if (each.outcome() instanceof UploadOutcome.Skipped skipped) {
        line.with("reason", skipped.reason()).write(WAY, 0, new Summary("skipped"));
      } else if (each.outcome() instanceof UploadOutcome.Failed failed) {
        if (failed.cause() instanceof RuntimeException bug) {
          line.reportBug(bug);
        }
        line.with("reason", failed.reason()).write(WAY, 0, new Summary("failed"));
      }
    }
    return all;
  }

  /**
   * Returns a reply that lists the documents that were written. If any upload failed, it throws
   * instead, so that Lambda retries the invocation.
   */
  static String results(List<Handled> all) throws IOException {
    for (Handled each : all) {
      if (each.outcome() instanceof UploadOutcome.Failed failed) {
        String key = Quote.of(each.objectEvent().key());
        // The cause is left out, because Lambda would log its message, which may quote the upload.
        throw new IOException("No result for " + key + ". " + failed.reason());
      }
    }
    Document reply =
        json -> {
          json.name("results").beginArray();
          for (Handled each : all) {
            if (each.outcome() instanceof UploadOutcome.Written written) {
              written.document().write(json);
            }
          }
          json.endArray();
        };
    return reply.toJson();
  }
}

package dumbo.lambda;

import dumbo.api.Deadline;
import org.jspecify.annotations.Nullable;

/** One call of the function: what was sent, the time for it, and its line in the log. */
final class Call {
  final byte[] payload;
  final Deadline deadline;
  final LogLine line;
  private @Nullable Event event;

  Call(byte[] payload, Deadline deadline, LogLine line) {
    this.payload = payload;
    this.deadline = deadline;
    this.line = line;
  }

  /** The payload as a tree, which is built at the first use. */
  Event event() {
    if (event == null) {
      event = Event.parse(payload);
    }
    return event;
  }
}

package dumbo.lambda;

import dumbo.upload.ObjectEvent;
import dumbo.upload.ObjectEvent.Kind;
import dumbo.upload.UploadScheduler;
import java.io.IOException;
import java.util.List;

/**
 * The adapter for S3 events that come through EventBridge. AWS's events library has no class for
 * them.
 */
final class S3EventBridgeAdapter extends S3Adapter {
  S3EventBridgeAdapter(UploadScheduler scheduler) {
    super(scheduler);
  }

  @Override
  public boolean recognises(Invocation invocation) {
    return invocation.event().text("source").equals("aws.s3")
        && !objectEvent(invocation.event()).key().isEmpty();
  }

  @Override
  public String answer(Invocation invocation) throws IOException {
    return results(handle(List.of(objectEvent(invocation.event())), invocation));
  }

  /** Unlike the other event sources, EventBridge does not URL-encode the key. */
  private static ObjectEvent objectEvent(EventJson json) {
    return new ObjectEvent(
        json.get("detail").get("bucket").text("name"),
        json.get("detail").get("object").text("key"),
        json.text("detail-type").equals("Object Created") ? Kind.CREATED : Kind.OTHER);
  }
}

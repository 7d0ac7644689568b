package dumbo.lambda;

import dumbo.upload.Notice;
import dumbo.upload.Notice.Kind;
import dumbo.upload.Uploads;
import java.io.IOException;
import java.util.List;

/** S3's event by way of EventBridge, for which AWS's library has no class. */
final class S3EventBridgeAdapter extends S3Adapter {
  S3EventBridgeAdapter(Uploads uploads) {
    super(uploads);
  }

  @Override
  public boolean recognises(Call call) {
    return call.event().text("source").equals("aws.s3") && !notice(call.event()).key().isEmpty();
  }

  @Override
  public String answer(Call call) throws IOException {
    return results(handle(List.of(notice(call.event())), call));
  }

  /** Unlike the other sources, this one does not encode its key. */
  private static Notice notice(Event json) {
    return new Notice(
        json.get("detail").get("bucket").text("name"),
        json.get("detail").get("object").text("key"),
        json.text("detail-type").equals("Object Created") ? Kind.CREATED : Kind.OTHER);
  }
}

package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3BucketEntity;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3Entity;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3EventNotificationRecord;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3ObjectEntity;
import dumbo.upload.Notice;
import dumbo.upload.Notice.Kind;
import dumbo.upload.Uploads;
import java.io.IOException;
import java.util.List;

/** A bucket's own notification, from AWS or from a store like MinIO. */
final class S3NotificationAdapter extends S3Adapter {
  S3NotificationAdapter(Uploads uploads) {
    super(uploads);
  }

  @Override
  public boolean recognises(Call call) {
    List<S3EventNotificationRecord> records = bind(call.event());
    return records.isEmpty()
        ? call.event().text("Event").equals("s3:TestEvent")
        : records.stream().noneMatch(record -> record.getS3().getObject().getKey().isEmpty());
  }

  @Override
  public String answer(Call call) throws IOException {
    List<Notice> notices = bind(call.event()).stream().map(S3NotificationAdapter::notice).toList();
    if (notices.isEmpty()) {
      notices = List.of(new Notice(call.event().text("Bucket"), "", Kind.TEST));
    }
    return results(handle(notices, call));
  }

  /** By hand, since gson's reflection finds no records in this class, and says nothing. */
  private static List<S3EventNotificationRecord> bind(Event json) {
    return json.get("Records").elements().stream().map(S3NotificationAdapter::record).toList();
  }

  private static S3EventNotificationRecord record(Event json) {
    var bucket = new S3BucketEntity(json.get("s3").get("bucket").text("name"), null, null);
    var object = new S3ObjectEntity(json.get("s3").get("object").text("key"), 0L, null, null, null);
    var s3 = new S3Entity(null, bucket, object, null);
    return new S3EventNotificationRecord(
        null, json.text("eventName"), null, null, null, null, null, s3, null);
  }

  private static Notice notice(S3EventNotificationRecord record) {
    // AWS says ObjectCreated:Put, and MinIO s3:ObjectCreated:Put.
    Kind kind = record.getEventName().contains("ObjectCreated") ? Kind.CREATED : Kind.OTHER;
    S3Entity s3 = record.getS3();
    return Notice.ofEncodedKey(s3.getBucket().getName(), s3.getObject().getKey(), kind);
  }
}

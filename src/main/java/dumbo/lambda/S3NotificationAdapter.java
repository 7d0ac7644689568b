package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3BucketEntity;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3Entity;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3EventNotificationRecord;
import com.amazonaws.services.lambda.runtime.events.models.s3.S3EventNotification.S3ObjectEntity;
import dumbo.upload.ObjectEvent;
import dumbo.upload.ObjectEvent.Kind;
import dumbo.upload.UploadScheduler;
import java.io.IOException;
import java.util.List;

/** The adapter for S3 event notifications, from AWS or from a compatible server such as MinIO. */
final class S3NotificationAdapter extends S3Adapter {
  S3NotificationAdapter(UploadScheduler scheduler) {
    super(scheduler);
  }

  @Override
  public boolean recognises(Invocation invocation) {
    List<S3EventNotificationRecord> records = bind(invocation.event());
    if (records.isEmpty()) {
      return invocation.event().text("Event").equals("s3:TestEvent");
    }
    return records.stream().noneMatch(record -> record.getS3().getObject().getKey().isEmpty());
  }

  @Override
  public String answer(Invocation invocation) throws IOException {
    List<ObjectEvent> objectEvents =
        bind(invocation.event()).stream().map(S3NotificationAdapter::objectEvent).toList();
    if (objectEvents.isEmpty()) {
      objectEvents = List.of(new ObjectEvent(invocation.event().text("Bucket"), "", Kind.TEST));
    }
    return results(handle(objectEvents, invocation));
  }

  /** Copies the records by hand, because Gson's reflection silently finds none in this class. */
  private static List<S3EventNotificationRecord> bind(EventJson json) {
    return json.get("Records").elements().stream().map(S3NotificationAdapter::record).toList();
  }

  private static S3EventNotificationRecord record(EventJson json) {
    var bucket = new S3BucketEntity(json.get("s3").get("bucket").text("name"), null, null);
    var object = new S3ObjectEntity(json.get("s3").get("object").text("key"), 0L, null, null, null);
    var s3 = new S3Entity(null, bucket, object, null);
    return new S3EventNotificationRecord(
        null, json.text("eventName"), null, null, null, null, null, s3, null);
  }

  private static ObjectEvent objectEvent(S3EventNotificationRecord record) {
    // AWS says ObjectCreated:Put, and MinIO s3:ObjectCreated:Put.
    Kind kind = record.getEventName().contains("ObjectCreated") ? Kind.CREATED : Kind.OTHER;
    S3Entity s3 = record.getS3();
    return ObjectEvent.ofEncodedKey(s3.getBucket().getName(), s3.getObject().getKey(), kind);
  }
}

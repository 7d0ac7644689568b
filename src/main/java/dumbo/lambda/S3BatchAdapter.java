package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.S3BatchEventV2;
import com.amazonaws.services.lambda.runtime.events.S3BatchEventV2.Task;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse.Result;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse.ResultCode;
import com.google.gson.Gson;
import dumbo.upload.ObjectEvent;
import dumbo.upload.UploadOutcome;
import dumbo.upload.UploadScheduler;
import dumbo.upload.UploadScheduler.Handled;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The adapter for S3 Batch Operations. A job never retries an invocation that throws, so each task
 * gets a result code instead, which says whether to retry it.
 */
final class S3BatchAdapter extends S3Adapter {
  S3BatchAdapter(UploadScheduler scheduler) {
    super(scheduler);
  }

  @Override
  public boolean recognises(Invocation invocation) {
    return invocation.event().has("invocationSchemaVersion") && invocation.event().has("tasks");
  }

  @Override
  public String answer(Invocation invocation) {
    S3BatchEventV2 event = bind(invocation.event());
    List<Task> tasks = event.getTasks();
    List<Handled> handled =
        handle(tasks.stream().map(S3BatchAdapter::objectEvent).toList(), invocation);
    List<Result> results =
        IntStream.range(0, tasks.size())
            .mapToObj(i -> result(tasks.get(i).getTaskId(), handled.get(i).outcome()))
            .toList();
    return new Gson()
        .toJson(
            S3BatchResponse.fromS3BatchEvent(event)
                .withTreatMissingKeysAs(ResultCode.TemporaryFailure)
                .withResults(results)
                .build());
  }

  private static S3BatchEventV2 bind(EventJson json) {
    List<Task> tasks = json.get("tasks").elements().stream().map(S3BatchAdapter::task).toList();
    return new S3BatchEventV2(
        json.text("invocationSchemaVersion"), json.text("invocationId"), null, tasks);
  }

  /**
   * Reads a task. Schema 1.0 gives the bucket's ARN where 2.0 gives its name. The version id is
   * ignored, because the current version is always the one that is solved.
   */
  private static Task task(EventJson json) {
    String bucket = json.text(json.has("s3Bucket") ? "s3Bucket" : "s3BucketArn");
    String name = bucket.substring(bucket.lastIndexOf(':') + 1);
    return new Task(json.text("taskId"), json.text("s3Key"), null, name);
  }

  private static ObjectEvent objectEvent(Task task) {
    return ObjectEvent.ofEncodedKey(task.getS3Bucket(), task.getS3Key(), ObjectEvent.Kind.CREATED);
  }

  private static Result result(String id, UploadOutcome outcome) {
    if (outcome instanceof UploadOutcome.Written written) {
      return new Result(id, ResultCode.Succeeded, written.document().result().summary().outcome());
    }
    if (outcome instanceof UploadOutcome.Failed failed) {
      var code = failed.isTemporary() ? ResultCode.TemporaryFailure : ResultCode.PermanentFailure;
      return new Result(id, code, failed.reason());
    }
    return new Result(
        id, ResultCode.Succeeded, "skipped: " + ((UploadOutcome.Skipped) outcome).reason());
  }
}

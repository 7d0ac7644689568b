package dumbo.lambda;

import com.amazonaws.services.lambda.runtime.events.S3BatchEventV2;
import com.amazonaws.services.lambda.runtime.events.S3BatchEventV2.Task;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse.Result;
import com.amazonaws.services.lambda.runtime.events.S3BatchResponse.ResultCode;
import com.google.gson.Gson;
import dumbo.upload.Fate;
import dumbo.upload.Notice;
import dumbo.upload.Uploads;
import dumbo.upload.Uploads.Handled;
import java.util.List;
import java.util.stream.IntStream;

/** An S3 Batch Operations job. It would never retry a call that fails, so each task gets a code. */
final class S3BatchAdapter extends S3Adapter {
  S3BatchAdapter(Uploads uploads) {
    super(uploads);
  }

  @Override
  public boolean recognises(Call call) {
    return call.event().has("invocationSchemaVersion") && call.event().has("tasks");
  }

  @Override
  public String answer(Call call) {
    S3BatchEventV2 event = bind(call.event());
    List<Task> tasks = event.getTasks();
    List<Handled> handled = handle(tasks.stream().map(S3BatchAdapter::notice).toList(), call);
    List<Result> results =
        IntStream.range(0, tasks.size())
            .mapToObj(i -> result(tasks.get(i).getTaskId(), handled.get(i).fate()))
            .toList();
    return new Gson()
        .toJson(
            S3BatchResponse.fromS3BatchEvent(event)
                .withTreatMissingKeysAs(ResultCode.TemporaryFailure)
                .withResults(results)
                .build());
  }

  private static S3BatchEventV2 bind(Event json) {
    List<Task> tasks = json.get("tasks").elements().stream().map(S3BatchAdapter::task).toList();
    return new S3BatchEventV2(
        json.text("invocationSchemaVersion"), json.text("invocationId"), null, tasks);
  }

  /** Schema 1.0 differs only in giving the bucket's ARN. A version is ignored: the newest wins. */
  private static Task task(Event json) {
    String bucket = json.text(json.has("s3Bucket") ? "s3Bucket" : "s3BucketArn");
    String name = bucket.substring(bucket.lastIndexOf(':') + 1);
    return new Task(json.text("taskId"), json.text("s3Key"), null, name);
  }

  private static Notice notice(Task task) {
    return Notice.ofEncodedKey(task.getS3Bucket(), task.getS3Key(), Notice.Kind.CREATED);
  }

  private static Result result(String id, Fate fate) {
    if (fate instanceof Fate.Written written) {
      return new Result(id, ResultCode.Succeeded, written.document().result().summary().outcome());
    }
    if (fate instanceof Fate.Failed failed) {
      var code = failed.mayPass() ? ResultCode.TemporaryFailure : ResultCode.PermanentFailure;
      return new Result(id, code, failed.reason());
    }
    return new Result(id, ResultCode.Succeeded, "skipped: " + ((Fate.Skipped) fate).reason());
  }
}

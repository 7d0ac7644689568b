package dumbo.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.ClientContext;
import com.amazonaws.services.lambda.runtime.CognitoIdentity;
import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.LambdaLogger;
import com.amazonaws.services.lambda.runtime.LambdaRuntime;
import dumbo.api.Deadline;
import dumbo.lambda.Handler;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The {@link Context} for an invocation outside Lambda, with a request id and a timeout. */
public final class LocalContext implements Context {
  private static final String LOCAL = "local";

  private final String requestId = UUID.randomUUID().toString();
  private final Deadline deadline;

  /** The context of a call that starts now. */
  public LocalContext(int timeoutSeconds) {
    deadline = Deadline.in(timeoutSeconds * 1000L, Deadline.SYSTEM_CLOCK);
  }

  /** Calls the handler in this context, and returns its reply. */
  public String call(Handler handler, byte[] event) throws IOException {
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    handler.handleRequest(new ByteArrayInputStream(event), reply, this);
    return reply.toString(UTF_8);
  }

  @Override
  public String getAwsRequestId() {
    return requestId;
  }

  @Override
  public int getRemainingTimeInMillis() {
    return (int) Math.max(0, deadline.millisLeft());
  }

  @Override
  public int getMemoryLimitInMB() {
    return (int) (Runtime.getRuntime().maxMemory() >> 20);
  }

  @Override
  public LambdaLogger getLogger() {
    return LambdaRuntime.getLogger();
  }

  @Override
  public String getLogGroupName() {
    return LOCAL;
  }

  @Override
  public String getLogStreamName() {
    return LOCAL;
  }

  @Override
  public String getFunctionName() {
    return LOCAL;
  }

  @Override
  public String getFunctionVersion() {
    return "$LATEST";
  }

  @Override
  public String getInvokedFunctionArn() {
    return LOCAL;
  }

  @Override
  public @Nullable CognitoIdentity getIdentity() {
    return null;
  }

  @Override
  public @Nullable ClientContext getClientContext() {
    return null;
  }
}

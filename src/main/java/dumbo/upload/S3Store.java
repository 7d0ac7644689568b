package dumbo.upload;

import dumbo.api.Deadline;
import dumbo.input.Puzzle;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.GetObjectRequest;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectRequest;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.PutObjectResponse;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.utils.ThreadFactoryBuilder;

/**
 * An object store on S3, or on a compatible server such as MinIO. The credentials and the region
 * come from the SDK's usual sources.
 */
final class S3Store implements ObjectStore {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(5);
  private static final long CALL_TIMEOUT_MILLIS = 30_000;
  private static final String LATE = "S3 did not answer in time";

  /**
   * S3 answers a conditional write with 412 if the object has changed, and with 409 if it is being
   * changed at that moment. For both, AWS says to read the entity tag again and retry.
   */
  private static final Set<Integer> LOST_RACE = Set.of(409, 412);

  /** The statuses for a bucket in another region, a denied request and a missing bucket. */
  private static final Set<Integer> PERMANENT_STATUSES = Set.of(301, 403, 404);

  private static final int BAD_REQUEST = 400;

  /** The error codes that come with the status 400 or 403, although a retry can succeed. */
  private static final Set<String> TEMPORARY_CODES =
      Set.of(
          "RequestTimeout",
          "IncompleteBody",
          "BadDigest",
          "ExpiredToken",
          "TokenRefreshRequired",
          "RequestTimeTooSkewed",
          "KMS.ThrottlingException");

  private final ExecutorService threads =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().daemonThreads(true).build());
  private final S3Client s3;

  /** Uses AWS if {@code endpoint} is blank, and otherwise that address, in path style. */
  S3Store(String endpoint) {
    this(endpoint, SILENCE_TIMEOUT);
  }

  /** Also sets how long a connection may be silent before the request is sent again. */
  S3Store(String endpoint, Duration silence) {
    S3ClientBuilder builder =
        S3Client.builder()
            .httpClient(
                UrlConnectionHttpClient.builder()
                    .connectionTimeout(CONNECT_TIMEOUT)
                    .socketTimeout(silence)
                    .build());
    if (!endpoint.isBlank()) {
      builder.endpointOverride(URI.create(endpoint.strip())).forcePathStyle(true);
    }
    s3 = builder.build();
  }

  @Override
  public @Nullable Content read(String bucket, String key, Deadline deadline) throws IOException {
    var request = GetObjectRequest.builder().bucket(bucket).key(key);
    return call(
        "read from " + bucket,
        deadline,
        limit -> s3.getObject(request.overrideConfiguration(limit).build(), S3Store::download));
  }

  private static Content download(GetObjectResponse response, AbortableInputStream body)
      throws IOException {
    int most = Puzzle.MAX_BYTES + 1;
    byte[] bytes = body.readNBytes(most);
    Long length = response.contentLength();
    if (bytes.length == most) {
      body.abort();
    } else if (length != null && length != bytes.length) {
      // The JDK's client reports a connection that closes early as the end of the body.
      throw new IOException(
          "The download ended after " + bytes.length + " of " + length + " bytes");
    }
    return new Content(bytes, unquoted(response.eTag()));
  }

  @Override
  public @Nullable String etag(String bucket, String key, Deadline deadline) throws IOException {
    var request = HeadObjectRequest.builder().bucket(bucket).key(key);
    return call(
        "look into " + bucket,
        deadline,
        limit -> unquoted(s3.headObject(request.overrideConfiguration(limit).build()).eTag()));
  }

  @Override
  public boolean write(
      String bucket, String key, @Nullable String etag, String json, Deadline deadline)
      throws IOException {
    var request = PutObjectRequest.builder().bucket(bucket).key(key);
    var ifSame = etag == null ? request.ifNoneMatch("*") : request.ifMatch('"' + etag + '"');
    return call("write to " + bucket, deadline, limit -> putIf(ifSame, json, limit)) != null;
  }

  /** Sends a conditional write, and returns null if another writer came first. */
  private @Nullable PutObjectResponse putIf(
      PutObjectRequest.Builder request, String json, AwsRequestOverrideConfiguration limit) {
    request.contentType("application/json").overrideConfiguration(limit);
    try {
      return s3.putObject(request.build(), RequestBody.fromString(json));
    } catch (S3Exception e) {
      if (LOST_RACE.contains(e.statusCode())) {
        return null;
      }
      throw e;
    }
  }

  /**
   * Makes a request, and returns null if its key does not exist. The request runs on another
   * thread, because the SDK's own timeout only stops further retries and cannot end a blocked read.
   */
  private <T> @Nullable T call(
      String action,
      Deadline deadline,
      Function<AwsRequestOverrideConfiguration, @Nullable T> request)
      throws IOException {

    long millis = Math.min(deadline.millisLeft(), CALL_TIMEOUT_MILLIS);
    if (millis <= 0) {
      throw new IOException(failure(action, "no time is left"));
    }
    var limit = AwsRequestOverrideConfiguration.builder().apiCallTimeout(Duration.ofMillis(millis));
    Future<@Nullable T> reply = threads.submit(() -> request.apply(limit.build()));
    try {
      return reply.get(millis, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      if (cause instanceof NoSuchKeyException) {
        return null;
      }
      if (cause instanceof ApiCallTimeoutException) {
        throw new IOException(failure(action, LATE), cause);
      }
      if (cause instanceof S3Exception refusal && isPermanent(refusal)) {
        throw new PermanentException(failure(action, cause.getMessage()));
      }
      throw new IOException(failure(action, cause.getMessage()), cause);
    } catch (TimeoutException e) {
      throw new IOException(failure(action, LATE), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(failure(action, "interrupted"), e);
    } finally {
      reply.cancel(true);
    }
  }

  private static String failure(String action, @Nullable String why) {
    return "Could not " + action + ": " + why;
  }

  /**
   * Whether S3 would refuse the same request again. A 400 can mean either: {@code InvalidRequest}
   * for an object that is encrypted with a customer-provided key (SSE-C) is permanent, and {@code
   * RequestTimeout} is not. The reply to a HEAD request has no error code, so its 400 is retried.
   */
  private static boolean isPermanent(S3Exception refusal) {
    String code = Objects.requireNonNullElse(refusal.awsErrorDetails().errorCode(), "");
    if (TEMPORARY_CODES.contains(code) || refusal.isThrottlingException()) {
      return false;
    }
    int status = refusal.statusCode();
    return status == BAD_REQUEST ? !code.isEmpty() : PERMANENT_STATUSES.contains(status);
  }

  private static String unquoted(String etag) {
    return etag.replace("\"", "");
  }
}

package dumbo.upload;

import dumbo.api.Deadline;
import dumbo.input.Puzzle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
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

/** S3, or a store that speaks its protocol. Keys and region come from the SDK's usual sources. */
final class S3Store implements Store {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(5);
  private static final long CALL_TIMEOUT_MILLIS = 30_000;

  private final S3Client s3;

  /** Uses AWS if {@code endpoint} is blank, and otherwise that address, in path style. */
  S3Store(String endpoint) {
    S3ClientBuilder builder =
        S3Client.builder()
            .httpClient(
                UrlConnectionHttpClient.builder()
                    .connectionTimeout(CONNECT_TIMEOUT)
                    .socketTimeout(SILENCE_TIMEOUT)
                    .build());
    if (!endpoint.isBlank()) {
      builder.endpointOverride(URI.create(endpoint.strip())).forcePathStyle(true);
    }
    s3 = builder.build();
  }

  @Override
  public @Nullable Content read(String bucket, String key, Deadline deadline) throws IOException {
    var request =
        GetObjectRequest.builder().bucket(bucket).key(key).overrideConfiguration(by(deadline));
    try {
      // Reading inside the call puts the download under the call's timeout.
      return s3.getObject(request.build(), S3Store::download);
    } catch (NoSuchKeyException e) {
      return null;
    } catch (SdkException | UncheckedIOException e) {
      throw fault("read the upload", e);
    }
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
    var request =
        HeadObjectRequest.builder().bucket(bucket).key(key).overrideConfiguration(by(deadline));
    try {
      return unquoted(s3.headObject(request.build()).eTag());
    } catch (NoSuchKeyException e) {
      return null;
    } catch (SdkException | UncheckedIOException e) {
      throw fault("check the upload", e);
    }
  }

  @Override
  public void write(String bucket, String key, String json, Deadline deadline) throws IOException {
    var request =
        PutObjectRequest.builder().bucket(bucket).key(key).overrideConfiguration(by(deadline));
    try {
      s3.putObject(request.contentType("application/json").build(), RequestBody.fromString(json));
    } catch (SdkException | UncheckedIOException e) {
      throw fault("write the result", e);
    }
  }

  private static AwsRequestOverrideConfiguration by(Deadline deadline) throws IOException {
    long millis = Math.min(deadline.millisLeft(), CALL_TIMEOUT_MILLIS);
    if (millis <= 0) {
      throw new IOException("No time is left to call S3");
    }
    return AwsRequestOverrideConfiguration.builder()
        .apiCallTimeout(Duration.ofMillis(millis))
        .build();
  }

  private static String unquoted(String etag) {
    return etag.replace("\"", "");
  }

  private static IOException fault(String action, RuntimeException cause) {
    return new IOException("Could not " + action + ": " + cause.getMessage(), cause);
  }
}

package dumbo.upload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dumbo.Examples;
import dumbo.api.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderStoreTest {
  private final Deadline deadline = Deadline.in(60_000, System::nanoTime);
  @TempDir Path root;
  private ObjectStore store;

  @BeforeEach
  void makeBuckets() throws IOException {
    Path buckets = root.resolve("buckets");
    Files.writeString(root.resolve("secret"), "1");
    Files.createDirectories(buckets.resolve("b"));
    store = new FolderStore(buckets, buckets, "results");
  }

  @Test
  void whatIsWrittenCanBeReadAndHasANewTag() throws IOException {
    assertThat(store.read("b", "x/y", deadline)).isNull();
    store.write("b", "x/y", null, "1", deadline);
    String first = store.etag("b", "x/y", deadline);
    store.write("b", "x/y", first, "2", deadline);
    assertThat(store.read("b", "x/y", deadline).bytes()).containsExactly('2');
    assertThat(store.etag("b", "x/y", deadline)).isNotEqualTo(first);
  }

  @Test
  void aReplacementNeedsTheTagOfWhatIsThere() throws IOException {
    assertThat(store.write("results", "a", null, "1", deadline)).isTrue();
    assertThat(store.write("results", "a", null, "2", deadline)).isFalse();
    String tag = store.etag("results", "a", deadline);
    assertThat(store.write("results", "a", tag, "3", deadline)).isTrue();
    assertThat(store.write("results", "a", tag, "4", deadline)).isFalse();
    assertThat(root.resolve("buckets/results/a")).hasContent("3");
  }

  @ParameterizedTest
  @CsvSource({
    "b, ../../secret",
    "b, link/secret",
    "b, /secret",
    "b, a//b",
    ".., secret",
    "b/link, secret"
  })
  void noKeyLeavesItsFolder(String bucket, String key) throws IOException {
    if ((bucket + key).contains("link")) {
      Examples.link(root.resolve("buckets/b/link"), root);
    }
    assertThatIOException().isThrownBy(() -> store.read(bucket, key, deadline));
    assertThatIOException().isThrownBy(() -> store.write(bucket, key, null, "2", deadline));
    assertThat(root.resolve("secret")).hasContent("1");
  }

  @Test
  void aMissingBucketIsAFaultAndNotAMissingObject() {
    assertThatIOException().isThrownBy(() -> store.read("typo", "key", deadline));
  }
}

package dumbo.upload;

import dumbo.api.Deadline;
import dumbo.input.Puzzle;
import dumbo.request.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An object store in which folders stand for buckets, for running without S3. No key can reach
 * outside its folder.
 */
final class FolderStore implements ObjectStore {
  /** Holds a folder for each bucket but the results bucket. */
  private final Path readRoot;

  /** Holds the folder of the results bucket. */
  private final Path writeRoot;

  private final String resultsBucket;

  FolderStore(Path readRoot, Path writeRoot, String resultsBucket) {
    this.readRoot = readRoot;
    this.writeRoot = writeRoot;
    this.resultsBucket = resultsBucket;
  }

  @Override
  public @Nullable Content read(String bucket, String key, Deadline deadline) throws IOException {
    boolean results = bucket.equals(resultsBucket);
    Path folder = child(results ? writeRoot : readRoot, bucket);
    if (!Files.isDirectory(folder)) {
      if (results) {
        return null; // It is made at the first write.
      }
      throw new PermanentException("There is no folder " + folder + " to stand for that bucket");
    }
    Path file = locate(folder, key);
    if (!Files.isRegularFile(file)) {
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Puzzle.MAX_BYTES + 1);
      return new Content(bytes, Sha256.inHex(bytes));
    } catch (AccessDeniedException e) {
      throw new PermanentException("Could not read from " + bucket + ": permission denied");
    }
  }

  @Override
  public @Nullable String etag(String bucket, String key, Deadline deadline) throws IOException {
    Content content = read(bucket, key, deadline);
    return content == null ? null : content.etag();
  }

  /**
   * A file system has no conditional write, so another process could change the file between the
   * check and the write.
   */
  @Override
  public boolean write(
      String bucket, String key, @Nullable String etag, String json, Deadline deadline)
      throws IOException {
    if (!Objects.equals(etag, etag(bucket, key, deadline))) {
      return false;
    }
    Path folder = child(writeRoot, bucket);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path file = locate(folder, key);
    Path draft = file.resolveSibling("." + UUID.randomUUID());
    Files.createDirectories(file.resolve("..").normalize());
    try {
      Files.writeString(draft, json);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Returns the file for a key. It follows every symbolic link on the way, and refuses one that
   * leads out of the folder.
   */
  private static Path locate(Path folder, String key) throws IOException {
    Path root = folder.toRealPath();
    Path path = root;
    for (String name : key.split("/", -1)) {
      path = child(path, name);
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        path = path.toRealPath();
      }
      if (!path.startsWith(root)) {
        throw new PermanentException("The key leads out of " + folder + " through a link");
      }
    }
    return path;
  }

  private static Path child(Path folder, String name) throws IOException {
    try {
      Path child = folder.resolve(name);
      if (name.matches("\\.{0,2}") || !name.equals(String.valueOf(child.getFileName()))) {
        throw new PermanentException(
            "A bucket or a part of a key cannot be '" + name + "' in a folder");
      }
      return child;
    } catch (InvalidPathException e) {
      throw new PermanentException("This system cannot name such a file: " + e.getReason());
    }
  }
}

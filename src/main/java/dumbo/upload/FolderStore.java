package dumbo.upload;

import dumbo.api.Deadline;
import dumbo.input.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Folders that stand for buckets, for runs without S3. No key reaches outside its folder. */
final class FolderStore implements Store {
  private final Path readRoot;
  private final Path writeRoot;

  /** Reads from the folders in {@code readRoot}, and writes to those in {@code writeRoot}. */
  FolderStore(Path readRoot, Path writeRoot) {
    this.readRoot = readRoot;
    this.writeRoot = writeRoot;
  }

  @Override
  public @Nullable Content read(String bucket, String key, Deadline deadline) throws IOException {
    Path folder = child(readRoot, bucket);
    if (!Files.isDirectory(folder)) {
      throw new IOException("There is no folder " + folder + " to stand for that bucket");
    }
    Path file = locate(folder, key);
    if (!Files.isRegularFile(file)) {
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Puzzle.MAX_BYTES + 1);
      return new Content(bytes, Digest.of(bytes));
    }
  }

  @Override
  public @Nullable String etag(String bucket, String key, Deadline deadline) throws IOException {
    Content content = read(bucket, key, deadline);
    return content == null ? null : content.etag();
  }

  @Override
  public void write(String bucket, String key, String json, Deadline deadline) throws IOException {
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
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** The file for a key, with every link on the way followed and found to stay in the folder. */
  private static Path locate(Path folder, String key) throws IOException {
    Path root = folder.toRealPath();
    Path path = root;
    for (String name : key.split("/", -1)) {
      path = child(path, name);
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        path = path.toRealPath();
      }
      if (!path.startsWith(root)) {
        throw new IOException("The key leads out of " + folder + " through a link");
      }
    }
    return path;
  }

  private static Path child(Path folder, String name) throws IOException {
    try {
      Path child = folder.resolve(name);
      if (name.matches("\\.{0,2}") || !name.equals(String.valueOf(child.getFileName()))) {
        throw new IOException("A bucket or a part of a key cannot be '" + name + "' in a folder");
      }
      return child;
    } catch (InvalidPathException e) {
      throw new IOException("This system cannot name such a file: " + e.getReason(), e);
    }
  }
}

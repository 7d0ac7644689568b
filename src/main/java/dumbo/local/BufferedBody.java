package dumbo.local;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/**
 * A request or response body that is waiting for its turn or for a slow client. A short body is
 * held in memory, and a longer one in a temporary file.
 */
record BufferedBody(InputStream content, long size) implements Closeable {
  private static final int IN_HEAP = 32 << 10;

  /** Reads {@code source} to its end. */
  static BufferedBody of(InputStream source) throws IOException {
    byte[] head = source.readNBytes(IN_HEAP);
    if (head.length < IN_HEAP) {
      return new BufferedBody(new ByteArrayInputStream(head), head.length);
    }
    var file = FileChannel.open(Files.createTempFile("dumbo", null), READ, WRITE, DELETE_ON_CLOSE);
    try {
      Channels.newOutputStream(file).write(head);
      source.transferTo(Channels.newOutputStream(file));
      return new BufferedBody(Channels.newInputStream(file.position(0)), file.size());
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** Reads in small pieces, because a thread keeps a native buffer as large as its largest read. */
  byte[] bytes() throws IOException {
    var bytes = new ByteArrayOutputStream((int) size);
    content.transferTo(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    content.close();
  }
}

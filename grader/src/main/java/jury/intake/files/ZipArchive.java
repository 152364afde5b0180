package jury.intake.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;

/** A zip seen as a tree of entries. Nothing is unpacked, and a folder is listed only on demand. */
final class ZipArchive {
  private static final int STORED = 0;
  private static final int DEFLATED = 8;
  private static final int DEFLATED_64 = 9;
  private static final int BZIP_2 = 12;

  private final FileChannel channel;
  private final ZipDirectory directory;
  private final @Nullable Charset codePage;
  private final boolean ofContestant;

  /** Damage in a contestant's zip is theirs, and thrown as a {@link BadZipException}. */
  ZipArchive(
      FileChannel channel,
      ZipDirectory directory,
      @Nullable Charset codePage,
      boolean ofContestant) {
    this.codePage = codePage;
    this.channel = channel;
    this.directory = directory;
    this.ofContestant = ofContestant;
  }

  FileNode.Folder root(String name, int[] records) {
    return new Directory(name, records, 0);
  }

  /** The records whose paths share their first segments. */
  private final class Directory implements FileNode.Folder {
    private final String name;
    private final int[] records;
    private final int depth;

    Directory(String name, int[] records, int depth) {
      this.name = name;
      this.records = records;
      this.depth = depth;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public List<FileNode> children(int max, Predicate<String> wanted) {
      List<FileNode> children = new ArrayList<>();
      Map<String, IntStream.Builder> folders = new HashMap<>();
      for (int index = 0;
          index < records.length && children.size() + folders.size() <= max;
          index++) {
        int record = records[index];
        String path = directory.path(record, codePage);
        List<String> segments = Text.split(path, '/');
        segments.removeIf("."::equals);
        if (segments.size() <= depth || FileNames.isLitter(segments.get(depth))) {
          continue;
        }
        String child = segments.get(depth);
        if (child.equals("..")) {
          children.add(
              new UnopenableNode(
                  String.join("/", segments.subList(depth, segments.size())),
                  "has \"..\" in its name, which leads out of the zip"));
        } else if (segments.size() > depth + 1 || path.endsWith("/")) {
          folders.computeIfAbsent(child, unused -> IntStream.builder()).add(record);
        } else if (directory.isLink(record)) {
          children.add(new UnopenableNode(child, UnopenableNode.LINK));
        } else if (wanted.test(child)) {
          children.add(new Packed(child, directory.data(record)));
        }
      }
      folders.forEach(
          (child, below) -> children.add(new Directory(child, below.build().toArray(), depth + 1)));
      children.sort(BY_NAME);
      return children;
    }
  }

  private final class Packed implements FileNode.File {
    private final String name;
    private final ZipDirectory.Data data;

    Packed(String name, ZipDirectory.Data data) {
      this.name = name;
      this.data = data;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public long size() {
      return data.size();
    }

    @Override
    public InputStream open() throws IOException {
      try {
        if (data.encrypted()) {
          throw new ZipException("is encrypted; make the zip again without a password");
        }
        InputStream packed =
            new BoundedSeekableByteChannelInputStream(
                directory.start(data), data.packedSize(), channel);
        return new Verified(unpacked(packed), data);
      } catch (IOException e) {
        throw blamed(e);
      }
    }

    private InputStream unpacked(InputStream packed) throws IOException {
      return switch (data.method()) {
        case STORED -> packed;
        case DEFLATED ->
            new InflaterInputStream(packed, new Inflater(true), 4096) {
              @Override
              public void close() {
                inf.end();
              }
            };
        case DEFLATED_64 -> new Deflate64CompressorInputStream(new BufferedInputStream(packed));
        case BZIP_2 -> new BZip2CompressorInputStream(new BufferedInputStream(packed));
        default ->
            throw new ZipException(
                "is packed by method " + data.method() + "; make the zip again with Deflate");
      };
    }
  }

  /** Fails unless the bytes have the size and checksum that the directory gives. */
  private final class Verified extends CheckedInputStream {
    private final ZipDirectory.Data data;
    private long count;

    Verified(InputStream in, ZipDirectory.Data data) {
      super(in, new CRC32());
      this.data = data;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read;
      try {
        read = super.read(buffer, offset, length);
      } catch (IOException | RuntimeException e) {
        throw blamed(ZipDirectory.damaged());
      }
      count += Math.max(0, read);
      if (count > data.size()
          || (read < 0 && (count < data.size() || getChecksum().getValue() != data.crc()))) {
        throw blamed(ZipDirectory.damaged());
      }
      return read;
    }
  }

  private IOException blamed(IOException failure) {
    return ofContestant
        ? new BadZipException(UsageException.why(failure))
        : new IOException("the contest's zip: this file " + UsageException.why(failure), failure);
  }
}

package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.text.Content;

/** The runner's way of writing values, which the cache uses too. */
public final class RunnerProtocol {
  private RunnerProtocol() {}

  static void writeBlob(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeLong(bytes.length);
    out.write(bytes);
  }

  static void writeBlob(DataOutputStream out, Content content) throws IOException {
    out.writeLong(content.size());
    content.writeTo(out);
  }

  static void writeString(DataOutputStream out, String text) throws IOException {
    writeBlob(out, text.getBytes(UTF_8));
  }

  static void writeStrings(DataOutputStream out, List<String> texts) throws IOException {
    out.writeLong(texts.size());
    for (String text : texts) {
      writeString(out, text);
    }
  }

  static void writeFiles(DataOutputStream out, Map<String, Content> files) throws IOException {
    out.writeLong(files.size());
    for (Map.Entry<String, Content> file : files.entrySet()) {
      writeString(out, file.getKey());
      writeBlob(out, file.getValue());
    }
  }

  static byte[] readBlob(DataInputStream in) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(in.readLong())];
    in.readFully(bytes);
    return bytes;
  }

  static String readString(DataInputStream in) throws IOException {
    return new String(readBlob(in), UTF_8);
  }

  /** Reads the runner's answer to a request. */
  public static Execution readExecution(DataInputStream in) throws IOException {
    Execution.Stop stop = List.of(Execution.Stop.values()).get((int) in.readLong());
    int exitCode = (int) in.readLong();
    int signal = (int) in.readLong();
    long cpuMillis = in.readLong();
    long peakKiB = in.readLong();
    Content stdout = Content.of(readBlob(in));
    byte[] stderr = readBlob(in);
    Map<String, Content> files = new TreeMap<>();
    for (String path = readString(in); !path.isEmpty(); path = readString(in)) {
      files.put(path, Content.of(readBlob(in)));
    }
    boolean filesFit = in.readLong() != 0;
    return new Execution(
        filesFit ? stop : Execution.Stop.OUTPUT,
        exitCode,
        signal,
        cpuMillis,
        peakKiB,
        stdout,
        stderr,
        files);
  }

  public static void writeExecution(DataOutputStream out, Execution run) throws IOException {
    out.writeLong(List.of(Execution.Stop.values()).indexOf(run.stop()));
    out.writeLong(run.exitCode());
    out.writeLong(run.signal());
    out.writeLong(run.cpuMillis());
    out.writeLong(run.peakKiB());
    writeBlob(out, run.stdout());
    writeBlob(out, run.stderr());
    for (Map.Entry<String, Content> file : run.files().entrySet()) {
      writeString(out, file.getKey());
      writeBlob(out, file.getValue());
    }
    writeString(out, "");
    out.writeLong(1);
  }
}

package jury.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The runner's way of writing values, which the cache uses too. */
final class Wire {
  private Wire() {}

  static void writeBlob(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeLong(bytes.length);
    out.write(bytes);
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

  static void writeFiles(DataOutputStream out, Map<String, byte[]> files) throws IOException {
    out.writeLong(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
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
  static Execution readExecution(DataInputStream in) throws IOException {
    Execution.Stop stop = List.of(Execution.Stop.values()).get((int) in.readLong());
    int exitCode = (int) in.readLong();
    int signal = (int) in.readLong();
    long cpuMillis = in.readLong();
    long peakKiB = in.readLong();
    byte[] stdout = readBlob(in);
    byte[] stderr = readBlob(in);
    Map<String, byte[]> files = new TreeMap<>();
    for (String path = readString(in); !path.isEmpty(); path = readString(in)) {
      files.put(path, readBlob(in));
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

  static void writeExecution(DataOutputStream out, Execution run) throws IOException {
    out.writeLong(List.of(Execution.Stop.values()).indexOf(run.stop()));
    out.writeLong(run.exitCode());
    out.writeLong(run.signal());
    out.writeLong(run.cpuMillis());
    out.writeLong(run.peakKiB());
    writeBlob(out, run.stdout());
    writeBlob(out, run.stderr());
    for (Map.Entry<String, byte[]> file : run.files().entrySet()) {
      writeString(out, file.getKey());
      writeBlob(out, file.getValue());
    }
    writeString(out, "");
    out.writeLong(1);
  }
}

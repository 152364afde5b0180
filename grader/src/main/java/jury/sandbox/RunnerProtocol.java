package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.storage.OpenFileContent;
import jury.text.Content;

/** The runner's way of writing values. */
final class RunnerProtocol {
  private RunnerProtocol() {}

  static void writeBlob(DataOutputStream out, Content content) throws IOException {
    out.writeLong(content.size());
    content.writeTo(out);
  }

  static void writeString(DataOutputStream out, String text) throws IOException {
    writeBlob(out, Content.of(text));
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

  static String readString(DataInputStream in) throws IOException {
    return new String(readBlob(in).bytes(), UTF_8);
  }

  /** Reads the runner's answer to a request. */
  static Execution readExecution(DataInputStream in, Invocation.Role role) throws IOException {
    Execution.Exchange exchange = role == Invocation.Role.INTERACTOR ? readExchange(in) : null;
    Execution.Stop stop = List.of(Execution.Stop.values()).get((int) in.readLong());
    int exitCode = (int) in.readLong();
    int signal = (int) in.readLong();
    long cpuMicros = in.readLong();
    long peakKiB = in.readLong();
    byte[] stderr = readBlob(in).bytes();
    Content stdout = readBlob(in);
    Map<String, Content> files = new TreeMap<>();
    for (String path = readString(in); !path.isEmpty(); path = readString(in)) {
      files.put(path, readBlob(in));
    }
    boolean filesFit = in.readLong() != 0;
    Execution.Stop reason = filesFit ? stop : Execution.Stop.OUTPUT;
    return new Execution(
        reason, exitCode, signal, cpuMicros, peakKiB, stdout, stderr, files, exchange);
  }

  private static Execution.Exchange readExchange(DataInputStream in) throws IOException {
    boolean flooded = in.readLong() != 0;
    boolean interactorSawEnd = in.readLong() != 0;
    return new Execution.Exchange(readBlob(in).bytes(), interactorSawEnd, flooded);
  }

  private static Content readBlob(DataInputStream in) throws IOException {
    return OpenFileContent.take(in, in.readLong());
  }
}

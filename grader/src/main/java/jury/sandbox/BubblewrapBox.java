package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.apache.commons.io.IOUtils;

/** One long-lived bubblewrap sandbox, and the conversation with the runner inside it. */
final class BubblewrapBox implements Box {
  static final String PROGRAM_FOLDER = "/jury/program";
  static final String WORK_FOLDER = "/jury/work";

  /** A file takes whole pages, which may be this large. */
  private static final long PAGE_BYTES = 1 << 16;

  private final Process process;
  private final DataOutputStream requests;
  private final DataInputStream answers;
  private final Caps caps;

  /**
   * Starts the sandbox and gives it the program.
   *
   * @throws IOException with what bubblewrap or the runner said
   */
  BubblewrapBox(List<String> command, Map<String, Content> program, Caps caps) throws IOException {
    this.caps = caps;
    ProcessBuilder builder = new ProcessBuilder(command).directory(new File("/"));
    builder.environment().clear();
    process = builder.start();
    requests = new DataOutputStream(process.getOutputStream());
    answers = new DataInputStream(process.getInputStream());
    try {
      requests.writeLong(roomFor(program));
      RunnerProtocol.writeFiles(requests, program);
      requests.flush();
      RunnerProtocol.readString(answers);
    } catch (IOException e) {
      throw new IOException(lastWords(e), e);
    }
  }

  @Override
  public String programFolder() {
    return PROGRAM_FOLDER;
  }

  @Override
  public Execution run(List<String> command, Invocation invocation) {
    try {
      send(command, invocation);
      return RunnerProtocol.readExecution(answers, invocation.side().role());
    } catch (IOException e) {
      throw new JudgeFailure(Reason.SANDBOX_FAILED, "the sandbox broke down: " + lastWords(e));
    }
  }

  private void send(List<String> command, Invocation invocation) throws IOException {
    long fileBytes = caps.fileBytes() + invocation.extraOutputBytes();
    String inputFile = invocation.fileWithInput();
    Content input = inputFile.isEmpty() ? invocation.input() : Content.EMPTY;
    requests.writeLong(roomFor(invocation.files()) + input.size() + 2 * fileBytes);
    requests.writeLong(caps.cpuMillis());
    requests.writeLong(caps.wallMillis());
    requests.writeLong(caps.memoryKiB());
    requests.writeLong(caps.stackBytes());
    requests.writeLong(fileBytes);
    requests.writeLong(caps.errorsCount() ? 1 : 0);
    requests.writeLong(List.of(Invocation.Role.values()).indexOf(invocation.side().role()));
    requests.writeLong(invocation.side().byName() ? 1 : 0);
    requests.writeLong(invocation.side().unheardBytes());
    requests.writeLong(invocation.side().rejectingCode());
    RunnerProtocol.writeStrings(requests, command);
    RunnerProtocol.writeStrings(requests, invocation.wanted());
    RunnerProtocol.writeFiles(requests, invocation.files());
    RunnerProtocol.writeString(requests, inputFile);
    RunnerProtocol.writeBlob(requests, input);
    requests.flush();
  }

  /**
   * Closes the runner's input, which ends it. Killing bubblewrap as it starts can strand a sandbox.
   */
  @Override
  public void close() {
    IOUtils.closeQuietly(requests);
    IOUtils.closeQuietly(answers);
    try {
      process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private String lastWords(IOException failure) {
    IOUtils.closeQuietly(requests);
    IOUtils.closeQuietly(answers);
    try (InputStream errors = process.getErrorStream()) {
      String words = new String(errors.readAllBytes(), UTF_8).strip();
      return !words.isEmpty()
          ? words
          : failure instanceof EOFException ? "it was killed" : UsageException.why(failure);
    } catch (IOException e) {
      return UsageException.why(e);
    }
  }

  private static long roomFor(Map<String, Content> files) {
    long bytes = 16 * PAGE_BYTES;
    for (Content file : files.values()) {
      bytes += file.size() + PAGE_BYTES;
    }
    return bytes;
  }
}

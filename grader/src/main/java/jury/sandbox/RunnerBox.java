package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.storage.Scratch;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One long-lived runner in its confinement, and the requests to it. */
final class RunnerBox implements Box {
  /**
   * The folders of a box that has a file system of its own. Other boxes' folders are rewritten to
   * these in messages.
   */
  static final Folders USUAL = new Folders("/jury");

  /** A file takes whole pages, which may be this large. */
  private static final long PAGE_BYTES = 1 << 16;

  private final Process process;
  private final DataOutputStream requests;
  private final DataInputStream answers;
  private final ResourceLimits limits;
  private final Launch launch;

  /** Where a runner keeps the program, and the program's working folder. */
  record Folders(String home) {
    String program() {
      return home + "/program";
    }

    String work() {
      return home + "/work";
    }

    /** The runner's arguments. It finds the channel, if there is one, in the given folder. */
    List<String> arguments(
        ResourceLimits limits, @Nullable NamedPipeChannel channel, String channelFolder) {
      return List.of(
          limits.mayFork() ? "1" : "0",
          String.valueOf(channel == null ? 0 : channel.processor()),
          program(),
          work(),
          channel == null ? "" : channelFolder);
    }
  }

  /**
   * How a runner is started.
   *
   * @param readable what it lets runs read, if that is up to it
   * @param scratch what is removed once it has ended, if anything
   */
  record Launch(
      NativeHelpers runner,
      List<String> command,
      Map<String, String> environment,
      Folders folders,
      List<Path> readable,
      @Nullable Scratch scratch) {}

  /**
   * Starts the sandbox and gives it the program.
   *
   * @throws IOException with what bubblewrap or the runner said
   */
  RunnerBox(Launch launch, Contents program, ResourceLimits limits) throws IOException {
    this.launch = launch;
    this.limits = limits;
    process =
        Processes.start(
            new ProcessBuilder(launch.command()).directory(new File("/")), launch.environment());
    requests = new DataOutputStream(process.getOutputStream());
    answers = new DataInputStream(process.getInputStream());
    try {
      RunnerProtocol.writeStrings(requests, launch.readable().stream().map(FileNames::of).toList());
      requests.writeLong(roomFor(program.files()));
      sendForkServer(program.forkedCommand().apply(programFolder()));
      RunnerProtocol.writeFiles(requests, program.files());
      requests.flush();
      RunnerProtocol.readString(answers);
    } catch (IOException e) {
      throw new IOException(describeFailure(e), e);
    }
  }

  @Override
  public String programFolder() {
    return launch.folders().program();
  }

  @Override
  public Execution run(List<String> command, Invocation invocation, long cpuMillis) {
    try {
      send(command, invocation, limits.stoppingAt(cpuMillis));
      return RunnerProtocol.readExecution(answers, invocation.side().role())
          .withInErrors(launch.folders().home(), USUAL.home());
    } catch (IOException e) {
      throw new JudgeFailure(
          Reason.SANDBOX_FAILED, "the sandbox broke down: " + describeFailure(e));
    }
  }

  private void sendForkServer(List<String> command) throws IOException {
    RunnerProtocol.writeStrings(requests, command);
    if (!command.isEmpty()) {
      RunnerProtocol.writeBlob(requests, Content.of(launch.runner().forkServer()));
      requests.writeLong(limits.stackBytes());
    }
  }

  private void send(List<String> command, Invocation invocation, ResourceLimits limits)
      throws IOException {
    long fileBytes = limits.fileBytes() + invocation.extraOutputBytes();
    String inputFile = invocation.fileWithInput();
    Content input = inputFile.isEmpty() ? invocation.input() : Content.EMPTY;
    requests.writeLong(roomFor(invocation.files()) + input.size() + 2 * fileBytes);
    requests.writeLong(limits.cpuMillis());
    requests.writeLong(limits.wallMillis());
    requests.writeLong(limits.memoryKiB());
    requests.writeLong(limits.stackBytes());
    requests.writeLong(fileBytes);
    requests.writeLong(limits.stderrCountsAsOutput() ? 1 : 0);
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
    if (launch.scratch() != null) {
      launch.scratch().close();
    }
  }

  private String describeFailure(IOException failure) {
    IOUtils.closeQuietly(requests);
    IOUtils.closeQuietly(answers);
    try (InputStream errors = process.getErrorStream()) {
      String words = new String(errors.readAllBytes(), UTF_8).strip();
      if (!words.isEmpty()) {
        return words;
      }
      return failure instanceof EOFException ? "it was killed" : UsageException.why(failure);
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

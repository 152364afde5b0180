package jury.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.builtin.ttwo.Ttwo;
import jury.cli.Jury;
import jury.cli.terminal.Terminal;
import jury.text.FileNames;
import org.apache.commons.io.function.Uncheck;

/**
 * A scratch folder in which tests use Jury as an organizer would.
 *
 * @param cache the folder that Jury's cache lies in
 */
public record Workspace(Path root, Path cache) {
  public static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();
  public static final String POTS_ANSWER =
      "6\nFILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n";

  public Workspace(Path root) {
    this(root, SharedCache.FOLDER);
  }

  /**
   * The same with a cache of its own in {@code cache/}, for a test of what is stored or run again.
   * It holds only the runner, if that has been compiled.
   */
  public Workspace withOwnCache() {
    SharedCache.copyRunnerTo(path("cache"));
    return new Workspace(root, path("cache"));
  }

  public Path path(String relative) {
    return FileNames.resolve(root, relative);
  }

  public Path write(String relative, String text) {
    return write(relative, text.getBytes(UTF_8));
  }

  public Path write(String relative, byte[] bytes) {
    return Uncheck.get(
        () -> {
          Files.createDirectories(path(relative).getParent());
          return Files.write(path(relative), bytes);
        });
  }

  public String read(String relative) {
    return Uncheck.get(() -> Files.readString(path(relative)));
  }

  public byte[] bytes(String relative) {
    return Uncheck.get(() -> Files.readAllBytes(path(relative)));
  }

  /** Every file below a folder, with its text. */
  public SortedMap<String, String> files(String relative) {
    Path folder = path(relative);
    SortedMap<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(
            FileNames.of(folder.relativize(file)), new String(Files.readAllBytes(file), UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  /** Writes {@code cases/}: Pots with a sample and two scored cases, and ttwo with one. */
  public Workspace withCases() {
    write("cases/pots/sample/pots-000.in", "3 5 4\n");
    write("cases/pots/secret/pots-001.in", "3 5 4\n");
    write("cases/pots/secret/pots-002.in", "2 2 1\n");
    write("cases/ttwo/ttwo-001.in", new Ttwo().sample().input());
    return this;
  }

  /** Writes {@code cases/} with only ttwo-001, whose answer is 49. */
  public Workspace withOneCase() {
    write("cases/ttwo/ttwo-001.in", new Ttwo().sample().input());
    write("cases/ttwo/ttwo-001.ans", "49\n");
    return this;
  }

  /** Writes a file that can be run. */
  public Path script(String relative, String text) {
    return Uncheck.get(
        () ->
            Files.setPosixFilePermissions(
                write(relative, text), PosixFilePermissions.fromString("rwxr-xr-x")));
  }

  /** Runs Jury in this process. An argument that starts with "@" is a path in the workspace. */
  public Outcome jury(String... args) {
    return juryWithInput("", args);
  }

  public Outcome juryWithInput(String input, String... args) {
    return run(input, environment(), args);
  }

  /** The same with {@code JURY_CONFINEMENT} set. */
  public Outcome juryUnder(String confinement, String... args) {
    Map<String, String> environment = environment();
    environment.put("JURY_CONFINEMENT", confinement);
    return run("", environment, args);
  }

  private Outcome run(String input, Map<String, String> environment, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            false,
            environment);
    int exit = new Jury(terminal, root.getFileSystem()).run(resolved(args).toArray(String[]::new));
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Grades {@code subs/} on {@code cases/} into {@code report.json}. */
  public Outcome grade(String... options) {
    return jury(gradeArguments(options));
  }

  public static String[] gradeArguments(String... options) {
    return Stream.concat(
            Stream.of("grade", "@subs", "--cases", "@cases", "--report", "@report.json"),
            Stream.of(options))
        .toArray(String[]::new);
  }

  /** Jury as a process of its own with a 256 MiB heap, not yet started. */
  public ProcessBuilder process(String... args) {
    List<String> command = new ArrayList<>(JuryCommand.WORDS);
    command.addAll(resolved(args));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectOutput(path("process.out").toFile())
            .redirectError(path("process.err").toFile());
    builder.environment().putAll(environment());
    return builder;
  }

  public Outcome finish(ProcessBuilder process) throws IOException, InterruptedException {
    return new Outcome(process.start().waitFor(), read("process.out"), read("process.err"));
  }

  /** The last report, which must fit the published schema. */
  public Report report() {
    return Report.parse(read("report.json"));
  }

  public Map<String, String> environment() {
    SharedCache.handTo(root);
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.put("XDG_CACHE_HOME", cache.toString());
    return environment;
  }

  private List<String> resolved(String... args) {
    return Stream.of(args)
        .map(arg -> arg.startsWith("@") ? path(arg.substring(1)).toString() : arg)
        .toList();
  }
}

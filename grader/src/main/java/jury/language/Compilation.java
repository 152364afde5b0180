package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Digest;
import jury.text.Text;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/** Compiles one program in a box of its own. */
final class Compilation {
  private static final String OUT = ".build";
  private static final int MESSAGE_BYTES = 8000;
  private static final int LONGEST_NAME_BYTES = 240;
  private static final Box.Caps CAPS =
      new Box.Caps(60_000, 120_000, 2L << 20, 64L << 20, 128L << 20, MESSAGE_BYTES + 1, true);

  private Compilation() {}

  static Build of(Machine machine, Toolchain toolchain, Program original, CachePolicy policy) {
    String badName =
        original.files().keySet().stream()
            .filter(path -> !isUsable(path, original.files().keySet()))
            .findFirst()
            .orElse(null);
    if (badName != null) {
      return new Build.Refused(
          Reason.BAD_NAME,
          "no file can have the name " + Text.excerpt(badName.getBytes(UTF_8), LONGEST_NAME_BYTES));
    }
    Program program = SourceRepairs.apply(original);
    Language language = program.language();
    // The "./" keeps a name such as -o.c or @list from reading as an option.
    Map<String, String> placeholders = new HashMap<>(Map.of("entry", "./" + program.entry()));
    List<String> command =
        new ArrayList<>(
            toolchain.command(
                language.compile(),
                Map.of("entry", "./" + program.entry(), "out", OUT),
                program.compiled().stream().map(path -> "./" + path).toList()));
    if (System.getProperty("os.name").startsWith("Mac")) {
      command.remove("-static");
    }
    Digest digest =
        new Digest()
            .add(machine.sandbox().identity())
            .add(toolchain.identity())
            .add(String.join("\0", command))
            .add(program.entry());
    program.files().forEach((path, bytes) -> digest.add(path).add(bytes));
    String key = digest.hex();

    Map<String, byte[]> files = program.files();
    if (!command.isEmpty()) {
      Execution run = compile(machine, toolchain, program, command, key, policy);
      if (!run.succeeded()) {
        return refusal(run);
      }
      files = language.compilesToFiles() ? products(run) : files;
    }
    if (language.run().contains("{class}")) {
      Optional<String> mainClass = MainClass.among(files, program.entry());
      if (mainClass.isEmpty()) {
        return new Build.Refused(
            Reason.COMPILE_ERROR, "error: no class has a public static void main(String[])");
      }
      placeholders.put("class", mainClass.get());
    }
    if (language.run().get(0).startsWith("{out}/")
        && !files.containsKey(language.run().get(0).substring("{out}/".length()))) {
      return new Build.Refused(Reason.COMPILE_ERROR, "error: this compiles, but is not a program");
    }
    return new Build.Ready(key, language, toolchain, files, placeholders);
  }

  private static Execution compile(
      Machine machine,
      Toolchain toolchain,
      Program program,
      List<String> command,
      String key,
      CachePolicy policy) {
    Execution stored = policy.recall(key, "build");
    if (stored != null) {
      return stored;
    }
    Map<String, Content> files = Invocation.contents(program.files());
    files.put(OUT + "/.folder", Content.EMPTY);
    Execution run;
    try (Box box = machine.box(toolchain, Map.of(), CAPS)) {
      Supplier<Execution> attempt =
          () ->
              box.run(command, new Invocation(List.of(), Content.EMPTY, files, List.of(OUT + "/")));
      run = machine.sandbox().amongOthers(attempt);
      if (run.mayBeInterrupted()) {
        run = machine.sandbox().alone(attempt);
      }
    }
    if (run.stop() == Execution.Stop.STARVED) {
      throw new JudgeFailure(
          Reason.MACHINE_BUSY,
          "the machine was too busy to compile; grade again with fewer --jobs");
    }
    if (!run.succeeded()) {
      policy.beforeBlame().run();
    }
    if (run.stop() != Execution.Stop.WALL && !run.mayBeInterrupted()) {
      policy.store(key, "build", run);
    }
    return run;
  }

  private static Build refusal(Execution run) {
    boolean tooLarge = run.errorTail(MESSAGE_BYTES).contains("File size limit exceeded");
    if (run.stop() != Execution.Stop.NONE || tooLarge) {
      return new Build.Refused(
          Reason.COMPILE_LIMIT,
          "error: compiling took "
              + (tooLarge ? "too much output" : run.ending())
              + "; the limits are 60 s, 2 GiB of memory and 128 MiB of files");
    }
    String message =
        (run.stdout().excerpt(MESSAGE_BYTES) + Text.excerpt(run.stderr(), MESSAGE_BYTES)).strip();
    if (message.contains("relocation truncated to fit")) {
      return new Build.Oversized();
    }
    return new Build.Refused(
        Reason.COMPILE_ERROR,
        message.isEmpty() ? "error: the compiler ended with " + run.ending() : message);
  }

  private static Map<String, byte[]> products(Execution run) {
    Map<String, byte[]> products = new TreeMap<>();
    run.files()
        .forEach((path, bytes) -> products.put(path.substring(OUT.length() + 1), bytes.bytes()));
    return products;
  }

  /** A zip can hold names that no folder can. */
  private static boolean isUsable(String path, Set<String> all) {
    return path.getBytes(UTF_8).length <= LONGEST_NAME_BYTES
        && path.indexOf('\0') < 0
        && all.stream().noneMatch(other -> other.startsWith(path + "/"));
  }
}

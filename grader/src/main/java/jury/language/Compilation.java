package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.sandbox.Box;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.text.Digest;
import jury.text.Text;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** Compiles one program in a box of its own. */
final class Compilation {
  static final String OUT = ".build";

  private static final int QUOTED_BYTES = 300;
  private static final long SECONDS = 60;
  private static final int COMPILER_MIB = 2048;
  private static final int CODE_MIB = 128;

  /** The system's own words, at the end of a line that does not quote the source. */
  private static final Pattern SYSTEM_TROUBLE =
      Pattern.compile(
          "(?im)^\\S.*\\b(No space left on device|Disk quota exceeded|Input/output error|Text file busy"
              + "|Too many open files in system|Resource temporarily unavailable)\\W*(?:os error \\d+\\))?$");

  private final Machine machine;
  private final Toolchain toolchain;
  private final Language language;
  private final Program original;
  private final BuildNames names;
  private final Program program;
  private final List<String> macros;
  private final CachePolicy policy;
  private final int memoryMiB;
  private final Box.ResourceLimits boxLimits;

  private Compilation(
      Machine machine,
      Toolchain toolchain,
      Program original,
      List<String> macros,
      int memoryMiB,
      CachePolicy policy) {
    this.machine = machine;
    this.toolchain = toolchain;
    this.language = original.language();
    this.original = original;
    this.names = new BuildNames(original);
    this.program = SourceRepairs.apply(names.program());
    this.macros = macros;
    this.policy = policy;
    this.memoryMiB = memoryMiB;
    this.boxLimits = boxLimits(memoryMiB);
  }

  /**
   * Builds a program in the first of its language's standards that it is valid in.
   *
   * @throws JudgeFailure if it needs another processor
   */
  static Build of(
      Machine machine,
      Toolchain toolchain,
      Program original,
      List<String> macros,
      int memoryMiB,
      CachePolicy policy) {
    Compilation compilation =
        new Compilation(machine, toolchain, original, macros, memoryMiB, policy);
    Build.Refused refusal =
        compilation.badName().or(() -> SourceRepairs.refusal(original)).orElse(null);
    return refusal != null ? refusal : compilation.inAnyStandard();
  }

  /**
   * The limits of a build. They grow with the memory limit, since initialized data may be that
   * large, and the linker holds it all.
   */
  static Box.ResourceLimits boxLimits(int memoryMiB) {
    return new Box.ResourceLimits(
        1000 * SECONDS,
        2000 * SECONDS,
        1024L * (COMPILER_MIB + memoryMiB),
        64L << 20,
        (long) (CODE_MIB + memoryMiB) << 20,
        true,
        true);
  }

  /** Runs a command on some files, for what it leaves in {@link #OUT}. */
  static Execution run(
      Machine machine, Box box, List<String> command, Map<String, Content> sources) {
    Map<String, Content> files = new TreeMap<>(sources);
    files.put(OUT + "/.folder", Content.EMPTY);
    Supplier<Execution> attempt =
        () ->
            box.run(
                command,
                new Invocation(List.of(), Content.EMPTY, files, List.of(OUT + "/")),
                1000 * SECONDS);
    Execution run = machine.turns().amongOthers(attempt);
    return run.mayBeInterrupted() ? machine.turns().alone(attempt) : run;
  }

  static Map<String, Content> products(Execution run) {
    Map<String, Content> products = new TreeMap<>();
    run.files().forEach((path, content) -> products.put(path.substring(OUT.length() + 1), content));
    return products;
  }

  private Build inAnyStandard() {
    if (language.standards().isEmpty()) {
      return build(Map.of(), true);
    }
    Build first = build(Map.of("standard", language.standards().get(0)), true);
    if (first instanceof Build.Refused refused
        && CompileErrors.holdsInEveryStandard(refused.message(), program)) {
      return first;
    }
    for (String standard : language.standards().subList(1, language.standards().size())) {
      if (!(first instanceof Build.Refused refused && refused.reason() == Reason.COMPILE_ERROR)) {
        break;
      }
      Build other = build(Map.of("standard", standard), false);
      if (!(other instanceof Build.Refused)
          || CompilerMessages.knowsNoSuchStandard(refused.message())) {
        first = other;
      }
    }
    return first;
  }

  private Build build(Map<String, String> standard, boolean usual) {
    Map<String, String> values = new HashMap<>(standard);
    values.put("entry", "./" + program.entry());
    values.put("out", OUT);
    List<String> command = command(values, null);
    Digest digest =
        new Digest()
            .add(machine.sandbox().identity())
            .add(toolchain.identity())
            .add(String.join("\0", command))
            .add(boxLimits.toString())
            .add(program.entry())
            .add(original.entry())
            .add(names.authorsNames().toString());
    program.files().forEach((path, bytes) -> digest.add(path).add(bytes));
    String key = digest.hex();

    Map<String, Content> files = Invocation.contents(program.files());
    String said = "";
    if (!command.isEmpty()) {
      Execution run =
          policy.recallOrMake(
              key,
              () -> "compiled",
              stored -> true,
              () -> requireBlameless(usual ? buildQuickly(values) : attempt(command, null)));
      if (!run.succeeded()) {
        run.close();
        return refusal(run);
      }
      said = CompilerMessages.withAuthorsNames(new String(run.stderr(), UTF_8), names);
      if (language.compilesToFiles()) {
        files = products(run);
      }
    }
    if (language.run().contains("{class}")) {
      Optional<String> mainClass = MainClass.among(files, program.entry(), original.entry());
      if (mainClass.isEmpty()) {
        return new Build.Refused(
            Reason.COMPILE_ERROR, "error: no class has a public static void main(String[])");
      }
      values.put("class", mainClass.get());
    }
    if (language.run().get(0).startsWith("{out}/")
        && !files.containsKey(language.run().get(0).substring("{out}/".length()))) {
      return new Build.Refused(Reason.COMPILE_ERROR, "error: this compiles, but is not a program");
    }
    return new Build.Ready(key, toolchain, files, values, macros, names.authorsNames(), said);
  }

  private List<String> command(Map<String, String> values, @Nullable Linker linker) {
    // The "./" keeps a name such as -o.c or @list from reading as an option.
    List<String> sources = program.compiled().stream().map(path -> "./" + path).toList();
    return toolchain.compileCommand(values, macros, sources, linker);
  }

  /**
   * Builds with the accelerator and the faster linker, and again without whichever may have changed
   * the outcome. So neither can change a verdict or a message.
   */
  private Execution buildQuickly(Map<String, String> values) {
    Linker linker = toolchain.linker();
    List<String> command = command(values, linker);
    Execution run = withAccelerator(command).orElseGet(() -> attempt(command, null));
    if (linker == null || Linker.madeNoDifference(run, memoryMiB)) {
      return run;
    }
    run.close();
    List<String> plain = command(values, null);
    return withAccelerator(plain).orElseGet(() -> attempt(plain, null));
  }

  /** Empty if there is no accelerator for this program, or it may be why the build failed. */
  private Optional<Execution> withAccelerator(List<String> command) {
    Accelerator accelerator = language.accelerator();
    if (accelerator == null || !accelerator.helps(program)) {
      return Optional.empty();
    }
    AcceleratorFiles acceleratorFiles = machine.acceleratorFiles(toolchain);
    Path prepared =
        policy.equals(CachePolicy.NONE) ? acceleratorFiles.ready() : acceleratorFiles.obtain();
    if (prepared == null) {
      return Optional.empty();
    }
    Execution run = attempt(accelerator.compileCommand(command, prepared), prepared);
    return run.succeeded() || accelerator.hadNoPartIn(run) ? Optional.of(run) : Optional.empty();
  }

  /** Throws a {@link JudgeFailure} if a build failed by no fault of the program's. */
  private Execution requireBlameless(Execution run) {
    if (run.stop() == Execution.Stop.STARVED) {
      throw new JudgeFailure(
          Reason.MACHINE_BUSY,
          "the machine was too busy to compile; grade again with fewer --jobs");
    }
    if (!run.succeeded()) {
      requireSoundMachine(run);
      machine.sandbox().requireFairLimits(run, boxLimits);
      if (!CompileErrors.isOfSyntax(run)) {
        policy.beforeBlame().run();
      }
    }
    return run;
  }

  /**
   * Throws if the compiler was ended from outside or the system refused it something, which no
   * source can cause.
   */
  private static void requireSoundMachine(Execution run) {
    Matcher trouble = SYSTEM_TROUBLE.matcher(run.errorTail(2 * Box.KEPT_ERROR_BYTES));
    if (run.mayBeInterrupted()) {
      throw new JudgeFailure(
          Reason.RUN_FAILED,
          "the compiler was ended from outside, perhaps for want of memory; grade again");
    }
    if (run.crashed() && trouble.find()) {
      throw new JudgeFailure(
          Reason.RUN_FAILED, "the machine failed the compiler: " + trouble.group(1));
    }
  }

  /** Asks for warnings, and builds again without them if they may have a part in a failure. */
  private Execution attempt(List<String> command, @Nullable Path prepared) {
    try (Box box =
        machine
            .sandbox()
            .open(toolchain.boxEnvironment(COMPILER_MIB, prepared), Box.Contents.NONE, boxLimits)) {
      Map<String, Content> sources = Invocation.contents(program.files());
      List<String> withWarnings = Warnings.askedFor(command);
      Execution run = run(machine, box, withWarnings, sources);
      if (!run.succeeded() && !withWarnings.equals(command) && Warnings.mayHavePartIn(run)) {
        run.close();
        run = run(machine, box, command, sources);
      }
      return run.succeeded() ? run : CompilerMessages.joined(run);
    }
  }

  private Build refusal(Execution run) {
    String message = CompilerMessages.of(run, names);
    boolean tooLarge = message.contains("File size limit exceeded");
    if (run.stop() != Execution.Stop.NONE || tooLarge) {
      return new Build.Refused(
          Reason.COMPILE_LIMIT,
          "error: compiling took "
              + (tooLarge ? "too much output" : run.ending())
              + "; the limits are "
              + SECONDS
              + " s, "
              + (boxLimits.memoryKiB() >> 10)
              + " MiB of memory and "
              + (boxLimits.fileBytes() >> 20)
              + " MiB of files");
    }
    if (message.contains("relocation truncated to fit")) {
      return new Build.Oversized();
    }
    language.processor().ifPresent(here -> requireNoOtherProcessor(here, message));
    return new Build.Refused(
        Reason.COMPILE_ERROR,
        message.isEmpty() ? "error: the compiler ended with " + run.ending() : message);
  }

  private void requireNoOtherProcessor(CpuArchitecture here, String message) {
    String code =
        original.files().values().stream()
            .map(file -> SourceText.withoutComments(new String(file, UTF_8), language.comments()))
            .collect(joining("\n"));
    Optional<String> sign = here.signOfOther(message, code);
    if (sign.isPresent()) {
      throw new JudgeFailure(
          Reason.OTHER_PROCESSOR,
          "the program needs an "
              + here.other()
              + " processor, and this one is "
              + here
              + "; grade it on such a machine. The compiler says: "
              + Text.visible(Text.excerpt(sign.get().strip().getBytes(UTF_8), QUOTED_BYTES)));
    }
  }

  /** Refuses a name that a zip can hold, but no folder can. */
  private Optional<Build.Refused> badName() {
    Set<String> paths = program.files().keySet();
    return paths.stream()
        .filter(
            path ->
                BuildNames.isImpossible(path)
                    || paths.stream().anyMatch(other -> other.startsWith(path + "/")))
        .findFirst()
        .map(
            path ->
                new Build.Refused(
                    Reason.BAD_NAME,
                    "no file can have the name "
                        + Text.excerpt(path.getBytes(UTF_8), QUOTED_BYTES)));
  }
}

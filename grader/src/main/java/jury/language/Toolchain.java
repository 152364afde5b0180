package jury.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.sandbox.Box;
import jury.sandbox.HostTools;
import jury.sandbox.Sandbox;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * A language's tool as it is installed here.
 *
 * @param helpers those of its further tools that were found, by name
 * @param linker a faster one than its default, if its command has a place for one
 * @param identity changes whenever the tool is replaced
 * @param folders what it needs to see in a sandbox, besides the system
 */
public record Toolchain(
    Language language,
    Path tool,
    Map<String, Path> helpers,
    @Nullable Linker linker,
    String version,
    String identity,
    List<Path> folders) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  /** The parts of an installation. The rest of its prefix, perhaps a home folder, stays unseen. */
  private static final String INSTALLED =
      "{bin,lib,lib64,libexec,include,conf,release,pyvenv.cfg,*-linux-gnu*}";

  /** The most that a JVM takes. */
  private static final int MAX_STACK_MIB = 1024;

  /**
   * Finds a language's tool.
   *
   * @throws JudgeFailure if it is missing or does not start
   */
  static Toolchain of(Language language, HostTools tools) {
    Path found =
        tools
            .find(language.tool())
            .orElseThrow(() -> missing(language, language.tool() + " is not on the PATH"));
    List<Path> located =
        language.locate().isEmpty()
            ? List.of(found)
            : ask(language, tools, found, language.locate())
                .lines()
                .filter(line -> line.startsWith("/"))
                .map(Path::of)
                .toList();
    Path tool = located.isEmpty() ? found : located.get(located.size() - 1);
    Map<String, Path> helpers = helpers(language, tools);
    List<Path> binaries =
        Stream.of(List.of(tool), located, helpers.values()).flatMap(Collection::stream).toList();
    List<Path> folders = new ArrayList<>();
    for (Path binary : binaries) {
      folders.addAll(installation(binary));
      folders.addAll(installation(HostTools.real(binary)));
    }
    for (String mount : language.mounts()) {
      if (!mount.startsWith("{bin}") || !Sandbox.isAlwaysVisible(HostTools.real(tool))) {
        Path pattern =
            Path.of(mount.replace("{bin}", binOf(tool).toString())).toAbsolutePath().normalize();
        folders.addAll(matching(pattern.getParent(), String.valueOf(pattern.getFileName())));
      }
    }
    String version = ask(language, tools, tool, language.version()).lines().findFirst().orElse("");
    Optional<Linker> linker =
        language.compile().contains(Linker.PLACEHOLDER) ? Linker.beside(tool) : Optional.empty();
    String identity =
        Stream.concat(binaries.stream(), linker.map(fast -> fast.path(tool)).stream())
            .map(binary -> HostTools.real(binary).toFile())
            .map(binary -> binary + " " + binary.length() + "@" + binary.lastModified())
            .collect(joining(" ", version + language.environment(), ""));
    return new Toolchain(
        language,
        tool,
        helpers,
        linker.orElse(null),
        version,
        identity,
        folders.stream().distinct().sorted().toList());
  }

  /** The placeholders that follow from a memory limit. */
  static Map<String, String> memoryValues(int memoryMiB) {
    return Map.of(
        "memory",
        String.valueOf(memoryMiB),
        "stack",
        String.valueOf(Math.min(memoryMiB, MAX_STACK_MIB)));
  }

  /** The folder that the tool really lies in. */
  Path bin() {
    return binOf(tool);
  }

  /** What a box needs for this toolchain, and for the files of its accelerator, if any. */
  Box.BoxEnvironment boxEnvironment(int memoryMiB, @Nullable Path prepared) {
    Map<String, String> variables = new HashMap<>();
    variables.put(
        "PATH",
        Stream.concat(Stream.of(tool), helpers.values().stream())
            .map(binary -> binary.getParent() + ":")
            .collect(joining("", "", "/usr/local/bin:/usr/bin:/bin")));
    for (String setting :
        command(language.environment(), memoryValues(memoryMiB), List.of(), List.of())) {
      variables.put(
          setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
    }
    return new Box.BoxEnvironment(
        Stream.concat(folders.stream(), Stream.ofNullable(prepared)).toList(), variables, null);
  }

  /** The command with a linker, or with the default one. Nothing links statically on macOS. */
  List<String> compileCommand(
      Map<String, String> values,
      List<String> macros,
      List<String> sources,
      @Nullable Linker chosen) {
    List<String> linking = chosen == null ? List.of() : chosen.options();
    return command(language.compile(), values, macros, sources).stream()
        .flatMap(word -> word.equals(Linker.PLACEHOLDER) ? linking.stream() : Stream.of(word))
        .filter(word -> !word.equals("-static") || !System.getProperty("os.name").startsWith("Mac"))
        .toList();
  }

  /**
   * A command with the tools' placeholders and the given ones filled in. A word with {@code
   * {macro}} in it stands once for each macro.
   */
  List<String> command(
      List<String> template,
      Map<String, String> values,
      List<String> macros,
      List<String> sources) {
    Map<String, String> all = new HashMap<>(values);
    helpers.forEach((name, path) -> all.put(name, path.toString()));
    all.put("tool", tool.toString());
    all.put("bin", bin().toString());
    List<String> command = new ArrayList<>();
    for (String word : template) {
      if (word.equals("{sources}")) {
        command.addAll(sources);
      } else if (word.contains("{macro}")) {
        macros.forEach(macro -> command.add(word.replace("{macro}", macro)));
      } else {
        command.add(
            PLACEHOLDER
                .matcher(word)
                .replaceAll(
                    name ->
                        Matcher.quoteReplacement(all.getOrDefault(name.group(1), name.group()))));
      }
    }
    return command;
  }

  /** Finds a language's further tools. Only those that a command names are required. */
  private static Map<String, Path> helpers(Language language, HostTools tools) {
    Map<String, Path> helpers = new TreeMap<>();
    for (String name : language.helpers()) {
      tools.find(name).ifPresent(path -> helpers.put(name, path));
      String placeholder = "{" + name + "}";
      if (!helpers.containsKey(name)
          && (language.compile().contains(placeholder) || language.run().contains(placeholder))) {
        throw missing(language, name + " is not on the PATH");
      }
    }
    return helpers;
  }

  private static Path binOf(Path tool) {
    return requireNonNull(HostTools.real(tool).getParent());
  }

  private static String ask(Language language, HostTools tools, Path tool, List<String> template) {
    HostTools.Reply reply =
        tools.call(template.stream().map(word -> word.replace("{tool}", tool.toString())).toList());
    // Some tools have no option for their version; only one that cannot be located is unusable.
    if (!reply.succeeded() && template.equals(language.locate())) {
      throw missing(
          language,
          language.tool() + " does not start: " + reply.text().lines().findFirst().orElse(""));
    }
    return reply.succeeded() ? reply.text() : "unknown version";
  }

  private static List<Path> installation(Path tool) {
    Path folder = requireNonNull(tool.getParent());
    if (Sandbox.isAlwaysVisible(tool)) {
      return List.of();
    }
    return folder.endsWith("bin") ? matching(folder.getParent(), INSTALLED) : List.of(tool);
  }

  private static List<Path> matching(@Nullable Path folder, String glob) {
    List<Path> paths = new ArrayList<>();
    if (folder != null && Files.isDirectory(folder)) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, glob)) {
        children.forEach(paths::add);
      } catch (IOException e) {
        throw new JudgeFailure(
            Reason.NO_TOOLCHAIN, "cannot list a toolchain's folder: " + UsageException.why(e));
      }
    }
    return paths;
  }

  private static JudgeFailure missing(Language language, String cause) {
    return new JudgeFailure(
        Reason.NO_TOOLCHAIN,
        "cannot run "
            + language.name()
            + " programs: "
            + cause
            + "; install it, or give its path in a --languages file");
  }
}

package jury.language;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.sandbox.Sandbox;
import jury.sandbox.Tools;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/**
 * A language's tool as it is installed here.
 *
 * @param identity changes whenever the tool is replaced
 * @param folders what it needs to see in a sandbox, besides the system
 */
record Toolchain(Path tool, String version, String identity, List<Path> folders) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  /** The parts of an installation. The rest of its prefix, perhaps a home folder, stays unseen. */
  private static final String INSTALLED =
      "{bin,lib,lib64,libexec,include,conf,release,*-linux-gnu*}";

  /**
   * Finds a language's tool.
   *
   * @throws JudgeFailure if it is missing or does not start
   */
  static Toolchain of(Language language, Tools tools) {
    Path tool =
        tools
            .find(language.tool())
            .orElseThrow(() -> missing(language, language.tool() + " is not on the PATH"));
    if (!language.locate().isEmpty()) {
      tool =
          Path.of(
              ask(language, tools, tool, language.locate())
                  .lines()
                  .reduce("", (first, last) -> last));
    }
    String version = ask(language, tools, tool, language.version()).lines().findFirst().orElse("");
    File binary = Tools.real(tool).toFile();
    List<Path> folders = new ArrayList<>(installation(tool));
    folders.addAll(installation(binary.toPath()));
    for (String mount : language.mounts()) {
      Path pattern = Path.of(mount).toAbsolutePath();
      folders.addAll(matching(pattern.getParent(), String.valueOf(pattern.getFileName())));
    }
    return new Toolchain(
        tool,
        version,
        String.join(" ", binary.getPath(), version, binary.length() + "@" + binary.lastModified()),
        folders);
  }

  /** A command with the tool's placeholders and the given ones filled in. */
  List<String> command(List<String> template, Map<String, String> values, List<String> sources) {
    Map<String, String> all = new HashMap<>(values);
    all.put("tool", tool.toString());
    all.put("bin", String.valueOf(Tools.real(tool).getParent()));
    List<String> command = new ArrayList<>();
    for (String word : template) {
      if (word.equals("{sources}")) {
        command.addAll(sources);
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

  private static String ask(Language language, Tools tools, Path tool, List<String> template) {
    Tools.Reply reply =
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

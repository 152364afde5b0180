package jury.format.icpc;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import jury.format.Listing;
import jury.problem.Limits;
import jury.settings.Settings;

/** What DOMjudge keeps in files of its own, beside {@code problem.yaml}. */
record DomjudgeFiles(Listing root) {
  /** The time limit, if one of the two files gives it. */
  OptionalLong timeLimitMillis() {
    Path plain = root.folder().resolve(".timelimit");
    Settings limit =
        Files.exists(plain)
            ? Settings.read(plain, text -> "timelimit: " + text.strip())
            : iniKey("timelimit");
    return limit.has("timelimit")
        ? OptionalLong.of(
            Math.round(1000 * limit.number("timelimit", 1, 0.001, Limits.MAX_SECONDS)))
        : OptionalLong.empty();
  }

  /** A key of {@code domjudge-problem.ini} as YAML, on its own line; empty if it has no value. */
  Settings iniKey(String key) {
    Path ini = root.file("domjudge-problem.ini");
    Pattern line = Pattern.compile("[ \\t]*" + key + "[ \\t]*=[ \\t]*['\"]?([^'\"\\s]+).*");
    return ini == null
        ? Settings.empty()
        : Settings.read(
            ini,
            text ->
                text.lines()
                    .map(line::matcher)
                    .map(found -> found.matches() ? key + ": '" + found.group(1) + "'" : "")
                    .collect(joining("\n")));
  }
}

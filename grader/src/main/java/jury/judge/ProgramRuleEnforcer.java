package jury.judge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import jury.language.Languages;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.verdict.JudgeFailure;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Applies a problem's rules about programs: its languages, its code limit, its libraries and its
 * included files.
 */
final class ProgramRuleEnforcer {
  private ProgramRuleEnforcer() {}

  /** The CE of a program that is not allowed, or the JE of one that cannot be built; else null. */
  static @Nullable Judgement refusal(ProgramRules rules, Program program, Languages languages) {
    if (!rules.allows(languages.languageIdsOf(program.entry()))) {
      return Judgement.rejected(
          Verdict.CE,
          Reason.LANGUAGE_NOT_ALLOWED,
          "this problem allows only " + String.join(", ", new TreeSet<>(rules.languages())));
    }
    if (program.sourceBytes() > rules.maxCodeBytes()) {
      return Judgement.rejected(
          Verdict.CE,
          Reason.SOURCE_LIMIT,
          "a program may have at most " + rules.maxCodeBytes() / 1024 + " KiB of source");
    }
    String why = rules.whyWithheld(languages.languageIdsOf(program.entry()));
    return why == null ? null : Judgement.rejected(Verdict.JE, Reason.NO_TOOLCHAIN, why);
  }

  /** Throws a {@link JudgeFailure} if an error says that a library of the problem's is missing. */
  static void requireLibraries(ProgramRules rules, @Nullable String error) {
    for (ProgramRules.Library library : rules.libraries()) {
      if (error != null && library.absence().matcher(error).find()) {
        throw new JudgeFailure(
            Reason.NO_TOOLCHAIN,
            "the problem allows "
                + library.name()
                + ", which programs do not get here; install it, and if need be add it to the language's commands with --languages");
      }
    }
  }

  /** The program with the problem's files over its own. An included driver becomes its start. */
  static Program withIncluded(Problem problem, Program program, Languages languages) {
    ProgramRules rules = problem.programRules();
    SortedMap<String, byte[]> included =
        rules.includedFor(languages.languageIdsOf(program.entry()));
    if (included == null) {
      return program;
    }
    SortedMap<String, byte[]> files = new TreeMap<>(program.files());
    String start =
        Stream.concat(problem.names().stream(), Stream.of("solution"))
            .filter(name -> callsBy(included, name, program, languages))
            .map(name -> name + "." + FileNames.extension(program.entry()))
            .filter(name -> !files.containsKey(name))
            .findFirst()
            .orElse(program.entry());
    files.put(start, requireNonNull(files.remove(program.entry())));
    files.putAll(included);
    ProgramFinder finder = new ProgramFinder(languages, Sources.of(files));
    String entry =
        included.keySet().stream()
            .filter(
                file ->
                    program.language().equals(languages.of(file))
                        && (program.language().main() == null
                            ? rules.driverNames().contains(FileNames.fold(FileNames.stem(file)))
                            : finder.hasMain(file)))
            .findFirst()
            .orElse(start);
    // Every file stays, since a driver may be the only user of the contestant's.
    return new Program(
        program.language(),
        program.folder(),
        files,
        entry,
        finder.compiled(entry, List.copyOf(files.keySet())),
        null);
  }

  /** Whether the included files import a module of this name, and not the program under its own. */
  private static boolean callsBy(
      SortedMap<String, byte[]> included, String name, Program program, Languages languages) {
    String wanted = name + "." + FileNames.extension(program.entry());
    SortedMap<String, byte[]> files = new TreeMap<>(included);
    files.putIfAbsent(wanted, new byte[0]);
    files.putIfAbsent(program.entry(), new byte[0]);
    ProgramFinder finder = new ProgramFinder(languages, Sources.of(files));
    List<String> callers =
        included.keySet().stream()
            .filter(file -> program.language().equals(languages.of(file)))
            .toList();
    return !included.containsKey(wanted)
        && !included.containsKey(program.entry())
        && callers.stream().anyMatch(caller -> finder.uses(caller, wanted))
        && callers.stream().noneMatch(caller -> finder.uses(caller, program.entry()));
  }
}

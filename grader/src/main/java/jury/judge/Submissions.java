package jury.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import jury.model.Judgement;
import jury.model.Names;
import jury.model.PackageRules;
import jury.model.SampleProgram;
import jury.model.Sources;
import jury.model.UsageException;
import jury.model.Verdict;
import jury.run.Languages;
import jury.run.Program;
import jury.run.ProgramFinder;
import org.jspecify.annotations.Nullable;

/**
 * Applies a package's rules about programs: its languages, its code limit and its included files.
 */
final class Submissions {
  private Submissions() {}

  /** The CE of a program that the package does not allow; null if it does. */
  static @Nullable Judgement refusal(PackageRules rules, Program program) {
    if (!rules.languages().isEmpty() && !rules.languages().contains(program.language().id())) {
      return Judgement.rejected(
          Verdict.CE,
          "language_not_allowed",
          "this problem allows only " + String.join(", ", new TreeSet<>(rules.languages())));
    }
    return program.files().values().stream().mapToLong(file -> file.length).sum()
            > rules.mostCodeBytes()
        ? Judgement.rejected(
            Verdict.CE,
            "source_limit",
            "a program may have at most " + rules.mostCodeBytes() / 1024 + " KiB of source")
        : null;
  }

  /** The program with the package's files over its own. An included driver becomes its start. */
  static Program withIncluded(PackageRules rules, Program program, Languages languages) {
    SortedMap<String, byte[]> included =
        rules.included().getOrDefault(program.language().id(), rules.included().get("default"));
    if (included == null) {
      return program;
    }
    SortedMap<String, byte[]> files = new TreeMap<>(program.files());
    files.putAll(included);
    ProgramFinder finder = new ProgramFinder(languages, Sources.of(files));
    String entry =
        included.keySet().stream()
            .filter(
                file ->
                    program.language().equals(languages.of(file))
                        && (program.language().main() == null
                            ? isDriverName(rules, file)
                            : finder.hasMain(file)))
            .findFirst()
            .orElse(program.entry());
    // Every file stays, since a driver may be the only user of the contestant's.
    return new Program(
        program.language(),
        program.folder(),
        files,
        entry,
        finder.compiled(entry, List.copyOf(files.keySet())));
  }

  /** For a language with no main routine. In 2025-09 a main.py is an ordinary module. */
  private static boolean isDriverName(PackageRules rules, String file) {
    return rules.version() == PackageRules.Version.MODERN
        ? Names.stem(file).equals("__main__")
        : ProgramFinder.isNamedMain(file);
  }

  /** The program that a sample is; null if its language is not defined. */
  static @Nullable Program of(SampleProgram sample, Languages languages) {
    ProgramFinder finder = new ProgramFinder(languages, sample.sources());
    List<String> candidates = finder.entries();
    List<String> entries = candidates;
    if (sample.entry() != null) {
      String wanted = sample.entry();
      entries =
          sample.sources().own().keySet().stream()
              .filter(
                  file ->
                      languages.isSource(file)
                          && (file.equals(wanted)
                              || Names.stem(Names.fileName(file))
                                  .equals(wanted.substring(wanted.lastIndexOf('.') + 1))))
              .toList();
    }
    if (entries.isEmpty() && sample.entry() != null && !candidates.isEmpty()) {
      throw new UsageException(
          "submissions.yaml gives "
              + sample.name()
              + " the entrypoint "
              + sample.entry()
              + ", which is none of its files");
    }
    if (entries.isEmpty()) {
      return null;
    }
    Program program = finder.programFrom(ProgramFinder.likeliest(entries));
    boolean python2 =
        new String(requireNonNull(program.files().get(program.entry())), ISO_8859_1)
            .lines()
            .findFirst()
            .orElse("")
            .matches("#!.*python2.*");
    return python2
            || (sample.language() != null && !sample.language().equals(program.language().id()))
        ? null
        : program;
  }
}

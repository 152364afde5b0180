package jury.format.cms;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.format.Graders;
import jury.format.Listing;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.format.SamplePrograms;
import jury.format.Testlib;
import jury.format.UnsupportedProblemException;
import jury.problem.Checker;
import jury.problem.Materials;
import jury.problem.SampleProgram;
import jury.text.Content;
import jury.text.Names;
import org.jspecify.annotations.Nullable;

/** What lies beside a task's cases: its checker or manager, graders, solutions and statement. */
record TaskPrograms(Listing task, ReadOptions options) implements Materials {

  private static final Checker WHITE_DIFF = Checker.Comparison.of(Checker.Spacing.TOKENS_BY_LINE);

  Checker checker() {
    Checker own =
        options.states(ReadOptions.Rule.CHECKING)
            ? null
            : judge(Set.of("checker", "correttore"), "checker");
    return own == null ? WHITE_DIFF : own;
  }

  Checker.@Nullable External manager() {
    return judge(Set.of("manager"), "interactor");
  }

  /**
   * The sources in {@code sol/} with this stem, and the headers there; null if there is no such
   * source.
   */
  @Nullable Graders graders(String stem) {
    Listing solutions = task.inside("sol");
    SortedMap<String, byte[]> files = new TreeMap<>();
    solutions
        .files()
        .forEach(
            (name, file) -> {
              if (options.languages().isHeader(name)
                  || name.endsWith("lib.pas")
                  || isSource(name, Set.of(stem))) {
                files.putAll(ProgramFolder.read(file));
              }
            });
    return files.keySet().stream().anyMatch(name -> isSource(name, Set.of(stem)))
        ? Graders.of(solutions.folder(), files, options.languages())
        : null;
  }

  /** Only the statement's PDF is imported by CMS, and so only that is known to be public. */
  @Override
  public SortedMap<String, Content> documents() {
    SortedMap<String, Content> documents = new TreeMap<>();
    for (String name : List.of("statement", "testo")) {
      Path statement = task.inside(name).file(name + ".pdf");
      if (statement != null) {
        documents.put("statement.pdf", Content.of(statement));
      }
    }
    task.inside("att")
        .files()
        .forEach((name, file) -> documents.put("attachments/" + name, Content.of(file)));
    return documents;
  }

  @Override
  public List<SampleProgram> samplePrograms() {
    return task.inside("sol").files().entrySet().stream()
        .filter(file -> isSource(file.getKey(), Set.of("solution", "soluzione")))
        .map(file -> SamplePrograms.accepted("sol/", file.getValue()))
        .toList();
  }

  /** A binary is never run: it was built for another machine, and need not match any source. */
  private Checker.@Nullable External judge(Set<String> stems, String key) {
    List<Path> files =
        Stream.of("check", "cor")
            .flatMap(name -> task.inside(name).files().values().stream())
            .toList();
    Path source =
        files.stream().filter(file -> isSource(Names.last(file), stems)).findFirst().orElse(null);
    if (source != null) {
      return Checker.External.of(
          Testlib.program(source, options), Checker.Protocol.CMS, Checker.PointsUnit.FRACTION);
    }
    for (Path file : files) {
      if (stems.contains(Names.last(file)) && !options.states(ReadOptions.Rule.CHECKING)) {
        throw new UnsupportedProblemException(
            Names.of(file)
                + " has no source beside it, and is not run as it is; in the contest file, give "
                + key
                + ": {source: FILE, protocol: cms}");
      }
    }
    return null;
  }

  private boolean isSource(String name, Set<String> stems) {
    return options.languages().isSource(name) && stems.contains(Names.fold(Names.stem(name)));
  }
}

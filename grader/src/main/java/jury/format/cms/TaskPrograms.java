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
import jury.format.UnsupportedProblemException;
import jury.problem.Checker;
import jury.problem.Expectation;
import jury.problem.Materials;
import jury.problem.OrganizerProgram;
import jury.problem.SampleProgram;
import jury.problem.Sources;
import jury.text.Content;
import jury.text.Names;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** What lies beside a task's cases: its checker or manager, graders, solutions and statement. */
record TaskPrograms(Listing task, ReadOptions options) implements Materials {

  private static final Checker WHITE_DIFF =
      new Checker.Comparison(Checker.Spacing.TOKENS_BY_LINE, false, null, null);
  private static final Expectation ACCEPTED =
      new Expectation(
          null, Set.of(Verdict.AC), Expectation.ANY, null, null, Expectation.Bound.LOWER);

  /** The listing of one of a task's folders; empty if it has none of that name. */
  static Listing inside(Listing task, String name) {
    Path folder = task.folder(name);
    return folder == null
        ? new Listing(task.folder().resolve(name), new TreeMap<>(), new TreeMap<>())
        : task.below(folder);
  }

  Checker checker() {
    Checker own =
        options.checkerReplaced() ? null : judge(Set.of("checker", "correttore"), "checker");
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
    Listing solutions = inside(task, "sol");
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
      Path statement = inside(task, name).file(name + ".pdf");
      if (statement != null) {
        documents.put("statement.pdf", Content.of(statement));
      }
    }
    inside(task, "att")
        .files()
        .forEach((name, file) -> documents.put("attachments/" + name, Content.of(file)));
    return documents;
  }

  @Override
  public List<SampleProgram> samplePrograms() {
    return inside(task, "sol").files().entrySet().stream()
        .filter(file -> isSource(file.getKey(), Set.of("solution", "soluzione")))
        .map(
            file ->
                new SampleProgram(
                    "sol/" + file.getKey(),
                    Sources.of(ProgramFolder.read(file.getValue())),
                    null,
                    null,
                    List.of(ACCEPTED)))
        .toList();
  }

  /** A binary is never run: it was built for another machine, and need not match any source. */
  private Checker.@Nullable External judge(Set<String> stems, String key) {
    List<Path> files =
        Stream.of("check", "cor")
            .flatMap(name -> inside(task, name).files().values().stream())
            .toList();
    Path source =
        files.stream().filter(file -> isSource(Names.last(file), stems)).findFirst().orElse(null);
    if (source != null) {
      return new Checker.External(
          List.of(
              new OrganizerProgram(
                  Names.last(source), ProgramFolder.withNeighbours(source, options.languages()))),
          Checker.Protocol.CMS,
          false,
          Checker.External.USUAL_LIMITS,
          List.of());
    }
    for (Path file : files) {
      if (stems.contains(Names.last(file)) && !options.checkerReplaced()) {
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

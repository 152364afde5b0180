package jury.format.cms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jury.format.Graders;
import jury.format.JurySolutions;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.format.Testlib;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.problem.Sources;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/** What lies beside a task's cases: its checker or manager, graders, solutions and statement. */
record TaskPrograms(Listing task, ReadOptions options) implements Materials {

  private static final Checker WHITE_DIFF =
      Checker.Comparison.of(Checker.WhitespaceMode.TOKENS_BY_LINE);

  private static final Set<String> MANAGER = Set.of("manager");

  Checker checker() {
    return judge(Set.of("checker", "correttore"), ReadOptions.Rule.CHECKING);
  }

  boolean hasManager() {
    return judgeFile(name -> MANAGER.contains(name) || isSource(name, MANAGER)) != null;
  }

  Checker manager() {
    return judge(MANAGER, ReadOptions.Rule.INTERACTOR);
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

  /**
   * Only the PDFs that CMS imports are known to be public: the statement, and those named for a
   * language.
   */
  @Override
  public SortedMap<String, Content> documents() {
    Set<String> languages =
        Stream.of(Locale.getISOLanguages())
            .map(
                code ->
                    FileNames.fold(Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH)))
            .collect(toSet());
    SortedMap<String, Path> files = new TreeMap<>();
    for (String name : List.of("statement", "testo")) {
      for (Map.Entry<String, Path> pdf : task.inside(name).withExtension("pdf").entrySet()) {
        if (pdf.getKey().equalsIgnoreCase(name)) {
          files.put("statement.pdf", pdf.getValue());
        } else if (languages.contains(FileNames.fold(pdf.getKey()))) {
          files.put("statement/" + pdf.getKey() + ".pdf", pdf.getValue());
        }
      }
    }
    task.inside("att").files().forEach((name, file) -> files.put("attachments/" + name, file));
    new NamedFiles(task.folder()).requireInside(files.values());
    SortedMap<String, Content> documents = new TreeMap<>();
    files.forEach((path, file) -> documents.put(path, Content.of(file)));
    return documents;
  }

  @Override
  public List<JurySolution> jurySolutions() {
    return task.inside("sol").files().entrySet().stream()
        .filter(file -> isSource(file.getKey(), Set.of("solution", "soluzione")))
        .map(file -> JurySolutions.accepted("sol/", file.getValue()))
        .toList();
  }

  /** A binary is never run: it was built for another machine, and need not match any source. */
  private Checker judge(Set<String> stems, ReadOptions.Rule rule) {
    Path source = judgeFile(name -> isSource(name, stems));
    Path bare = judgeFile(stems::contains);
    if (options.states(rule) || (source == null && bare == null)) {
      return WHITE_DIFF;
    }
    if (source != null) {
      return Checker.External.of(Testlib.program(source, options), Checker.Protocol.CMS);
    }
    Content script = Content.of(requireNonNull(bare));
    if (!script.excerpt(100).matches("(?s)#![^\n]*python3.*")) {
      throw options.refusal(
          rule,
          FileNames.of(bare)
              + " has no source beside it, and is not run as it is. It has protocol: cms");
    }
    return Checker.External.of(
        new JuryProgram(
            FileNames.last(bare),
            Sources.of(Map.of(FileNames.last(bare) + ".py", ProgramFolder.bytes(bare)))),
        Checker.Protocol.CMS);
  }

  /** The first file with such a name in the folders for judges; null if there is none. */
  private @Nullable Path judgeFile(Predicate<String> named) {
    return Stream.of("check", "cor")
        .flatMap(name -> task.inside(name).files().values().stream())
        .filter(file -> named.test(FileNames.last(file)))
        .findFirst()
        .orElse(null);
  }

  private boolean isSource(String name, Set<String> stems) {
    return options.languages().isSource(name)
        && stems.contains(FileNames.fold(FileNames.stem(name)));
  }
}

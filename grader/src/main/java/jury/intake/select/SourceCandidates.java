package jury.intake.select;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import jury.intake.files.BadZipException;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.PathIndex;
import jury.language.EntryChoice;
import jury.language.Program;
import jury.language.ProgramFinder;
import jury.problem.ProgramRules;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** One contestant's source files, sorted by the problem that each is for. */
final class SourceCandidates {
  private static final int MAX_FILES = 200;

  private final PathIndex cases;
  private final List<CandidateSource> sources;

  /**
   * A source or header.
   *
   * @param name its path with the name that its author gave it, which a course system may have
   *     changed
   * @param problem the folded name that its folder or its own name gives, if any
   * @param inProblemFolder whether a folder gives it
   */
  record CandidateSource(
      SubmittedFile file,
      String name,
      @Nullable String problem,
      boolean inProblemFolder,
      boolean header) {
    EntryChoice.Clue clue() {
      if (problem == null) {
        return EntryChoice.Clue.NONE;
      }
      return inProblemFolder ? EntryChoice.Clue.FOLDER : EntryChoice.Clue.NAME;
    }

    int depth() {
      return Text.split(name, '/').size();
    }

    String foldedStem() {
      return FileNames.fold(FileNames.stem(FileNames.fileName(name)));
    }
  }

  /**
   * The work for a problem, and the files that it accounts for.
   *
   * @param passedOver as in {@link EntryChoice}, and so are the others
   */
  record ProgramSelection(
      ProblemSubmission work,
      List<CandidateSource> used,
      List<SubmittedFile> passedOver,
      List<SubmittedFile> others) {
    List<SubmittedFile> files() {
      return used.stream().map(CandidateSource::file).toList();
    }

    HandedWork handed() {
      if (work instanceof ProblemSubmission.SourceCode code) {
        return new HandedWork(work, code.path(), files(), passedOver);
      }
      String path = used.size() == 1 ? files().get(0).path() : HandedWork.folderOf(files());
      return new HandedWork(work, path, List.of(), passedOver);
    }
  }

  SourceCandidates(PathIndex cases, List<CandidateSource> sources) {
    this.cases = cases;
    this.sources = new ArrayList<>(sources);
    for (int problem = 0; problem < cases.problems().size(); problem++) {
      if (!hasProgram(problem)) {
        this.sources.addAll(misplaced(problem, sources));
      }
    }
  }

  /**
   * The files named exactly for this problem that lie in another problem's folder, beside that
   * problem's program.
   */
  private List<CandidateSource> misplaced(int problem, List<CandidateSource> all) {
    Set<String> foldersWithProgram =
        all.stream()
            .filter(source -> source.foldedStem().equals(source.problem()))
            .map(source -> FileNames.folder(source.name()))
            .collect(toSet());
    return all.stream()
        .filter(source -> cases.isNameOfProblem(source.foldedStem(), problem))
        .filter(source -> foldersWithProgram.contains(FileNames.folder(source.name())))
        .map(
            source ->
                new CandidateSource(
                    source.file(), source.name(), source.foldedStem(), false, source.header()))
        .toList();
  }

  List<CandidateSource> all() {
    return sources;
  }

  boolean isFor(CandidateSource source, int problem) {
    return cases.isFor(source.problem(), problem);
  }

  boolean hasProgram(int problem) {
    return sources.stream().anyMatch(source -> !source.header() && isFor(source, problem));
  }

  /** Reads the files for a problem that has a program, and chooses the one that it starts in. */
  ProgramSelection choose(int problem) {
    return select(problem, candidates(problem, namesOf(problem)), null);
  }

  /** The program that starts in a file, whatever its problem and whatever else lies there. */
  ProgramSelection startingIn(int problem, SubmittedFile file, String fileName) {
    String name = file.folder() + fileName;
    List<CandidateSource> own = new ArrayList<>();
    own.add(new CandidateSource(file, name, null, false, false));
    for (CandidateSource other : candidates(problem, namesOf(problem))) {
      if (!other.name().equals(name)) {
        own.add(other);
      }
    }
    return select(problem, own, name);
  }

  private List<String> namesOf(int problem) {
    return cases.problems().get(problem).names().stream().map(FileNames::fold).toList();
  }

  /** With no name of a file to start in, one is chosen. */
  private ProgramSelection select(int problem, List<CandidateSource> own, @Nullable String start) {
    Map<String, CandidateSource> byName = new HashMap<>();
    Sources read = new Sources(new TreeMap<>(), new TreeMap<>());
    long room =
        Math.max(Sources.MAX_BYTES, cases.problems().get(problem).programRules().maxCodeBytes());
    for (CandidateSource source :
        Stream.concat(own.stream(), nearby(own, problem)).limit(MAX_FILES).toList()) {
      boolean likeliest = byName.isEmpty();
      if (source.file().size() > room) {
        if (likeliest) {
          return unusable(
              Verdict.CE,
              Reason.SOURCE_LIMIT,
              "a program may have at most " + (room >> 10) + " KiB of source",
              List.of(source));
        }
        continue;
      }
      room -= Math.max(0, source.file().size());
      try {
        byte[] bytes = source.file().bytes();
        Map<String, byte[]> files = own.contains(source) ? read.own() : read.nearby();
        byte[] twin = files.put(source.name(), bytes);
        if (twin != null && !Arrays.equals(twin, bytes)) {
          throw new BadZipException("is in the zip twice");
        }
        byName.put(source.name(), source);
      } catch (IOException e) {
        if (own.contains(source) || !(e instanceof BadZipException)) {
          return new ProgramSelection(
              new ProblemSubmission.Ungradable(source.file().unreadable(e)),
              List.of(source),
              List.of(),
              List.of());
        }
      }
    }
    ProgramFinder finder = new ProgramFinder(cases.languages(), read);
    Function<String, CandidateSource> called = name -> requireNonNull(byName.get(name));
    EntryChoice choice =
        start == null
            ? finder.choose(namesOf(problem), called.andThen(CandidateSource::clue))
            : new EntryChoice(List.of(start));
    List<CandidateSource> entries = choice.entries().stream().map(called).toList();
    if (entries.size() > 1) {
      List<SubmittedFile> rivals = entries.stream().map(CandidateSource::file).toList();
      Judgement conflict =
          Judgement.rejected(
              Verdict.MISSING,
              Reason.CONFLICT,
              "several programs stand for this problem, and none is chosen: "
                  + Text.abbreviatedList(rivals.stream().map(SubmittedFile::path).toList())
                  + "; hand in one, or name it for the problem");
      return new ProgramSelection(
          new ProblemSubmission.Ungradable(conflict), entries, rivals, List.of());
    }
    Program program = finder.programFrom(entries.get(0).name());
    return new ProgramSelection(
        new ProblemSubmission.SourceCode(program, entries.get(0).file().path()),
        program.paths().stream().map(called).toList(),
        choice.passedOver().stream().map(called).map(CandidateSource::file).toList(),
        choice.others().stream().map(called).map(CandidateSource::file).toList());
  }

  /**
   * A problem's sources, the likeliest programs first, so that no draft can crowd them out of the
   * limits.
   */
  private List<CandidateSource> candidates(int problem, List<String> names) {
    List<CandidateSource> own = sources.stream().filter(source -> isFor(source, problem)).toList();
    return withoutGraders(own, cases.problems().get(problem).programRules(), names).stream()
        .sorted(
            comparing(CandidateSource::header)
                .thenComparing(source -> !names.contains(source.foldedStem()))
                .thenComparing(source -> !ProgramFinder.isNamedMain(source.name()))
                .thenComparing(source -> source.problem() == null)
                .thenComparing(source -> names.contains(source.foldedStem()) ? source.depth() : 0)
                .thenComparing(source -> source.file().size()))
        .toList();
  }

  /** Leaves out copies of the sample grader, which contestants hand back with their functions. */
  private static List<CandidateSource> withoutGraders(
      List<CandidateSource> own, ProgramRules rules, List<String> names) {
    if (rules.included().isEmpty()) {
      return own;
    }
    Set<String> included =
        rules.included().values().stream()
            .flatMap(files -> files.keySet().stream())
            .collect(toSet());
    List<CandidateSource> rest =
        own.stream()
            .filter(
                source ->
                    source.header()
                        || names.contains(source.foldedStem())
                        || !(included.contains(FileNames.fileName(source.name()))
                            || source.foldedStem().contains("grader")))
            .toList();
    return rest.stream().allMatch(CandidateSource::header) ? own : rest;
  }

  /**
   * The files beside the candidates, or below them, that they may use: those for no problem, and
   * those such as {@code B_tree.py} that only have another problem's name among other words.
   */
  private Stream<CandidateSource> nearby(List<CandidateSource> own, int problem) {
    Set<String> folders =
        own.stream()
            .limit(MAX_FILES)
            .map(source -> FileNames.folder(source.name()))
            .collect(toSet());
    return sources.stream()
        .filter(source -> !source.name().equals(own.get(0).name()))
        .filter(source -> !isFor(source, problem) && !source.inProblemFolder())
        .filter(source -> cases.problemOfFolder(source.foldedStem()) == null)
        .filter(source -> folders.stream().anyMatch(source.name()::startsWith));
  }

  private static ProgramSelection unusable(
      Verdict verdict, Reason reason, String message, List<CandidateSource> files) {
    return new ProgramSelection(
        new ProblemSubmission.Ungradable(Judgement.rejected(verdict, reason, message)),
        files,
        List.of(),
        List.of());
  }
}

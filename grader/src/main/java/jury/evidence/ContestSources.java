package jury.evidence;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import jury.intake.files.DiskFolder;
import jury.intake.files.ZipOpener;
import jury.intake.handin.Attempt;
import jury.intake.handin.ProblemSubmission;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter.SubmittedEntry;
import jury.language.Languages;
import jury.language.Program;
import jury.problem.Problem;
import jury.problem.Sources;
import jury.sandbox.HostTools;
import jury.similarity.ComparedProgram.Origin;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the programs of one contest or round. An attempt is one program with all its files, and
 * every other source is a program by itself.
 */
public final class ContestSources {
  /** If no more people than this share a file, one may have given it to the others. */
  private static final int FEW = 3;

  private final PathIndex index;
  private final List<String> ids;
  private final @Nullable Charset zipEncoding;
  private final List<FoundProgram> programs = new ArrayList<>();
  private final Set<String> pathsInAttempts = new HashSet<>();
  private final Set<String> notCompared = new LinkedHashSet<>();

  /** The ids are those that the index's problems have in the whole contest. */
  public ContestSources(PathIndex index, List<String> ids, @Nullable Charset zipEncoding) {
    this.index = index;
    this.ids = ids;
    this.zipEncoding = zipEncoding;
    for (int problem = 0; problem < ids.size(); problem++) {
      addGivenCode(index.problems().get(problem), ids.get(problem));
    }
  }

  /** The sources among a problem's attachments, and the files that join every program. */
  private void addGivenCode(Problem problem, String id) {
    Languages languages = index.languages();
    List<Map.Entry<String, Content>> files =
        new ArrayList<>(problem.materials().documents().entrySet());
    for (Map<String, byte[]> included : problem.programRules().included().values()) {
      included.forEach((name, bytes) -> files.add(Map.entry(name, Content.of(bytes))));
    }
    for (Map.Entry<String, Content> file : files) {
      String name = file.getKey();
      if ((languages.isSource(name) || languages.isHeader(name))
          && file.getValue().size() <= Sources.MAX_BYTES) {
        String language = requireNonNullElse(languages.languageIdOf(name), "cpp");
        List<SourceText> texts = List.of(SourceText.of(name, file.getValue().bytes()));
        programs.add(
            new FoundProgram(Owner.named(List.of()), Origin.GIVEN, id, language, texts, false));
      }
    }
  }

  /** The entries are all that the owner handed in. */
  public void addHandIn(Owner owner, List<List<Attempt>> attempts, List<SubmittedEntry> entries) {
    for (Attempt attempt : attempts.stream().flatMap(List::stream).toList()) {
      if (attempt.work() instanceof ProblemSubmission.SourceCode code
          && withAllFiles(code).sourceBytes() <= Sources.MAX_BYTES) {
        String problem = ids.get(attempt.problem());
        String language = code.program().language().id();
        programs.add(
            new FoundProgram(owner, Origin.CONTESTANT, problem, language, filesOf(code), false));
        attempt.handed().files().forEach(file -> pathsInAttempts.add(file.path()));
      }
    }
    addUngraded(owner, entries);
  }

  private static Program withAllFiles(ProblemSubmission.SourceCode code) {
    return requireNonNullElse(code.program().fallbackWithAllFiles(), code.program());
  }

  private static List<SourceText> filesOf(ProblemSubmission.SourceCode code) {
    Program whole = withAllFiles(code);
    List<SourceText> files = new ArrayList<>();
    files.add(SourceText.of(code.path(), requireNonNull(whole.files().get(whole.entry()))));
    whole
        .files()
        .forEach(
            (name, bytes) -> {
              if (!name.equals(whole.entry())) {
                files.add(SourceText.of(whole.folder() + name, bytes));
              }
            });
    return files;
  }

  /**
   * Adds an entry that is in no hand-in, with its path as its owner. Call it after the hand-ins.
   */
  public void addUnowned(SubmittedEntry entry) {
    addUngraded(Owner.named(List.of(entry.path())), List.of(entry));
  }

  private void addUngraded(Owner owner, List<SubmittedEntry> entries) {
    new SourceScan(index, pathsInAttempts, /* isHandIn= */ true, notCompared::add)
        .read(entries, ZipOpener.forContestant(zipEncoding))
        .forEach(file -> addAlone(owner, Origin.CONTESTANT, file));
  }

  /** Each source in the folder is a solution of its own, unless it is among the submissions. */
  public void addReferences(Path folder, Path submissions) {
    Path real = HostTools.real(folder);
    Path handIns = HostTools.real(submissions);
    if (real.equals(handIns)) {
      return;
    }
    String label = FileNames.last(folder);
    String path = FileNames.of(folder.normalize());
    DiskFolder root = new DiskFolder(path.isEmpty() ? label : path, real, Set.of(handIns));
    List<SourceScan.Found> files =
        new SourceScan(index, Set.of(), /* isHandIn= */ false, notCompared::add)
            .read(
                List.of(new SubmittedEntry(root, "", null, label)),
                ZipOpener.forContest(zipEncoding));
    for (SourceScan.Found file : files) {
      addAlone(Owner.named(List.of(file.source().path())), Origin.REFERENCE, file);
    }
  }

  /** Passes over a file for a problem that is not being compared. */
  private void addAlone(Owner owner, Origin origin, SourceScan.Found file) {
    List<SourceText> texts = List.of(file.source());
    FoundProgram program =
        new FoundProgram(owner, origin, null, file.language(), texts, origin == Origin.CONTESTANT);
    if (file.problem() == null) {
      programs.add(program);
      return;
    }
    for (int problem = 0; problem < ids.size(); problem++) {
      if (index.isNameOfProblem(file.problem(), problem)) {
        programs.add(program.forProblem(ids.get(problem)));
      }
    }
  }

  List<String> problems() {
    return ids;
  }

  /** Why some files are in no program, in a sentence each. */
  List<String> notCompared() {
    return List.copyOf(notCompared);
  }

  /** Each has its problem. */
  List<FoundProgram> programs() {
    return ProblemGuesser.settle(withoutHandedOutFiles(withTeamsJoined(programs)), ids);
  }

  /** People who have the very same file, as a group has in Gradescope, are one owner of it. */
  private static List<FoundProgram> withTeamsJoined(List<FoundProgram> programs) {
    Map<String, Set<String>> peopleByPath =
        programs.stream()
            .filter(ContestSources::isHandedIn)
            .collect(
                groupingBy(
                    each -> each.mainFile().path(),
                    mapping(each -> each.owner().name(), toCollection(TreeSet::new))));
    List<FoundProgram> joined = new ArrayList<>();
    for (FoundProgram program : programs) {
      Set<String> people = peopleByPath.getOrDefault(program.mainFile().path(), Set.of());
      boolean isTeams = isHandedIn(program) && people.size() > 1;
      joined.add(isTeams ? program.ownedBy(Owner.named(List.copyOf(people))) : program);
    }
    return joined;
  }

  /**
   * Leaves out the ungraded files that came with the task, such as its unit tests, from the
   * hand-ins that hold anything else. They would make everybody's best match 100%.
   */
  private static List<FoundProgram> withoutHandedOutFiles(List<FoundProgram> programs) {
    List<FoundProgram> handedIn = programs.stream().filter(ContestSources::isHandedIn).toList();
    long most = Math.max(FEW, handedIn.stream().map(FoundProgram::owner).distinct().count() / 2);
    Set<List<String>> handedOut = new HashSet<>();
    programs.stream()
        .filter(each -> each.origin() == Origin.GIVEN)
        .forEach(each -> handedOut.add(each.texts()));
    handedIn.stream()
        .collect(groupingBy(FoundProgram::texts, mapping(FoundProgram::owner, toSet())))
        .forEach(
            (texts, owners) -> {
              if (owners.size() > most) {
                handedOut.add(texts);
              }
            });
    Predicate<FoundProgram> isOwnWork =
        each -> !each.ungraded() || !handedOut.contains(each.texts());
    Set<Owner> withOwnWork =
        handedIn.stream().filter(isOwnWork).map(FoundProgram::owner).collect(toSet());
    return programs.stream()
        .filter(each -> isOwnWork.test(each) || !withOwnWork.contains(each.owner()))
        .toList();
  }

  private static boolean isHandedIn(FoundProgram program) {
    return program.origin() == Origin.CONTESTANT;
  }
}

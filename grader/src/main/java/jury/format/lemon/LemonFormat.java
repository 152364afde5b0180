package jury.format.lemon;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.format.CaseFiles;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ReadOptions;
import jury.problem.Problem;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** A whole contest. Each of its tasks is a problem, called as its programs must be. */
public final class LemonFormat implements Format {
  private static final String EXTENSION = "cdf";

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("[^/]+\\." + EXTENSION, Holds.WHOLE_CONTEST));
  }

  @Override
  public boolean recognises(Listing folder) {
    return !folder.withExtension(EXTENSION).isEmpty();
  }

  @Override
  public List<Member> problemsIn(Listing folder) {
    return tasksIn(folder).stream().map(task -> new Member(Task.idOf(task), folder)).toList();
  }

  @Override
  public WholeContest contestIn(Listing folder) {
    return new WholeContest(
        settingsIn(folder).text("contestTitle", ""), folder.inside("source").folder());
  }

  @Override
  public String howToAddCases() {
    return "put the files under data/, and add each as a test case of the task in LemonLime";
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    List<Settings> tasks = tasksIn(folder);
    String id = FileNames.fold(options.id());
    Settings task =
        tasks.stream()
            .filter(each -> tasks.size() == 1 || FileNames.fold(Task.idOf(each)).equals(id))
            .findFirst()
            .orElseThrow();
    return new Task(task.inPart("task " + options.id()), folder, options).read();
  }

  /** Tasks may share a folder. */
  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = Format.super.filesAmongCases(folder, read);
    Set<Path> own = CaseFiles.of(read);
    Set<String> listed = caseFilesIn(folder);
    files
        .entrySet()
        .removeIf(
            file ->
                listed.contains(FileNames.fold(file.getKey()))
                    && !own.contains(file.getValue().toAbsolutePath().normalize()));
    return files;
  }

  /** With several contests in one folder, the rest of the data is taken to be the others'. */
  @Override
  public SortedMap<String, Path> filesOfNoProblem(Listing folder) {
    if (Listing.of(folder.folder()).withExtension(EXTENSION).size() > 1) {
      return new TreeMap<>();
    }
    Set<String> folders = caseFilesIn(folder).stream().map(FileNames::folder).collect(toSet());
    SortedMap<String, Path> files = folder.inside("data").filesBelow();
    files
        .keySet()
        .removeIf(path -> folders.stream().anyMatch(FileNames.fold("data/" + path)::startsWith));
    return files;
  }

  /** The inputs and answers of every task, by their folded paths below the contest's folder. */
  private static Set<String> caseFilesIn(Listing folder) {
    return tasksIn(folder).stream()
        .flatMap(task -> task.sections("testCases").stream())
        .flatMap(
            each -> Stream.of("inputFiles", "outputFiles").flatMap(key -> each.words(key).stream()))
        .filter(path -> !Task.DEPENDENCY.matcher(path).matches())
        .map(path -> FileNames.fold("data/" + path.replace('\\', '/')).replaceAll("/(\\.?/)+", "/"))
        .collect(toSet());
  }

  private static List<Settings> tasksIn(Listing folder) {
    Settings contest = settingsIn(folder);
    if (!contest.text("version", "1.0").equals("1.0")) {
      throw contest.fault("version", "is " + contest.text("version") + ", but Jury knows only 1.0");
    }
    if (contest.sections("tasks").isEmpty()) {
      throw contest.fault("tasks", "lists none");
    }
    return contest.sections("tasks");
  }

  private static Settings settingsIn(Listing folder) {
    List<Path> files = List.copyOf(folder.withExtension(EXTENSION).values());
    if (files.size() > 1) {
      throw new UsageException(
          FileNames.of(folder.folder())
              + " holds several contests; give the file of one: "
              + Text.abbreviatedList(files.stream().map(FileNames::of).toList()));
    }
    return CdfFile.read(files.get(0));
  }
}

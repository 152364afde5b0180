package jury.format.lemon;

import java.nio.file.Path;
import java.util.List;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ReadOptions;
import jury.problem.Problem;
import jury.settings.Settings;
import jury.text.Names;
import jury.text.Text;
import jury.text.UsageException;

/** A whole contest. Each of its tasks is a problem, called as its programs must be. */
public final class LemonFormat implements Format {
  public static final String EXTENSION = "cdf";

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
    Settings task =
        tasks.stream()
            .filter(
                each ->
                    tasks.size() == 1
                        || Names.fold(Task.idOf(each)).equals(Names.fold(options.id())))
            .findFirst()
            .orElseThrow();
    return new Task(task.inPart("task " + options.id()), folder, options).read();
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
          Names.of(folder.folder())
              + " holds several contests; give the file of one: "
              + Text.some(files.stream().map(Names::of).toList()));
    }
    return CdfFile.read(files.get(0));
  }
}

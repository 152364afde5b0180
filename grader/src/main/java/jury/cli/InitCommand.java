package jury.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.SummaryMessages;
import jury.cli.terminal.Terminal;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.contest.SubmissionsOpener;
import jury.contest.init.ContestFileDraft;
import jury.contest.load.ProblemSettings;
import jury.intake.Submissions;
import jury.intake.scan.WorkCounts;
import jury.problem.Problem;
import jury.text.AmbiguityException;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a contest file with what is found and would be assumed, to edit.")
final class InitCommand implements Subcommand {
  @Parameters(
      paramLabel = "SUBMISSIONS",
      description = "A folder or zip of the contestants' files.")
  private Path submissions;

  @Mixin
  private final SettingOptions settingOptions = new SettingOptions(Topic.SUBMISSIONS, Topic.RULES);

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Default: jury.yaml. It is never replaced.")
  private Path out = SettingOptions.USUAL_FILE;

  private final List<String> questions = new ArrayList<>();

  @Override
  public int run(Terminal terminal) throws IOException {
    if (Contest.isFile(submissions) || !Contest.isFile(out)) {
      throw new UsageException(
          "give SUBMISSIONS --cases DIR, and for --out a name that ends in .yaml");
    }
    if (Files.exists(out, NOFOLLOW_LINKS)) {
      throw new UsageException(
          FileNames.of(out) + " exists, and is not replaced; edit it, or give --out another name");
    }
    ContestFileDraft draft;
    try (Contest contest = settingOptions.openContest(submissions, "init")) {
      draft = new ContestFileDraft(out, contest.title());
      List<Problem> problems =
          UsageException.collect(
              contest.problems(), each -> contest.load(each.withCheckerLeftOpen(), terminal::warn));
      draft.submissions(SubmissionsOpener.source(contest));
      List<WorkCounts> counts = describeHandIns(terminal, draft, contest, problems);
      draft.roster(contest.rosterSettings());
      draft.languages(contest.languageChanges());
      draft.beginProblems();
      for (int index = 0; index < problems.size(); index++) {
        describeProblem(
            draft,
            contest,
            index,
            problems.get(index),
            counts.isEmpty() ? null : counts.get(index));
      }
    }
    try {
      Files.writeString(out, draft.text(), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw UsageException.cannot("write", out, e);
    }
    terminal.say(
        "Wrote "
            + FileNames.of(out)
            + ". Check and edit it, then run: jury grade "
            + FileNames.of(out));
    questions.forEach(
        question -> terminal.warn(question + " choose a line in " + FileNames.of(out)));
    return ExitCode.DONE;
  }

  /** Returns no count if the layout is in doubt. */
  private List<WorkCounts> describeHandIns(
      Terminal terminal, ContestFileDraft draft, Contest contest, List<Problem> problems)
      throws IOException {
    try (Submissions found = SubmissionsOpener.open(contest, problems, List.of())) {
      List<WorkCounts> counts = found.countWork(Runtime.getRuntime().availableProcessors());
      draft.layout(found.layout(), found.submitters().size());
      terminal.note(SummaryMessages.contestants(found));
      SummaryMessages.warn(terminal, found);
      if (!found.zipsInCodePages().isEmpty()) {
        draft.askForZipEncoding();
      }
      return counts;
    } catch (AmbiguityException question) {
      questions.add(question.faults().get(0));
      draft.question(question, false);
      return List.of();
    }
  }

  private void describeProblem(
      ContestFileDraft draft,
      Contest contest,
      int index,
      Problem loaded,
      @Nullable WorkCounts counts) {
    ProblemSettings settings = contest.problems().get(index);
    draft.beginProblem(settings, loaded);
    Problem problem = loaded;
    try {
      problem =
          counts == null || counts.isEmpty()
              ? loaded
              : SubmissionsOpener.decideSubmissionKind(contest, loaded, counts);
      if (problem.takes() != null) {
        draft.takes(problem.takes());
      }
    } catch (AmbiguityException question) {
      questions.add(question.faults().get(0));
      draft.question(question, true);
    }
    if (settings.unexplainedChecker() != null) {
      questions.add(settings.id() + " seems to have a checker:");
    }
    draft.rules(settings, problem);
  }
}

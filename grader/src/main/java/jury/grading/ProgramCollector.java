package jury.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.contest.Contest;
import jury.contest.ContestOrRounds;
import jury.contest.Rounds;
import jury.contest.SubmissionsOpener;
import jury.contest.roster.AttemptSettings;
import jury.contest.roster.RosterSettings;
import jury.contest.roster.RosterSettings.ContestantList;
import jury.contest.roster.RoundJoiner;
import jury.evidence.ContestPrograms;
import jury.evidence.ContestSources;
import jury.evidence.Owner;
import jury.intake.Submissions;
import jury.intake.handin.HandIn;
import jury.intake.handin.Timetable;
import jury.intake.scan.Submitter;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.result.RoundIds;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds a contest's problems and people as a grading does, in order to compare their programs.
 * Nothing is judged, so it asks no question about checkers, or about which work counts.
 */
public final class ProgramCollector {
  private final Request request;
  private final Listener listener;
  private final List<OpenContest> opened = new ArrayList<>();

  /**
   * What is asked for beside the contest.
   *
   * @param references folders of earlier or public solutions
   * @param ownFiles further files and folders that are nobody's submission
   */
  public record Request(List<Path> references, List<Path> ownFiles, int jobs) {}

  /** One contest or round. The ids are those that its problems have in the whole. */
  private record OpenContest(
      Contest contest,
      List<Problem> problems,
      List<String> ids,
      Submissions submissions,
      ContestantList enrolled) {}

  private ProgramCollector(Request request, Listener listener) {
    this.request = request;
    this.listener = listener;
  }

  public static ContestPrograms collect(ContestOrRounds given, Request request, Listener listener) {
    ProgramCollector collector = new ProgramCollector(request, listener);
    try {
      if (given instanceof Rounds rounds) {
        return ContestPrograms.of(rounds.values().get(Keys.TITLE), collector.sourcesOf(rounds));
      }
      OpenContest only = collector.open((Contest) given, null);
      List<Submitter> people = only.enrolled().submitters();
      return ContestPrograms.of(
          only.contest().title(), List.of(collector.sourcesOf(only, people, people)));
    } finally {
      collector.opened.forEach(each -> IOUtils.closeQuietly(each.submissions()));
    }
  }

  private List<ContestSources> sourcesOf(Rounds rounds) {
    List<RoundJoiner.RoundList> lists = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (Rounds.Round round : rounds.chosen()) {
      OpenContest open = round.about(() -> open(round.contest(), round.id()));
      boolean hasRoster = round.contest().values().has(Keys.ROSTER);
      lists.add(new RoundJoiner.RoundList(round.id(), hasRoster, open.enrolled()));
      open.problems()
          .forEach(each -> problems.add(each.withId(RoundIds.inRound(round.id(), each.id()))));
    }
    List<String> roundsLeftOut = rounds.leftOut().stream().map(Rounds.Round::id).toList();
    RoundJoiner.Joined people =
        new RoundJoiner(rounds.values(), lists, roundsLeftOut)
            .join(problems, RoundsPlan.leftOut(rounds), listener::warn);
    List<ContestSources> sources = new ArrayList<>();
    for (int round = 0; round < opened.size(); round++) {
      sources.add(
          sourcesOf(opened.get(round), people.byRound().get(round), people.whole().submitters()));
    }
    return sources;
  }

  private OpenContest open(Contest contest, @Nullable String round) {
    // A program that lies where the contest does not look for it may still be a copy's source.
    List<Problem> problems =
        UsageException.collect(
            contest.problems(),
            each -> contest.load(each.withCheckerLeftOpen(), listener::warn).withPathRule(null));
    List<String> ids =
        problems.stream()
            .map(each -> round == null ? each.id() : RoundIds.inRound(round, each.id()))
            .toList();
    RosterSettings roster = new RosterSettings(contest.values());
    List<Path> own =
        Stream.concat(request.ownFiles().stream(), request.references().stream()).toList();
    Submissions submissions =
        SubmissionsOpener.open(contest, problems, own, roster.lookup(), request.jobs());
    try {
      ContestantList enrolled =
          roster.enrol(submissions.submitters(), problems, contest.otherNames(), listener::warn);
      OpenContest open = new OpenContest(contest, problems, ids, submissions, enrolled);
      opened.add(open);
      return open;
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(submissions);
      throw e;
    }
  }

  /** The two lists have the same people: as this round knows them, and as the whole does. */
  private ContestSources sourcesOf(
      OpenContest open, List<Submitter> inRound, List<Submitter> inWhole) {
    Submissions submissions = open.submissions();
    Submissions.Location location = SubmissionsOpener.source(open.contest());
    ContestSources sources =
        new ContestSources(submissions.index(), open.ids(), location.zipEncoding());
    List<SettledProblem> settled =
        open.problems().stream()
            .map(problem -> new SettledProblem(problem, SubmissionKind.EITHER))
            .toList();
    Timetable timetable =
        AttemptSettings.read(open.contest().values(), open.enrolled().submitters()).timetable();
    for (int at = 0; at < inRound.size(); at++) {
      Submitter submitter = inRound.get(at);
      sources.addHandIn(
          Owner.of(submitter.info(), inWhole.get(at).info()),
          submissions.withHandIn(submitter, settled, timetable, HandIn::attempts),
          submitter.allEntries().toList());
    }
    submissions.unowned().forEach(sources::addUnowned);
    request.references().forEach(folder -> sources.addReferences(folder, location.path()));
    return sources;
  }
}

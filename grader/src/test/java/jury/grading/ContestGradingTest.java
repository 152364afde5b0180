package jury.grading;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import jury.config.Values;
import jury.contest.Contest;
import jury.parallel.Listener;
import jury.result.ContestantResult;
import jury.testing.Workspace;
import jury.verdict.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grades with no command line and no terminal. */
class ContestGradingTest {
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final Listener listener = new Recorder();
  private Workspace workspace;

  @BeforeEach
  void writeContest(@TempDir Path root) {
    workspace = new Workspace(root);
    workspace.write("sum/1.in", "1 2\n");
    workspace.write("sum/1.ans", "3\n");
    workspace.write("sum/2.in", "2 2\n");
    workspace.write("sum/2.ans", "4\n");
    workspace.write("handins/ann/sum/1.out", "3\n");
    workspace.write("handins/ann/sum/2.out", "5\n");
    workspace.write("handins/bob/sum/1.out", "3\n");
    workspace.write("handins/bob/sum/2.out", "4\n");
    workspace.write("roster.csv", "id\nann\nbob\ncy\n");
  }

  @Test
  void aContestIsGradedAndItsProgressIsToldToTheListener() throws IOException {
    List<ContestantResult> results = new ArrayList<>();
    RunSettings settings = new RunSettings(2, true, 0, false, System.getenv());
    try (Contest contest = contest("[{contestant: ann, add: 5, why: Appeal}]");
        GradingPlan plan = plan(contest, null);
        Grader grader = plan.grader(settings, listener)) {
      ContestGrading grading = new ContestGrading(plan, grader);
      grading.forEach(results::add);
      assertThat(grading.metadata().execution()).isNull();
    }
    assertThat(results)
        .extracting(
            ContestantResult::name,
            ContestantResult::score,
            each -> each.problems().get(0).verdict())
        .containsExactly(
            tuple("ann", 55.0, Verdict.WA),
            tuple("bob", 100.0, Verdict.AC),
            tuple("cy", 0.0, Verdict.MISSING));
    assertThat(heard).endsWith("Grading 3", "step", "step", "step", "done");
  }

  @Test
  void theReportTheHandInsTheRosterAndTheCasesAreHidden() throws IOException {
    try (Contest contest = contest("[]");
        GradingPlan plan = plan(contest, null)) {
      assertThat(Grader.hiddenPaths(contest, plan.enrolment().problems(), plan.request().reports()))
          .containsAll(
              List.of("report.json", "jury.yaml", "handins", "roster.csv", "sum").stream()
                  .map(workspace::path)
                  .toList());
    }
  }

  @Test
  void shardsHaveTheSameRosterDigestOnlyIfTheirAdjustmentsAgree() throws IOException {
    String appeal = "[{contestant: ann, add: 5, why: Appeal}]";
    assertThat(rosterDigest(appeal, "1/2")).isEqualTo(rosterDigest(appeal, "2/2"));
    List<String> digests = new ArrayList<>();
    for (String adjustments :
        List.of(
            "[]",
            appeal,
            "[{contestant: bob, add: 5, why: Appeal}]",
            "[{contestant: ann, add: 6, why: Appeal}]",
            "[{contestant: ann, add: 5, why: Bonus}]",
            "[{contestant: ann, problem: sum, add: 5, why: Appeal}]",
            "[{contestant: ann, problem: sum, score: 5, why: Appeal}]")) {
      digests.add(rosterDigest(adjustments, "1/2"));
    }
    assertThat(digests).doesNotHaveDuplicates();
  }

  private String rosterDigest(String adjustments, String share) throws IOException {
    try (Contest contest = contest(adjustments);
        GradingPlan plan = plan(contest, share)) {
      return requireNonNull(plan.shard()).roster();
    }
  }

  private Contest contest(String adjustments) {
    String file =
        """
        submissions: handins
        roster: roster.csv
        problems:
          sum: {folder: sum, points: 100}
        adjustments: %s
        """
            .formatted(adjustments);
    return Contest.fromFile(workspace.write("jury.yaml", file), Values.NONE);
  }

  private GradingPlan plan(Contest contest, String share) {
    List<Path> reports = List.of(workspace.path("report.json"));
    return GradingPlan.of(contest, new GradingPlan.Request(share, false, reports), 2, listener);
  }

  private final class Recorder implements Listener, Listener.Task {
    @Override
    public void note(String remark) {
      heard.add(remark);
    }

    @Override
    public void warn(String warning) {
      heard.add(warning);
    }

    @Override
    public Task start(String name, long steps) {
      heard.add(name + " " + steps);
      return this;
    }

    @Override
    public void step() {
      heard.add("step");
    }

    @Override
    public void stepTo(long steps) {
      heard.add("step to " + steps);
    }

    @Override
    public void close() {
      heard.add("done");
    }
  }
}

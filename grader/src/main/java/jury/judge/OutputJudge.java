package jury.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import jury.config.Keys;
import jury.judge.checker.CheckerCall;
import jury.judge.checker.CheckerProtocol;
import jury.judge.checker.IcpcProtocol;
import jury.judge.checker.InteractorProtocol;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JuryProgram;
import jury.problem.Objective;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.result.CaseResult;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.JudgeFailure;
import jury.verdict.Judgement;
import jury.verdict.Lazy;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** Judges outputs for one problem, with whatever checker each case has. Thread-safe. */
public final class OutputJudge {
  /** Holds the longest right Pots answer, so a replay always reaches the first wrong step. */
  private static final int REPLAYED_BYTES = 2500;

  /** A checker shows no difference, so the output has to speak for itself. */
  private static final int CHECKED_BYTES = 2000;

  private static final int COMPARED_BYTES = 300;
  private static final int TRIED_CASES = 3;
  private static final Content PLAINLY_WRONG = Content.of("jury-probe: this output is wrong\n");

  private final Problem problem;
  private final JuryProgramBuilder juryPrograms;
  private final ScoreNode.@Nullable Leaf[] worth;
  private final Lazy<Boolean> reversesPipes = new Lazy<>(this::detectReversedPipes);
  private final Map<String, Integer> indices = new HashMap<>();
  private final Map<JuryProgram, Lazy<ProgramRunner>> checkers =
      Collections.synchronizedMap(new IdentityHashMap<>());

  /**
   * Builds the problem's checkers, and tries those whose protocol may be mistaken.
   *
   * @throws UsageException if one cannot be used
   */
  OutputJudge(Problem problem, JuryProgramBuilder juryPrograms) {
    this.problem = problem;
    this.juryPrograms = juryPrograms;
    worth = new ScoreNode.Leaf[problem.cases().size()];
    problem
        .scoring()
        .leaves()
        .forEach(leaf -> worth[leaf.index()] = firstWithPoints(worth[leaf.index()], leaf));
    if (problem.interaction() instanceof Interaction.Interactive interactive
        && interactive.separateInteractor() != null) {
      runner(interactive.separateInteractor(), interactive.separateInteractor().programs().get(0));
    }
    // After an interactor, a checker may rightly accept anything.
    int sanityChecked = problem.interaction() instanceof Interaction.Batch ? 0 : TRIED_CASES;
    for (int index = 0; index < problem.cases().size(); index++) {
      indices.put(problem.cases().get(index).id(), index);
      if (problem.cases().get(index).checker() instanceof Checker.External external) {
        external.programs().forEach(program -> runner(external, program));
        if (external.needsSanityCheck() && sanityChecked++ < TRIED_CASES) {
          requireRejection(external, index);
        }
      }
    }
  }

  /** The one path by which any output gets its verdict. */
  public CaseResult check(int index, Content output) {
    return check(problem.cases().get(index), requireNonNull(worth[index]), output);
  }

  /**
   * Judges an output for any case. It is worth as much as the problem's own of that id, or else
   * nothing.
   */
  public CaseResult check(Case testCase, Content output) {
    return check(testCase, worthOf(testCase), output);
  }

  private ScoreNode.Leaf worthOf(Case testCase) {
    Integer index = indices.get(testCase.id());
    return index == null ? ScoreNode.Leaf.worth(0, BigDecimal.ZERO) : requireNonNull(worth[index]);
  }

  /** Whether the problem's manager and stubs use their named pipes the other way round. */
  boolean reversesPipes() {
    return reversesPipes.get();
  }

  private boolean detectReversedPipes() {
    if (!(problem.interaction() instanceof Interaction.Interactive interactive
        && interactive.namedPipes())) {
      return false;
    }
    Case first = problem.cases().get(0);
    Checker.External manager = interactive.interactorOf(first);
    JuryProgram program = manager.programs().get(0);
    CheckerCall check = checkOf(manager, program, first, Content.EMPTY);
    return PipeOrder.isReversed(
        runner(manager, program), InteractorProtocol.of(manager.protocol()).interact(check));
  }

  /** The verdict for what an interactor left, which is no output of the program's to quote. */
  Judgement judge(Case testCase, Content output) {
    return judge(testCase, worthOf(testCase), output).withDifference(null);
  }

  /** What one of the organizer's programs is asked about a case, or about a later pass of it. */
  CheckerCall checkOf(
      Checker.External checker, JuryProgram program, Case testCase, Content output) {
    return checkOf(checker, program, worthOf(testCase), testCase, output);
  }

  private CheckerCall checkOf(
      Checker.External checker,
      JuryProgram program,
      ScoreNode.Leaf leaf,
      Case testCase,
      Content output) {
    return new CheckerCall(
        problem.id() + ": " + program.name(),
        runner(checker, program).language(),
        testCase,
        leaf,
        problem.pointsUnit(),
        // A separate interactor leaves the value to the checker.
        checker.equals(testCase.checker()) ? problem.scoring().objective() : null,
        checker,
        output,
        Map.of());
  }

  private CaseResult check(Case testCase, ScoreNode.Leaf leaf, Content output) {
    try {
      Judgement judgement = judge(testCase, leaf, output);
      return CaseResult.of(
          testCase.id(), judgement, judgement.accepted() ? null : startOf(testCase, output));
    } catch (JudgeFailure e) {
      return CaseResult.of(testCase.id(), e.judgement());
    }
  }

  /** As much of an output as the report keeps. */
  static String startOf(Case testCase, Content output) {
    return output.excerpt(keptBytes(testCase)).replace("\r\n", "\n");
  }

  private static int keptBytes(Case testCase) {
    if (testCase.sample()) {
      return ProblemRecords.SAMPLE_BYTES;
    }
    if (testCase.checker() instanceof Checker.BuiltInChecker) {
      return REPLAYED_BYTES;
    }
    return testCase.checker() instanceof Checker.Comparison ? COMPARED_BYTES : CHECKED_BYTES;
  }

  private Judgement judge(Case testCase, ScoreNode.Leaf leaf, Content output) {
    return testCase
        .checker()
        .judge(testCase.answer(), output, external -> askAll(external, testCase, leaf, output));
  }

  /** The first rejection by any of a checker's programs, or else the lowest score. */
  private Judgement askAll(
      Checker.External external, Case testCase, ScoreNode.Leaf leaf, Content output) {
    Judgement worst = Judgement.ACCEPTED;
    for (JuryProgram program : external.programs()) {
      Judgement judgement =
          ask(external, program, checkOf(external, program, leaf, testCase, output));
      if (!judgement.accepted() && judgement.score() == null) {
        return judgement;
      }
      if (worst.score() == null
          || (judgement.score() != null && judgement.score() < worst.score())) {
        worst = judgement;
      }
    }
    return worst;
  }

  private Judgement ask(Checker.External checker, JuryProgram program, CheckerCall check) {
    CheckerProtocol protocol = CheckerProtocol.of(checker.protocol());
    try (Execution run = runner(checker, program).run(protocol.call(check))) {
      // Where there are several passes, only a first output is put to the checker in this way.
      if (run.files().containsKey(IcpcProtocol.NEXT_PASS)
          && !(problem.interaction() instanceof Interaction.MultiPass)) {
        return check.failed(
            "asks for a further pass with nextpass.in, but the problem has only one; state passes: in"
                + " the contest file, or type: multi-pass in problem.yaml",
            run);
      }
      return protocol.judge(check, run);
    }
  }

  ProgramRunner runner(Checker.External checker, JuryProgram program) {
    CheckerProtocol protocol = CheckerProtocol.of(checker.protocol());
    return checkers
        .computeIfAbsent(
            program,
            unused ->
                new Lazy<>(
                    () ->
                        juryPrograms.require(
                            problem,
                            program,
                            checker.limits(),
                            run -> run.exited() && protocol.isVerdict(run))))
        .get();
  }

  /** CMS has a testlib.h of its own, whose checkers always exit with 0. */
  private void requireRejection(Checker.External checker, int index) {
    CaseResult result = check(index, PLAINLY_WRONG);
    Objective objective = problem.scoring().objective();
    if (objective != null && result.value() != null && !objective.earnsNothing(result.value())) {
      throw new UsageException(
          problem.id()
              + ": "
              + checker.programs().get(0).name()
              + " gives the value "
              + result.value()
              + " to an output that is plainly wrong, which could then be the best; have it reject an invalid answer, with exit code 1");
    }
    if (objective == null && result.verdict() == Verdict.AC) {
      throw new UsageException(
          problem.id()
              + ": "
              + checker.programs().get(0).name()
              + " gives full marks to an output that is plainly wrong, if its protocol is testlib's."
              + " One written for CMS does that",
          Keys.CHECKER.remedy("to state the protocol", "{source: FILE, protocol: cms}"));
    }
  }

  /** A checker's score for a case that subtasks share is read against the first of them. */
  private static ScoreNode.Leaf firstWithPoints(
      ScoreNode.@Nullable Leaf first, ScoreNode.Leaf later) {
    return first != null && (first.earnsPoints() || !later.earnsPoints()) ? first : later;
  }
}

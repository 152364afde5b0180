package jury.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import jury.judge.checker.CheckerCall;
import jury.judge.checker.IcpcProtocol;
import jury.judge.checker.InteractorProtocol;
import jury.language.InteractiveRun;
import jury.language.InteractorPairRunner;
import jury.language.ProgramRunner;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.result.CaseResult;
import jury.sandbox.Channel;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Lets a program talk with the problem's interactor. docs/interactive.md has the table of verdicts.
 */
final class InteractiveRunner implements CaseRunner {
  private static final String FLUSH_HINT =
      "; the interactor was waiting too, so the program may have forgotten to flush its output";

  private final PreparedProblem prepared;
  private final Interaction.Interactive rules;
  private final ProgramRunner runner;
  private final Map<String, Content> files;
  private final InteractorProtocol protocol;
  private final InteractorPairRunner pair;

  InteractiveRunner(
      PreparedProblem prepared,
      Interaction.Interactive rules,
      ProgramRunner runner,
      Map<String, Content> files) {
    this.prepared = prepared;
    this.rules = rules;
    this.runner = runner;
    this.files = files;
    Checker.External interactor = rules.interactorOf(prepared.problem().cases().get(0));
    protocol = InteractorProtocol.of(interactor.protocol());
    pair =
        new InteractorPairRunner(
            runner, prepared.outputJudge().runner(interactor, interactor.programs().get(0)));
  }

  @Override
  public CaseResult run(Case testCase) {
    return MultiPassLoop.run(testCase, rules.passes(), runner.language(), this::pass);
  }

  @Override
  public void releaseSandboxes() {
    pair.releaseSandboxes();
  }

  private MultiPassLoop.Pass pass(Case testCase, Map<String, Content> feedback) {
    Checker.External interactor = rules.interactorOf(testCase);
    CheckerCall check =
        prepared
            .outputJudge()
            .checkOf(interactor, interactor.programs().get(0), testCase, Content.EMPTY)
            .withFeedback(feedback);
    UnaryOperator<Invocation> ordered =
        prepared.outputJudge().reversesPipes() ? PipeOrder::reversed : call -> call;
    // A pair may be run several times, and each run is asked about more than once.
    IdentityHashMap<Execution, Judgement> verdicts = new IdentityHashMap<>();
    Function<InteractiveRun, Judgement> verdictOf =
        run -> verdicts.computeIfAbsent(run.interactor(), unused -> readVerdict(check, run));
    InteractiveRun made =
        pair.run(
            ordered.apply(callOfProgram(testCase)),
            ordered
                .apply(protocol.interact(check))
                .as(
                    new Invocation.Side(
                        Invocation.Role.INTERACTOR,
                        protocol.talksByName(),
                        runner.limits().outputBytes(),
                        protocol.rejectingCode())),
            each -> isDecided(verdictOf.apply(each), each));
    String transcript = Transcripts.ofExchange(made.exchange());
    Judgement verdict = verdictOf.apply(made);
    Judgement failure = isDecided(verdict, made) ? null : failureOf(made);
    if (failure != null) {
      made.interactor().close();
      return new MultiPassLoop.Pass(failure, made.program(), null, transcript);
    }
    return new MultiPassLoop.Pass(
        verdict.accepted() ? checked(testCase, made, verdict) : withCause(verdict, made),
        made.program(),
        made.interactor(),
        transcript);
  }

  /** Under CMS's protocol a program is told where the conversation is, as a stub expects. */
  private Invocation callOfProgram(Case testCase) {
    List<String> arguments = new ArrayList<>();
    if (protocol.talksByName()) {
      arguments.addAll(
          rules.namedPipes()
              ? List.of(Channel.INCOMING, Channel.OUTGOING)
              : List.of("/dev/stdin", "/dev/stdout"));
    }
    arguments.addAll(testCase.arguments().program());
    return new Invocation(arguments, Content.EMPTY, CaseRunner.filesFor(testCase, files), List.of())
        .as(new Invocation.Side(Invocation.Role.PROGRAM, rules.namedPipes(), 0, 0));
  }

  /** The transcript stands in for the output that the interactor may have quoted. */
  private Judgement readVerdict(CheckerCall check, InteractiveRun made) {
    return protocol.judge(
        check.withOutput(Content.of(made.exchange().transcript())), made.interactor());
  }

  /** Whether the interactor failed, or rejected what it had read, whatever the program then did. */
  private static boolean isDecided(Judgement verdict, InteractiveRun made) {
    return (verdict.verdict() == Verdict.JE && !IcpcProtocol.asksForAnotherPass(made.interactor()))
        || (verdict.verdict() == Verdict.WA && !made.exchange().interactorSawEnd());
  }

  private @Nullable Judgement failureOf(InteractiveRun made) {
    Judgement failure = RunVerdicts.failure(made.program(), runner.limits());
    return failure != null
            && failure.reason() == Reason.WALL_TIME
            && made.exchange().interactorSawEnd()
        ? Judgement.rejected(Verdict.TLE, Reason.WALL_TIME, failure.message() + FLUSH_HINT)
        : failure;
  }

  /** The commonest fault of an interactor is not to expect the end of its input. */
  private static Judgement withCause(Judgement verdict, InteractiveRun made) {
    return verdict.verdict() == Verdict.JE && made.exchange().interactorSawEnd()
        ? verdict.reworded(
            message ->
                message.replaceFirst(
                    "(?m)$",
                    Matcher.quoteReplacement(
                        ", once the program had ended with "
                            + made.program().ending()
                            + "; an interactor must reject when its input ends")))
        : verdict;
  }

  /** With no answer to compare it with, what an interactor leaves is only a log. */
  private Judgement checked(Case testCase, InteractiveRun made, Judgement accepted) {
    Content left = protocol.leftForChecker(made.interactor());
    boolean nothingToCompare =
        testCase.checker() instanceof Checker.Comparison
            && (left == null || testCase.answer().size() == 0);
    return rules.separateInteractor() == null || nothingToCompare
        ? accepted
        : prepared
            .outputJudge()
            .judge(testCase, requireNonNullElse(left, Content.EMPTY))
            .reworded(message -> "in what the interactor left for the checker: " + message);
  }
}

package jury.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.model.CaseData;
import jury.model.Expectation;
import jury.model.Judgement;
import jury.model.Problem;
import jury.model.Scored;
import jury.model.Scored.ScoreFile;
import jury.model.Text;
import jury.model.Validation;
import jury.model.Verdict;
import jury.run.Execution;
import jury.run.Invocation;
import jury.run.Session;
import org.jspecify.annotations.Nullable;

/** A package's own output validators, called by the package format's protocol. */
final class CustomValidators {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final int MESSAGE_BYTES = 2000;
  private static final String FEEDBACK = "feedback/";

  private final Problem problem;
  private final CaseData data;
  private final Map<String, Session> sessions = new LinkedHashMap<>();

  CustomValidators(Problem problem, CaseData data, Validation.Custom custom, Helpers helpers) {
    this.problem = problem;
    this.data = data;
    for (Validation.Helper validator : custom.validators()) {
      sessions.put(
          validator.name(),
          helpers.require(problem, validator, custom.limits(), CustomValidators::isVerdict));
    }
  }

  Judgement check(Scored.Leaf leaf, byte[] output) {
    List<String> arguments = new ArrayList<>(List.of("case.in", "case.ans", FEEDBACK));
    arguments.addAll(problem.cases().get(leaf.index()).arguments().outputValidator());
    Map<String, byte[]> files =
        Map.of(
            "case.in",
            data.input(leaf.index()),
            "case.ans",
            data.answer(leaf.index()),
            FEEDBACK + ".folder",
            new byte[0]);
    Judgement judgement = Judgement.ACCEPTED;
    for (Map.Entry<String, Session> validator : sessions.entrySet()) {
      judgement =
          read(
              problem.id() + ": " + validator.getKey(),
              leaf,
              validator
                  .getValue()
                  .run(new Invocation(arguments, output, files, List.of(FEEDBACK))));
      if (!judgement.accepted()) {
        break;
      }
    }
    return judgement;
  }

  private static boolean isVerdict(Execution run) {
    return run.stop() == Execution.Stop.NONE
        && (run.exitCode() == ACCEPTED || run.exitCode() == REJECTED);
  }

  private static Judgement read(String name, Scored.Leaf leaf, Execution run) {
    if (!isVerdict(run)) {
      return Helpers.failed(
          name + " ended with " + run.ending() + ", not with exit code 42 or 43", run);
    }
    String message =
        Stream.of("teammessage.txt", "judgemessage.txt")
            .map(file -> feedback(run, file))
            .filter(text -> text != null && !text.isEmpty())
            .distinct()
            .collect(joining("\n"));
    String score = leaf.scoreFile() == ScoreFile.IGNORED ? null : feedback(run, "score.txt");
    String multiplier =
        leaf.scoreFile() == ScoreFile.IGNORED ? null : feedback(run, "score_multiplier.txt");
    if (run.exitCode() == REJECTED) {
      return score != null || multiplier != null
          ? Helpers.failed(name + " scored an output that it rejected", run)
          : Judgement.wrong(
              "rejected",
              message.isEmpty()
                  ? "the problem's validator rejected the output, and gave no reason"
                  : message);
    }
    String fault = scoreFault(leaf, score, multiplier);
    if (fault != null) {
      return Helpers.failed(name + " " + fault, run);
    }
    Double points = null;
    if (score != null) {
      points = DefaultValidator.number(score);
    } else if (multiplier != null && DefaultValidator.number(multiplier) < 1) {
      points =
          leaf.accepted()
              .multiply(BigDecimal.valueOf(DefaultValidator.number(multiplier)))
              .doubleValue();
    }
    return new Judgement(Verdict.AC, null, null, message.isEmpty() ? null : message, points);
  }

  private static @Nullable String scoreFault(
      Scored.Leaf leaf, @Nullable String score, @Nullable String multiplier) {
    ScoreFile rule = leaf.scoreFile();
    if (score == null && multiplier == null) {
      return rule == ScoreFile.REQUIRED || rule == ScoreFile.REQUIRED_SIGNED
          ? "wrote no score.txt, which this case needs"
          : null;
    }
    if (rule == ScoreFile.FORBIDDEN
        || (multiplier != null && (score != null || rule != ScoreFile.OPTIONAL))) {
      return "wrote a score file that this case does not allow";
    }
    double value = DefaultValidator.number(score == null ? requireNonNull(multiplier) : score);
    double least =
        rule == ScoreFile.REQUIRED_SIGNED || rule == ScoreFile.OPTIONAL_SIGNED
            ? -Double.MAX_VALUE
            : 0;
    double most =
        multiplier != null
            ? 1
            : rule == ScoreFile.OPTIONAL
                ? leaf.accepted().doubleValue() + Expectation.ROUNDING
                : Double.MAX_VALUE;
    return value >= least && value <= most
        ? null
        : "wrote a score that is no number, or is outside the case's range";
  }

  private static @Nullable String feedback(Execution run, String file) {
    byte[] bytes = run.files().get(FEEDBACK + file);
    return bytes == null ? null : Text.excerpt(bytes, MESSAGE_BYTES).strip();
  }
}

package jury.grading;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import jury.judge.BuiltProgram;
import jury.problem.Case;
import jury.problem.Problem;
import jury.result.AttemptRecord.FileRecord;
import jury.result.CaseResult;
import jury.result.ProblemResult;
import jury.verdict.Judgement;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Trial} found of the work for one problem.
 *
 * @param files those that would be graded
 * @param built null unless it is a program that was built
 * @param failedBuild null unless it is a program that was not built
 * @param whole what holds for all of the work, such as that there is none; null if the samples were
 *     tried
 * @param lacking the ids of the cases that need a saved output, and have none that can be used
 */
@RecordBuilder
public record ProblemTrial(
    Problem problem,
    List<FileRecord> files,
    ProblemResult.@Nullable ProgramRecord built,
    BuiltProgram.@Nullable FailedBuild failedBuild,
    @Nullable Judgement whole,
    List<Sample> samples,
    List<String> lacking)
    implements ProblemTrialBuilder.With {
  public record Sample(Case testCase, CaseResult result) {}
}

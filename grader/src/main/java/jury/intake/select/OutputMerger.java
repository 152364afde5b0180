package jury.intake.select;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.Stamp;
import jury.intake.handin.SubmittedFile;
import jury.verdict.Reason;
import org.jspecify.annotations.Nullable;

/** Deliveries that nothing orders complete each other, unless their outputs for a case differ. */
final class OutputMerger {
  private OutputMerger() {}

  /**
   * The works, with those that complete each other made one. The copies that this drops are listed.
   *
   * @param limit the bytes that an output may have
   */
  static List<StampedWork> merge(
      List<StampedWork> works, Comparator<Stamp> order, int limit, IgnoredFiles ignored) {
    List<StampedWork> merged = new ArrayList<>();
    for (StampedWork next :
        works.stream().sorted(Comparator.comparing(StampedWork::stamp, order)).toList()) {
      StampedWork before = merged.isEmpty() ? null : merged.get(merged.size() - 1);
      HandedWork both = null;
      if (before != null
          && order.compare(before.stamp(), next.stamp()) == 0
          && before.stamp().markedLate() == next.stamp().markedLate()) {
        both = join(before.work(), next.work(), limit, ignored);
      }
      if (before == null || both == null) {
        merged.add(next);
      } else {
        merged.set(merged.size() - 1, new StampedWork(both, before.stamp()));
      }
    }
    return merged;
  }

  /** Null unless both are saved outputs, which agree on the cases that both have. */
  private static @Nullable HandedWork join(
      HandedWork first, HandedWork second, int limit, IgnoredFiles ignored) {
    if (!(first.submission() instanceof ProblemSubmission.Outputs left)
        || !(second.submission() instanceof ProblemSubmission.Outputs right)) {
      return null;
    }
    IgnoredFiles copies = new IgnoredFiles();
    List<SavedOutput> byCase = new ArrayList<>();
    for (int index = 0; index < left.byCase().size(); index++) {
      SavedOutput output =
          agreed(left.byCase().get(index), right.byCase().get(index), limit, copies);
      if (output == null) {
        return null;
      }
      byCase.add(output);
    }
    ignored.addAll(copies);
    return HandedWork.ofOutputs(byCase, first.path());
  }

  private static @Nullable SavedOutput agreed(
      SavedOutput left, SavedOutput right, int limit, IgnoredFiles copies) {
    if (isNothing(right)) {
      return left;
    }
    if (isNothing(left)) {
      return right;
    }
    if (left instanceof SubmittedFile one && right instanceof SubmittedFile other) {
      OutputCandidates both = new OutputCandidates(other, 0, new OutputCandidates(one, 0, null));
      return both.choose(limit, copies) instanceof SubmittedFile same ? same : null;
    }
    return null;
  }

  private static boolean isNothing(SavedOutput output) {
    return output instanceof SavedOutput.Absent absent
        && (absent.judgement().reason() == Reason.NO_FILE
            || absent.judgement().reason() == Reason.NO_SAMPLE_FILE);
  }
}

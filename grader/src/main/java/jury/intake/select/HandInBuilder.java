package jury.intake.select;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jury.intake.handin.Attempt;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.result.IgnoredFile;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/** Chooses among one contestant's files, for each problem, what that problem takes. */
public final class HandInBuilder {
  private static final int MAX_PATH_BYTES = 200;

  private final ClassifiedFiles classified;
  private final PathIndex cases;
  private final SourceCandidates programs;
  private final IgnoredFiles ignored;
  private final Set<SubmittedFile> used = new HashSet<>();
  private final Set<String> unusable = new LinkedHashSet<>();
  private final List<String> otherVersions = new ArrayList<>();
  private final List<Integer> empty = new ArrayList<>();

  private HandInBuilder(ClassifiedFiles classified, PathIndex cases) {
    this.classified = classified;
    this.cases = cases;
    this.programs = classified.programs();
    this.ignored = classified.ignored();
  }

  public static HandIn build(
      Submitter submitter,
      ClassifiedFiles classified,
      PathIndex cases,
      List<SubmissionKind> takes) {
    HandInBuilder builder = new HandInBuilder(classified, cases);
    List<Attempt> attempts = new ArrayList<>();
    for (int problem = 0; problem < takes.size(); problem++) {
      attempts.add(new Attempt(problem, builder.work(problem, takes.get(problem))));
    }
    builder.reportUnusedSources(takes);
    builder.empty.forEach(problem -> builder.explainAbsence(problem, takes.get(problem)));
    builder.unusable.addAll(builder.otherVersions);
    return new HandIn(
        submitter.info(), attempts, List.copyOf(builder.unusable), builder.ignored.list());
  }

  private ProblemSubmission work(int problem, SubmissionKind takes) {
    boolean hasProgram = takes != SubmissionKind.OUTPUTS && programs.hasProgram(problem);
    if (!hasProgram && (takes == SubmissionKind.PROGRAMS || !classified.hasOutputs(problem))) {
      empty.add(problem);
    }
    if (!hasProgram && takes != SubmissionKind.PROGRAMS) {
      return outputs(problem);
    }
    ignoreOutputs(problem);
    if (!hasProgram) {
      if (classified.hasOutputs(problem)) {
        unusable.add(idOf(problem) + " takes programs, but there are only saved outputs");
      }
      return new ProblemSubmission.Ungradable(
          absent("program for " + idOf(problem), cases.problems().get(problem).hasOnlySamples()));
    }
    SourceCandidates.ProgramSelection choice = programs.choose(problem);
    choice.used().forEach(source -> used.add(source.file()));
    if (choice.work() instanceof ProblemSubmission.Ungradable refused) {
      unusable.add(idOf(problem) + ": " + refused.judgement().message());
      if (refused.judgement().reason() == Reason.CONFLICT) {
        for (SourceCandidates.CandidateSource rival : choice.used()) {
          ignored.addMeantFor(
              idOf(problem),
              rival.file().path(),
              "is one of several programs for " + idOf(problem));
        }
      }
    }
    if (choice.work() instanceof ProblemSubmission.SourceCode code
        && !choice.passedOver().isEmpty()) {
      otherVersions.add(
          idOf(problem)
              + ": "
              + code.path()
              + " is graded, and not "
              + Text.abbreviatedList(choice.passedOver()));
    }
    return choice.work();
  }

  private ProblemSubmission outputs(int problem) {
    Problem asked = cases.problems().get(problem);
    List<SavedOutput> outputs = new ArrayList<>(asked.cases().size());
    boolean reported = false;
    for (Case each : asked.cases()) {
      OutputCandidates candidates = classified.outputsOf(problem, outputs.size());
      SavedOutput output =
          candidates != null
              ? candidates.choose(asked.limits().outputBytes(), ignored)
              : new SavedOutput.Absent(
                  absent(
                      FileNames.fileName(each.id()) + ".out",
                      each.sample() && cases.isRequired(problem, outputs.size())));
      if (candidates != null
          && !reported
          && output instanceof SavedOutput.Absent refused
          && refused.judgement().verdict() == Verdict.MISSING) {
        unusable.add(asked.id() + ", case " + each.id() + ": " + refused.judgement().message());
        reported = true;
      }
      outputs.add(output);
    }
    return new ProblemSubmission.Outputs(outputs);
  }

  private void ignoreOutputs(int problem) {
    for (int index = 0; index < cases.problems().get(problem).cases().size(); index++) {
      OutputCandidates candidates = classified.outputsOf(problem, index);
      if (candidates != null) {
        candidates
            .files()
            .forEach(
                file -> ignored.add(file.path(), "is a saved output, where a program is graded"));
      }
    }
  }

  /** The verdict for something that is absent, such as "pots-012.out". */
  private Judgement absent(String what, boolean requiredSample) {
    if (classified.judgeFailure() != null) {
      return classified.judgeFailure();
    }
    String cause =
        classified.nearMisses().stream()
            .filter(ClassifiedFiles.NearMissFile::unopened)
            .findFirst()
            .map(nearMiss -> "; " + sentence(nearMiss.file()))
            .orElse("");
    return Judgement.rejected(
        Verdict.MISSING,
        requiredSample ? Reason.NO_SAMPLE_FILE : Reason.NO_FILE,
        "found no " + what + cause);
  }

  private void reportUnusedSources(List<SubmissionKind> takes) {
    for (SourceCandidates.CandidateSource source : programs.all()) {
      if (used.contains(source.file())) {
        continue;
      }
      int problem =
          IntStream.range(0, takes.size())
              .filter(each -> programs.isFor(source, each))
              .findFirst()
              .orElse(-1);
      boolean unassigned = problem < 0 && source.problem() == null && !source.header();
      String why;
      if (unassigned) {
        why = "is a program for no known problem; name it, or its folder, for the problem";
      } else if (problem >= 0 && takes.get(problem) == SubmissionKind.OUTPUTS) {
        why = "is a program, but " + idOf(problem) + " takes saved outputs";
      } else {
        why =
            "is no part of a program that was graded"
                + (source.problem() == null ? "" : " for " + source.problem());
      }
      ignored.add(source.file().path(), why);
      if (unusable.isEmpty() && (unassigned ? !empty.isEmpty() : empty.contains(problem))) {
        unusable.add(sentence(new IgnoredFile(source.file().path(), why)));
      }
    }
  }

  /** Names the unused file that most likely was meant for a problem with no work. */
  private void explainAbsence(int problem, SubmissionKind takes) {
    List<IgnoredFile> savedAsText = classified.savedAsText(problem);
    if (takes != SubmissionKind.OUTPUTS && !savedAsText.isEmpty()) {
      savedAsText.forEach(file -> ignored.addMeantFor(idOf(problem), file.path(), file.why()));
      unusable.add(sentence(savedAsText.get(0)));
      return;
    }
    boolean nothingAtAll = empty.size() == cases.problems().size() && unusable.isEmpty();
    List<ClassifiedFiles.NearMissFile> nearMisses = classified.nearMisses();
    for (ClassifiedFiles.NearMissFile nearMiss : nearMisses) {
      if (nearMiss.unopened()
          || (nearMiss.problem() != null && cases.isNameOfProblem(nearMiss.problem(), problem))) {
        unusable.add(sentence(nearMiss.file()));
        return;
      }
    }
    if (nothingAtAll && !nearMisses.isEmpty()) {
      unusable.add(sentence(nearMisses.get(0).file()));
      return;
    }
    for (ClassifiedFiles.NearMissFile input : classified.inputs()) {
      boolean inPlaceOfOutputs =
          takes != SubmissionKind.PROGRAMS && cases.isFor(input.problem(), problem);
      if (nothingAtAll || inPlaceOfOutputs) {
        if (unusable.add(sentence(input.file()))) {
          ignored.add(input.file().path(), input.file().why());
        }
        return;
      }
    }
  }

  private String idOf(int problem) {
    return cases.problems().get(problem).id();
  }

  private static String sentence(IgnoredFile file) {
    return Text.excerpt(file.path().getBytes(UTF_8), MAX_PATH_BYTES) + " " + file.why();
  }
}

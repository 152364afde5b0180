package jury.intake.select;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jury.intake.handin.HandedWork;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SavedOutput;
import jury.intake.handin.Stamp;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter.SubmittedEntry;
import jury.language.EntryChoice;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.result.IgnoredFile;
import jury.text.FileNames;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;

/**
 * The files that a contestant handed in together. It chooses among them, for each problem, what
 * that problem takes.
 */
final class Delivery {
  private static final int MAX_PATH_BYTES = 200;

  private final Stamp stamp;
  private final List<SubmittedEntry> parts;
  private final ClassifiedFiles classified;
  private final PathIndex cases;
  private final List<SubmissionKind> takes;
  private final SourceCandidates programs;
  private final IgnoredFiles ignored;
  private final Set<SubmittedFile> used = new HashSet<>();
  private final Set<SubmittedFile> secondPrograms = new HashSet<>();
  private final Set<String> unusable = new LinkedHashSet<>();

  Delivery(Stamp stamp, List<SubmittedEntry> parts, HandInBuilder.Context context) {
    this.stamp = stamp;
    this.parts = parts;
    cases = context.cases();
    takes = context.takes();
    classified = new ClassifiedFiles(parts, cases, context.zips());
    programs = classified.programs();
    ignored = classified.ignored();
  }

  Stamp stamp() {
    return stamp;
  }

  IgnoredFiles ignored() {
    return ignored;
  }

  Set<String> unusable() {
    return unusable;
  }

  /** False if the layout says that all of it is for other problems. */
  boolean mayBeFor(int problem) {
    return parts.stream()
        .anyMatch(part -> part.problem() == null || cases.isNameOfProblem(part.problem(), problem));
  }

  boolean hasOutputs(int problem) {
    return classified.hasOutputs(problem);
  }

  private boolean hasProgram(int problem) {
    return takes.get(problem) != SubmissionKind.OUTPUTS && programs.hasProgram(problem);
  }

  /** Whether it has what a problem takes, or may have it among what the judge failed to read. */
  boolean hasWork(int problem) {
    return hasProgram(problem)
        || (takes.get(problem) != SubmissionKind.PROGRAMS && hasOutputs(problem))
        || (classified.judgeFailure() != null && mayBeFor(problem));
  }

  /**
   * Its work for a problem, or else the verdict for having none.
   *
   * @param settled whether the organizer has said what is graded, and need not hear of faults here
   */
  HandedWork work(int problem, boolean settled) {
    String anyPath = parts.isEmpty() ? "" : parts.get(0).path();
    if (!hasProgram(problem) && takes.get(problem) != SubmissionKind.PROGRAMS) {
      return HandedWork.ofOutputs(outputs(problem, settled), anyPath);
    }
    ignoreOutputs(problem, "is a saved output, where a program is graded");
    if (!hasProgram(problem)) {
      if (hasOutputs(problem)) {
        unusable.add(idOf(problem) + " takes programs, but there are only saved outputs");
      }
      Judgement absence =
          absent("program for " + idOf(problem), cases.problems().get(problem).hasOnlySamples());
      return new HandedWork(
          new ProblemSubmission.Ungradable(absence), anyPath, List.of(), List.of());
    }
    SourceCandidates.ProgramSelection choice = programs.choose(problem);
    if (!(choice.work() instanceof ProblemSubmission.Ungradable refused)) {
      used.addAll(choice.files());
      if (!settled) {
        secondPrograms.addAll(choice.others());
      }
    } else if (!settled) {
      used.addAll(choice.files());
      unusable.add(idOf(problem) + ": " + refused.judgement().message());
      if (refused.judgement().reason() == Reason.CONFLICT) {
        for (SubmittedFile rival : choice.files()) {
          ignored.addMeantFor(
              idOf(problem), rival.path(), "is one of several programs for " + idOf(problem));
        }
      }
    }
    return choice.handed();
  }

  /** The program that starts in a file, which is built under the given name. */
  HandedWork programFrom(int problem, SubmittedFile file, String name) {
    return programs.startingIn(problem, file, name).handed();
  }

  /** Lists the outputs that it has for a problem at which it is no attempt. */
  void passOver(int problem) {
    ignoreOutputs(problem, "is a saved output that is no part of an attempt");
  }

  /**
   * Lists the unused sources, and names the files that may have been meant for a problem.
   *
   * @param lacking the problems for which work in this delivery is missed
   */
  void explainRest(List<Integer> lacking) {
    reportUnusedSources(lacking);
    lacking.forEach(problem -> explainAbsence(problem, lacking.size() == takes.size()));
  }

  private List<SavedOutput> outputs(int problem, boolean settled) {
    Problem asked = cases.problems().get(problem);
    List<SavedOutput> outputs = new ArrayList<>(asked.cases().size());
    boolean reported = settled;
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
    return outputs;
  }

  private void ignoreOutputs(int problem, String why) {
    for (int index = 0; index < cases.problems().get(problem).cases().size(); index++) {
      OutputCandidates candidates = classified.outputsOf(problem, index);
      if (candidates != null) {
        candidates.files().forEach(file -> ignored.add(file.path(), why));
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

  private void reportUnusedSources(List<Integer> lacking) {
    for (SourceCandidates.CandidateSource source : programs.all()) {
      if (used.contains(source.file())) {
        continue;
      }
      if (secondPrograms.contains(source.file())) {
        ignored.add(source.file().path(), "is a second program, and only one is graded", true);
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
      boolean missed = unassigned ? !lacking.isEmpty() : lacking.contains(problem);
      // One cause is enough for the organizer, but a gate must see each.
      boolean named = missed && unusable.isEmpty();
      // Neither gen.py nor an empty __init__.py is a solution that went astray.
      boolean maySolve =
          source.file().size() != 0
              && !EntryChoice.isNamedAsSideWork(source.name())
              && takes.contains(SubmissionKind.PROGRAMS);
      boolean stray = missed || (unassigned && maySolve);
      ignored.add(source.file().path(), why, stray && !named);
      if (named) {
        unusable.add(sentence(new IgnoredFile(source.file().path(), why)));
      }
    }
  }

  /** Names the unused file that most likely was meant for a problem with no work. */
  private void explainAbsence(int problem, boolean lacksAll) {
    List<IgnoredFile> savedAsText = classified.savedAsText(problem);
    if (takes.get(problem) != SubmissionKind.OUTPUTS && !savedAsText.isEmpty()) {
      savedAsText.forEach(file -> ignored.addMeantFor(idOf(problem), file.path(), file.why()));
      unusable.add(sentence(savedAsText.get(0)));
      return;
    }
    boolean nothingAtAll = lacksAll && unusable.isEmpty();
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
          takes.get(problem) != SubmissionKind.PROGRAMS && cases.isFor(input.problem(), problem);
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

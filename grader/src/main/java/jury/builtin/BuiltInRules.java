package jury.builtin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.format.JurySolutions;
import jury.problem.BadCasesException;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.InputValidator;
import jury.problem.Interaction;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.ProblemInstance;
import jury.settings.Settings;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.UsageException;
import jury.verdict.Judgement;

/**
 * Makes a problem of any format a built-in one: its inputs become canonical, the solver gives the
 * answers, and outputs are checked in process. Its limits, scoring and other rules stay.
 */
public final class BuiltInRules {
  private BuiltInRules() {}

  /**
   * Returns the problem with the built-in checker.
   *
   * @throws BadCasesException naming every illegal input and wrong answer
   */
  public static Problem apply(BuiltInProblem builtIn, Problem stored) {
    List<String> faults = new ArrayList<>();
    List<Case> cases = new ArrayList<>();
    for (Case each : stored.cases()) {
      try {
        boolean withheld = each.checker() instanceof Checker.Withheld;
        cases.add(withheld ? each : builtIn.caseOf(puzzleOf(builtIn, each), each));
      } catch (UsageException e) {
        faults.addAll(e.faults());
      }
    }
    if (!faults.isEmpty()) {
      throw new BadCasesException(faults);
    }
    Path origin = stored.folder().resolve(GeneratedPackage.ORIGIN);
    return stored
        .withTitle(builtIn.title())
        .withAliases(List.of(builtIn.id()))
        .withCases(cases)
        .withTimeLimit(stored.limits().timeMillis())
        .withInteraction(
            Interaction.Batch.streamsOrFiles(
                Stream.of(stored.id(), builtIn.id()).distinct().toList()))
        .withMaterials(new BuiltInMaterials(builtIn, stored.materials()))
        .withSeed(Files.exists(origin) ? Settings.read(origin).text("seed") : null);
  }

  /** Whether a case has a legal input of a built-in problem, and a right answer or none. */
  public static boolean fits(BuiltInProblem builtIn, Case each) {
    try {
      puzzleOf(builtIn, each);
      return true;
    } catch (UsageException other) {
      return false;
    }
  }

  private static ProblemInstance puzzleOf(BuiltInProblem builtIn, Case each) {
    ProblemInstance puzzle = builtIn.read(CaseFile.nameOf(each.input()), each.input());
    if (each.hasAnswer()) {
      Content answer = each.answer();
      Judgement judgement = puzzle.check(answer.head(BuiltInProblem.MAX_FILE_BYTES));
      if (!judgement.accepted()) {
        throw new UsageException(
            CaseFile.nameOf(answer)
                + " is a wrong answer ("
                + judgement.reason()
                + "); jury check explains it, and jury solve prints a right one");
      }
    }
    return puzzle;
  }

  private record BuiltInMaterials(BuiltInProblem builtIn, Materials stored) implements Materials {
    @Override
    public SortedMap<String, Content> documents() {
      SortedMap<String, Content> documents = new TreeMap<>(stored.documents());
      Content statement = Content.of(Resources.text(builtIn, "problem.en.md"));
      documents.values().removeIf(statement::hasSameBytesAs);
      documents.putIfAbsent(
          "statement.md",
          Content.of("# " + builtIn.title() + "\n\n" + Resources.text(builtIn, "problem.en.md")));
      return documents;
    }

    @Override
    public boolean inputsArePublic() {
      return true;
    }

    /** A folder with none of its own is tried with the wrong programs that ship in the jar. */
    @Override
    public List<JurySolution> jurySolutions() {
      List<JurySolution> own = stored.jurySolutions();
      return !own.isEmpty()
          ? own
          : Resources.withFolder(builtIn, "", folder -> JurySolutions.in(folder, false, Map.of()))
              .stream()
              .filter(JurySolution::isWrong)
              .toList();
    }

    @Override
    public List<InputValidator> inputValidators() {
      return stored.inputValidators();
    }
  }
}

package jury.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JuryProgram;
import jury.problem.LanguageRules;
import jury.problem.PointsUnit;
import jury.problem.Problem;
import jury.problem.ScoreNode;
import jury.text.Content;
import jury.text.Digest;

/** A digest of all in a problem that decides an output's verdict and score. */
final class Fingerprint {
  private Fingerprint() {}

  /** Default rules are left out, so that a new rule changes no generated case set's fingerprint. */
  static String of(Problem problem) {
    // Each file is read once, here, and on all processors.
    problem.cases().parallelStream()
        .filter(each -> !(each.checker() instanceof Checker.BuiltInChecker))
        .forEach(each -> Stream.of(each.input(), each.answer()).forEach(Content::digest));
    Digest digest = new Digest();
    digest.add(problem.solver() == null ? "" : problem.solver().id());
    Set<String> programs = new HashSet<>();
    for (Case each : problem.cases()) {
      digest.add(each.id());
      if (each.checker() instanceof Checker.BuiltInChecker) {
        digest.add(each.input().bytes());
      } else {
        digest.add(each.input().digest()).add(each.answer().digest());
        addChecker(digest, each.checker(), programs);
      }
      each.arguments().program().forEach(digest::add);
      each.arguments().files().forEach((path, file) -> digest.add(path).add(file.digest()));
    }
    if (problem.interaction().passes() > 1) {
      digest.add("passes " + problem.interaction().passes());
    }
    if (problem.interaction() instanceof Interaction.Interactive interactive) {
      digest.add("named pipes " + interactive.namedPipes());
      addChecker(digest, interactive.interactorOf(problem.cases().get(0)), programs);
    }
    if (problem.pointsUnit() != PointsUnit.FRACTION) {
      digest.add(problem.pointsUnit().name());
    }
    if (problem.scoring().decimals() != null) {
      digest.add("decimals " + problem.scoring().decimals());
    }
    if (problem.scoring().objective() != null) {
      digest.add("objective " + problem.scoring().objective());
    }
    if (!hasEqualShares(problem)) {
      add(digest, problem.scoring().whole());
    }
    problem
        .programRules()
        .included()
        .forEach((language, files) -> add(digest.add(language), files));
    Map<String, LanguageRules> byLanguage = problem.programRules().languageRules();
    if (!byLanguage.equals(LanguageRules.USUAL)) {
      new TreeMap<>(byLanguage)
          .forEach(
              (language, rules) ->
                  digest.add(
                      language
                          + rules.macros()
                          + rules.timeFactor()
                          + rules.globalsCountAsMemory()));
    }
    return "sha256:" + digest.hex();
  }

  /** The sources of a program are added only where its name first comes up. */
  private static void addChecker(Digest digest, Checker checker, Set<String> seenPrograms) {
    checker.identity().forEach(digest::add);
    if (checker instanceof Checker.External external) {
      for (JuryProgram program : external.programs()) {
        if (seenPrograms.add(program.name())) {
          add(digest, program.sources().own());
        }
      }
    }
  }

  private static boolean hasEqualShares(Problem problem) {
    List<ScoreNode.Leaf> own = problem.scoring().leaves();
    List<ScoreNode.Leaf> equal = CaseGroup.equalShares(problem.cases()).leaves();
    return !Evaluation.maySkip(problem.scoring(), SkipPolicy.NEEDLESS)
        && own.size() == equal.size()
        && own.stream().allMatch(leaf -> identity(leaf).equals(identity(equal.get(leaf.index()))));
  }

  private static String identity(ScoreNode.Leaf leaf) {
    return leaf.index() + " " + leaf.accepted() + " " + leaf.rejected() + " " + leaf.scorePolicy();
  }

  private static void add(Digest digest, Map<String, byte[]> files) {
    files.forEach((path, bytes) -> digest.add(path).add(bytes));
  }

  private static void add(Digest digest, ScoreNode scored) {
    if (scored instanceof CaseGroup group) {
      CaseGroup.Rule rule = group.rule();
      Stream.of(
              group.id(),
              group.role(),
              rule.aggregation(),
              rule.acceptance(),
              rule.stopsOnReject(),
              group.requiredIds(),
              group.lowest(),
              group.highest())
          .forEach(part -> digest.add(String.valueOf(part)));
      group.members().forEach(member -> add(digest, member));
    } else if (scored instanceof ScoreNode.Leaf leaf) {
      digest.add(identity(leaf));
    }
  }
}

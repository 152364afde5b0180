package jury;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.contest.SubmissionsOpener;
import jury.contest.detect.Formats;
import jury.contest.load.BuiltIns;
import jury.format.Format;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("jury");

  private static final List<String> FORMATS =
      CLASSES.stream()
          .filter(type -> type.isAssignableTo(Format.class))
          .map(type -> type.getPackageName().replace("jury.", ""))
          .filter(name -> name.startsWith("format."))
          .distinct()
          .toList();

  /** A package may use only those of earlier layers. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("solver"),
          List.of("text", "parallel"),
          List.of("verdict", "settings", "storage", "benchmark", "similarity"),
          List.of("problem"),
          List.of("result"),
          List.of("config"),
          List.of("sandbox"),
          List.of("cache", "timing"),
          List.of("language", "format", "intake.files"),
          List.of("intake.handin", "format.names"),
          List.of("intake.scan"),
          List.of("intake.layout", "intake.select"),
          List.of("intake.detect"),
          FORMATS,
          List.of("intake", "judge.checker"),
          List.of("builtin", "judge"),
          List.of("standings"),
          List.of("builtin.pots", "builtin.ttwo"),
          List.of("contest.rules", "contest.roster", "contest.detect", "handout"),
          List.of("contest.load"),
          List.of("contest"),
          List.of("contest.init"),
          List.of("report", "audit", "stress"),
          List.of("evidence"),
          List.of("grading", "publish", "gradebook"),
          List.of("cli.terminal"),
          List.of("cli"));

  private static final List<String> RESULTS =
      List.of(
          "BuiltProgram.FailedBuild",
          "Counterexample",
          "CounterexampleSet",
          "FailureSearch.SearchResult",
          "FileAudit.Findings",
          "LostPoints",
          "ProblemRecords",
          "ProblemScore",
          "SolutionVerification.*",
          "StressCase",
          "TimeMargins.*",
          "VerifyReport");

  @Test
  void dataFlowsOneWay() {
    for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
      for (String name : LAYERS.get(layer)) {
        String[] forbidden =
            LAYERS.stream()
                .skip(layer)
                .flatMap(List::stream)
                .filter(other -> !other.equals(name))
                .map(other -> "jury." + other)
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage("jury." + name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .check(CLASSES);
      }
    }
  }

  @Test
  void theJudgeKnowsNoFormatAndNoBuiltInProblem() {
    noClasses()
        .that()
        .resideInAnyPackage("jury.judge..", "jury.intake..", "jury.report", "jury.publish")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("jury.format..", "jury.builtin..", "jury.contest..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideInAnyPackage("jury.format..", "jury.stress", "jury.audit", "jury.grading")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BuiltInProblem.class, BuiltIns.class)
        .check(CLASSES);
  }

  /** Those that may are the finding and loading of problems and hand-ins, and the commands' ids. */
  @Test
  void fewAskWhichProblemsAreBuiltIn() {
    noClasses()
        .that()
        .resideOutsideOfPackage("jury.contest.load")
        .and()
        .haveNameNotMatching(
            ".*\\.(SubmissionsOpener|ProblemArgument|(Solve|Generate|Export)Command)")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BuiltIns.class)
        .check(CLASSES);
  }

  /** Of the packages that judge it uses only results, and the helpers that put those in words. */
  @Test
  void theCommandLineDoesNoJudging() {
    noClasses()
        .that()
        .resideInAPackage("jury.cli..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("jury.judge..", "jury.audit", "jury.stress")
                .and(not(nameMatching(".*\\.(" + String.join("|", RESULTS) + ")"))))
        .check(CLASSES);
  }

  @Test
  void theCommandLineReachesHandInsOnlyThroughGrading() {
    noClasses()
        .that()
        .resideInAPackage("jury.cli..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(SubmissionsOpener.class)
        .check(CLASSES);
  }

  @Test
  void onlyTheCommandLineKnowsPicocliOrTheProgressBar() {
    noClasses()
        .that()
        .resideOutsideOfPackage("jury.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "me.tongfei..")
        .check(CLASSES);
  }

  @Test
  void onlyTheTwoRegistriesNameAFormatOrABuiltInProblem() {
    for (String name : LAYERS.stream().flatMap(List::stream).toList()) {
      boolean format = FORMATS.contains(name);
      if (format || name.startsWith("builtin.")) {
        noClasses()
            .that()
            .resideOutsideOfPackage("jury." + name)
            .and()
            .doNotBelongToAnyOf(format ? Formats.class : BuiltIns.class)
            .should()
            .dependOnClassesThat()
            .resideInAPackage("jury." + name)
            .check(CLASSES);
      }
    }
  }

  @Test
  void everyPackageHasALayer() {
    assertThat(CLASSES.stream().map(type -> type.getPackageName().replace("jury.", "")).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS.stream().flatMap(List::stream).toList());
  }
}

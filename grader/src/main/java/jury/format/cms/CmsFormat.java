package jury.format.cms;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.CaseFiles;
import jury.format.Format;
import jury.format.Graders;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Limits;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.SubmissionKind;
import jury.problem.TimeLimitPolicy;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A folder with a {@code task.yaml}, and its cases in {@code input/} and {@code output/}. */
public final class CmsFormat implements Format {
  /**
   * For a task that states no time limit: twice the slowest run of its solutions, in whole seconds.
   */
  private static final TimeLimitPolicy DERIVED = new TimeLimitPolicy(true, 2, 1, 2);

  private static final int OUTPUT_MIB = 256;
  private static final Pattern INPUT = Pattern.compile("(?i)input\\d+\\.txt");

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("task\\.yaml", Holds.PROBLEM));
  }

  @Override
  public boolean recognises(Listing folder) {
    return isTask(folder) || !tasksOfContest(folder).isEmpty();
  }

  @Override
  public List<Member> problemsIn(Listing folder) {
    return isTask(folder)
        ? Format.super.problemsIn(folder)
        : tasksOfContest(folder).stream()
            .map(name -> new Member(name, folder.inside(name)))
            .toList();
  }

  /** Those that a {@code contest.yaml} lists. Other judges have a file of that name too. */
  private static List<String> tasksOfContest(Listing folder) {
    Path file = folder.file("contest.yaml");
    if (file == null
        || folder.folders().keySet().stream().noneMatch(name -> isTask(folder.inside(name)))) {
      return List.of();
    }
    Settings contest = Settings.read(file);
    String key = either(contest, "tasks", "problemi");
    for (String name : contest.words(key)) {
      if (!isTask(folder.inside(name))) {
        throw contest.fault(
            key, "lists " + name + ", but there is no task with cases in a folder of that name");
      }
    }
    return contest.words(key);
  }

  private static boolean isTask(Listing folder) {
    return folder.file("task.yaml") != null
        && (folder.folder("input") != null || folder.folder("gen") != null);
  }

  @Override
  public String howToAddCases() {
    return "name them input/inputN.txt and output/outputN.txt, with the next free numbers; then raise n_input in task.yaml, and add a line for each to gen/GEN if there is one";
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Settings yaml = Settings.read(requireNonNull(folder.file("task.yaml")));
    if (!yaml.has(either(yaml, "name", "nome_breve"))) {
      throw yaml.fault("name", "is missing, so this is no whole task");
    }
    refuseUnsupported(yaml);
    TaskPrograms programs = new TaskPrograms(folder, options);
    boolean outputOnly = Boolean.TRUE.equals(yaml.flag("output_only"));
    boolean managed = !outputOnly && programs.hasManager();
    Checker checker = managed ? programs.manager() : programs.checker();
    List<CaseFiles.Found> found = casesIn(folder, !managed);
    List<Path> files = found.stream().flatMap(CaseFiles.Found::files).toList();
    new NamedFiles(folder.folder()).requireInside(files);
    List<Case> cases =
        found.stream().map(each -> each.toCase(null, checker, Case.Arguments.NONE, false)).toList();
    Graders graders = outputOnly ? null : programs.graders(managed ? "stub" : "grader");
    Problem problem =
        Problem.of(options.id(), folder.folder(), cases, programs)
            .withTitle(yaml.text(either(yaml, "title", "nome"), options.id()))
            .withAliases(
                Stream.ofNullable(yaml.text(either(yaml, "name", "nome_breve")))
                    .map(FileNames::fold)
                    .toList())
            .scoredBy(
                options.states(ReadOptions.Rule.SCORING)
                    ? CaseGroup.equalShares(cases)
                    : new TaskScoring(folder, yaml, cases).read())
            .withStatedKind(outputOnly ? SubmissionKind.OUTPUTS : SubmissionKind.PROGRAMS)
            .hiding(files);
    if (!options.states(ReadOptions.Rule.SCORING)) {
      int decimals = yaml.has("score_precision") ? yaml.wholeNumber("score_precision", 0, 15) : 0;
      problem = problem.withScoring(problem.scoring().withDecimals(decimals));
    }
    if (outputOnly) {
      return problem;
    }
    ProgramRules rules = CmsLanguages.rulesOf(folder.folder(), options);
    return problem
        .withLimits(limits(yaml))
        .withProgramRules(graders == null ? rules : graders.applyTo(rules))
        .withInteraction(
            !managed
                ? Interaction.Batch.files(
                    fileName(yaml, "infile", "input.txt"), fileName(yaml, "outfile", "output.txt"))
                : new Interaction.Interactive(null, usesNamedPipes(yaml, graders != null), 1))
        .withTiming(
            yaml.has(either(yaml, "time_limit", "timeout")) ? TimeLimitPolicy.STATED : DERIVED);
  }

  private static void refuseUnsupported(Settings yaml) {
    if (yaml.number("num_processes", 1, 1, Integer.MAX_VALUE) > 1) {
      throw new UnsupportedProblemException(
          yaml.about(
              "num_processes",
              "asks for several of a contestant's processes at once, which Jury does not support"));
    }
    for (String key : List.of("output_only_testcases", "output_optional_testcases", "task_type")) {
      if (!yaml.text(key, "").isEmpty()) {
        throw new UnsupportedProblemException(
            yaml.about(key, "makes a kind of task that Jury does not support"));
      }
    }
  }

  /** CMS numbers the cases from 0, and calls them 000, 001 and so on. */
  private static List<CaseFiles.Found> casesIn(Listing task, boolean needAnswers) {
    Listing inputs = task.inside("input");
    Listing outputs = task.inside("output");
    long count = inputs.files().keySet().stream().filter(INPUT.asMatchPredicate()).count();
    if (count == 0) {
      throw new UsageException(
          FileNames.of(task.folder())
              + " has no cases in input/ yet; generate them with CMS's tools");
    }
    List<CaseFiles.Found> found = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      Path input = inputs.file("input" + number + ".txt");
      Path output = outputs.file("output" + number + ".txt");
      if (input == null || (output == null && needAnswers)) {
        String lacking = (input == null ? "input/input" : "output/output") + number + ".txt";
        throw new UsageException(
            FileNames.of(task.folder()) + " lacks " + lacking + "; the cases are numbered from 0");
      }
      found.add(
          new CaseFiles.Found(String.format(Locale.ROOT, "%03d", number), input, output, null));
    }
    CaseFiles.requireUsable(found);
    return found;
  }

  private static Limits limits(Settings yaml) {
    String time = either(yaml, "time_limit", "timeout");
    String memory = either(yaml, "memory_limit", "memlimit");
    return new Limits(
        Math.round(1000 * yaml.number(time, 1, 0.001, Limits.MAX_SECONDS, "seconds")),
        yaml.wholeNumber(memory, Limits.DEFAULT.memoryMiB(), 1, Limits.MAX_MEMORY_MIB, "MiB"),
        OUTPUT_MIB);
  }

  /** Returns null for the stream, which an empty value stands for. */
  private static @Nullable String fileName(Settings yaml, String key, String usual) {
    String name = yaml.keys().contains(key) ? yaml.text(key, "") : usual;
    if (!name.isEmpty() && !FileNames.isFileName(name)) {
      throw yaml.fault(key, "must be a file's name with no folder, or empty");
    }
    return name.isEmpty() ? null : name;
  }

  private static boolean usesNamedPipes(Settings yaml, boolean hasStub) {
    String stated = yaml.choice("user_io", List.of("std_io", "fifo_io"));
    return stated == null ? hasStub : stated.equals("fifo_io");
  }

  /** Some keys have an older name. */
  static String either(Settings yaml, String key, String older) {
    return yaml.has(key) || !yaml.has(older) ? key : older;
  }
}

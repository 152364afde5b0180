package jury.problem;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.Group;
import jury.model.Limits;
import jury.model.Names;
import jury.model.PackageRules;
import jury.model.Problem;
import jury.model.Text;
import jury.model.UsageException;
import jury.model.Validation;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Reads the problems that {@code --cases} points at. Zipped ones last until it is closed. */
public final class ProblemReader implements AutoCloseable {
  /** The {@code --problem} that compares a plain folder's answers token by token. */
  public static final String TOKENS = "tokens";

  private final List<BuiltIn> builtIns;
  private final Consumer<String> warnings;
  private final PackageZips zips = new PackageZips();

  /**
   * What the organizer said about the problems.
   *
   * @param problem says what plain folders are, or selects among several problems
   * @param validation replaces the problem's own way of judging
   * @param validatorArguments for the default validator on a plain folder
   */
  public record Request(
      @Nullable String problem, @Nullable Validation validation, List<String> validatorArguments) {
    public static Request of(@Nullable String problem) {
      return new Request(problem, null, List.of());
    }
  }

  /**
   * The problems to grade.
   *
   * @param otherNames the problems beside them that {@code --problem} left out
   */
  public record Selection(List<Problem> problems, List<String> otherNames) {}

  public ProblemReader(List<BuiltIn> builtIns, Consumer<String> warnings) {
    this.builtIns = builtIns;
    this.warnings = warnings;
  }

  /** Reads one problem's folder or zip, or a folder of them. */
  public Selection read(Path cases, Request request) {
    List<Listing> folders = new ProblemFolders(name -> builtIn(name) != null, zips).in(cases);
    List<Problem> problems = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Listing folder : folders) {
      Problem problem = read(folder, request, folders.size() == 1);
      if (problem == null) {
        others.add(Names.last(folder.folder()));
      } else {
        problems.add(
            request.validation() == null ? problem : problem.withValidation(request.validation()));
      }
    }
    if (problems.isEmpty()) {
      throw new UsageException(
          Names.of(cases)
              + " has no problem \""
              + request.problem()
              + "\"; give --problem one of: "
              + Text.some(others));
    }
    if (request.validation() != null && problems.size() > 1) {
      throw new UsageException(
          "--checker is for one problem, but "
              + Names.of(cases)
              + " has several; select one with --problem");
    }
    if (!request.validatorArguments().isEmpty()
        && problems.stream()
            .noneMatch(
                problem ->
                    problem.validation() instanceof Validation.Default
                        && problem.rules().equals(PackageRules.NONE))) {
      throw new UsageException(
          "--validator-args is for a plain folder with --problem tokens; a package gives its own");
    }
    requireGradable(problems);
    return new Selection(problems, others);
  }

  /** Returns null if the request selects another problem. */
  private @Nullable Problem read(Listing folder, Request request, boolean alone) {
    String name = Names.last(folder.folder());
    Path yaml = folder.file("problem.yaml");
    Settings settings = yaml == null ? null : Settings.read(yaml);
    BuiltIn builtIn = settings == null ? builtIn(name) : PackageReader.builtIn(settings, builtIns);
    String wanted = requireNonNullElse(request.problem(), name);
    boolean tokens = TOKENS.equalsIgnoreCase(request.problem());
    if (settings == null && alone && builtIn(wanted) != null) {
      builtIn = builtIn(wanted);
    }
    if (!wanted.equalsIgnoreCase(name)
        && !(builtIn != null && wanted.equalsIgnoreCase(builtIn.id()))
        && !(tokens && (settings == null || !alone))) {
      return null;
    }
    if (settings != null) {
      PackageReader reader = new PackageReader(folder, settings, warnings);
      return builtIn == null ? reader.read() : reader.read(builtIn);
    }
    if (builtIn != null && !(tokens && alone)) {
      return plain(
          folder, builtIn.id(), builtIn.title(), new Validation.Replay(builtIn), List.of());
    }
    if (!tokens && request.validation() == null) {
      throw new UsageException(
          "cannot tell how to judge "
              + Names.of(folder.folder())
              + "; say so with --problem "
              + builtIns.stream().map(BuiltIn::id).collect(joining(", "))
              + " or "
              + TOKENS
              + " (compare with the answers), or with --checker");
    }
    return plain(folder, name, name, new Validation.Default(), request.validatorArguments());
  }

  private static Problem plain(
      Listing folder,
      String id,
      String title,
      Validation validation,
      List<String> validatorArguments) {
    Path data =
        folder.withExtension("in").isEmpty() && folder.folders().size() == 1
            ? folder.folder("data")
            : null;
    Case.Arguments arguments = new Case.Arguments(List.of(), validatorArguments, Map.of(), null);
    List<Case> cases = new ArrayList<>();
    for (CaseFiles.Found found : CaseFiles.below(data == null ? folder : folder.below(data), "")) {
      cases.add(new Case(found.id(), found.input(), found.answer(), null, arguments));
    }
    cases.sort(comparing(Case::id));
    return new Problem(
        id,
        title,
        folder.folder(),
        validation,
        cases,
        Group.equalShares(cases),
        Limits.DEFAULT,
        PackageRules.NONE,
        null);
  }

  /** Refuses a package whose secret cases have yet to be made: its samples would pass anyone. */
  public static void requireSecretCases(Problem problem) {
    boolean awaited =
        Files.exists(problem.folder().resolve("generators"))
            || !Files.isDirectory(problem.folder().resolve("data/secret"));
    if (awaited && problem.hasOnlySamples()) {
      throw new UsageException(
          Names.of(problem.folder())
              + " has only samples; generate or add the cases of data/secret/");
    }
  }

  private static void requireGradable(List<Problem> problems) {
    Set<String> ids = new HashSet<>();
    for (Problem problem : problems) {
      boolean passFail = problem.scoring().rule().aggregation() == Group.Aggregation.PASS_FAIL;
      if (problem.cases().isEmpty() || (!passFail && problem.hasOnlySamples())) {
        throw new UsageException(
            Names.of(problem.folder())
                + " has no cases outside sample/; add X.in files, or generate them");
      }
      if (!ids.add(Names.fold(problem.id()))) {
        throw new UsageException(
            "two problems are named " + problem.id() + "; rename " + Names.of(problem.folder()));
      }
    }
  }

  private @Nullable BuiltIn builtIn(String name) {
    for (BuiltIn builtIn : builtIns) {
      if (builtIn.id().equalsIgnoreCase(name)) {
        return builtIn;
      }
    }
    return null;
  }

  @Override
  public void close() {
    zips.close();
  }
}

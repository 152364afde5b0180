package jury.contest;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.builtin.BuiltIn;
import jury.format.Listing;
import jury.format.PackageZips;
import jury.format.ProblemNames;
import jury.format.plain.Pairing;
import jury.sandbox.Tools;
import jury.text.Names;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Finds the problems that {@code --cases} points at: it is one, or it holds them. */
record ProblemFolders(PackageZips zips, ContestOptions options) {
  private static final Pattern PART_OF_A_PROBLEM =
      Pattern.compile("(?i)(subtask|group|batch|set|sub|st)[-_ ]?\\d+|samples?|examples?");

  List<ProblemSettings> in(Path cases) {
    Path folder = PackageZips.isZip(cases) ? zips.unpack(cases) : cases;
    if (Names.last(folder).equals("data") && Files.exists(folder.resolve("../problem.yaml"))) {
      Path above = folder.toAbsolutePath().resolve("..").normalize();
      return List.of(problem(above, above));
    }
    Listing top = Listing.of(folder);
    List<ProblemSettings> inside = isOneProblem(top) ? null : problemsIn(top);
    if (inside == null || areParts(inside, folder) || isAskedForWhole(folder, inside)) {
      return List.of(sole(problem(cases, folder)));
    }
    if (inside.isEmpty()) {
      throw new UsageException(
          Names.of(cases)
              + " holds no cases; point --cases at X.in files or problem packages, or make some with jury generate");
    }
    return inside;
  }

  /** Whether {@code --problem} names the folder itself, and none of the problems in it. */
  private boolean isAskedForWhole(Path folder, List<ProblemSettings> inside) {
    return options.named().equals(List.of(Names.last(folder)))
        && !inside.isEmpty()
        && inside.stream()
            .allMatch(each -> each.isPlainFolder() && !options.named().contains(each.id()));
  }

  /** A zip of cases among the problems may be one more, or a backup or a handout. */
  static void requireNoPlainZips(
      Path cases, List<ProblemSettings> found, @Nullable Path submissions) {
    if (found.get(0).origin().equals(cases) || !Files.isDirectory(cases)) {
      return;
    }
    Listing top = Listing.of(cases);
    for (Path file : top.files().values()) {
      if (PackageZips.isZip(file)
          && top.folder(Names.stem(Names.last(file))) == null
          && (submissions == null || !Tools.real(submissions).equals(Tools.real(file)))
          && !PackageZips.isPackage(file)
          && PackageZips.holdsInputs(file)) {
        throw new UsageException(
            Names.of(file)
                + " holds inputs. If it is a problem, unpack it; if not, move it, or give"
                + found.stream().map(each -> " --problem " + each.id()).collect(joining()));
      }
    }
  }

  private boolean isOneProblem(Listing folder) {
    return options.plain() ? Formats.PLAIN.recognises(folder) : Formats.isProblem(folder);
  }

  private List<ProblemSettings> problemsIn(Listing top) {
    List<ProblemSettings> problems = new ArrayList<>();
    for (Map.Entry<String, Path> child : top.folders().entrySet()) {
      Listing listing = top.below(child.getValue());
      if (Formats.isProblem(listing)
          || BuiltIns.find(child.getKey()) != null
          || Pairing.holdsCases(listing)) {
        problems.add(problem(child.getValue(), child.getValue()));
      }
    }
    for (Map.Entry<String, Path> file : top.files().entrySet()) {
      // A zip beside a folder of its name is an export of it.
      if (PackageZips.isZip(file.getValue())
          && top.folder(Names.stem(file.getKey())) == null
          && PackageZips.isPackage(file.getValue())) {
        problems.add(problem(file.getValue(), zips.unpack(file.getValue())));
      }
    }
    if (problems.size() == 1
        && ProblemNames.isGeneric(Names.last(problems.get(0).folder()))
        && problems.get(0).isPlainFolder()) {
      Listing only = Listing.of(problems.get(0).folder());
      return Formats.PLAIN.recognises(only) ? problems : problemsIn(only);
    }
    problems.sort(comparing(ProblemSettings::id));
    return problems;
  }

  /** Whether what was found in a folder are not problems, but the cases of the one that it is. */
  private static boolean areParts(List<ProblemSettings> found, Path folder) {
    boolean ofBuiltIn = BuiltIns.find(Names.last(folder)) != null;
    return !found.isEmpty()
        && found.stream()
            .allMatch(
                each -> {
                  String name = Names.last(each.folder());
                  return each.isPlainFolder()
                      && BuiltIns.find(name) == null
                      && (ofBuiltIn
                          || ProblemNames.isGeneric(name)
                          || PART_OF_A_PROBLEM.matcher(name).matches());
                });
  }

  /**
   * For a lone plain folder, {@code --problem} may say which built-in problem it is, or name it.
   */
  private ProblemSettings sole(ProblemSettings problem) {
    if (options.named().size() != 1 || !problem.isPlainFolder()) {
      return problem;
    }
    String name = options.named().get(0);
    BuiltIn builtIn = BuiltIns.find(name);
    boolean nameless = ProblemNames.isGeneric(Names.stem(Names.last(problem.origin())));
    return builtIn == null && !nameless
        ? problem
        : settings(builtIn == null ? name : builtIn.id(), problem.origin(), problem.folder());
  }

  private ProblemSettings problem(Path origin, Path folder) {
    ProblemSettings problem = settings(ProblemNames.of(folder), origin, folder);
    BuiltIn builtIn = BuiltIns.find(problem.id());
    return builtIn != null && problem.isPlainFolder()
        ? settings(builtIn.id(), origin, folder)
        : problem;
  }

  private ProblemSettings settings(String id, Path origin, Path folder) {
    return new ProblemSettings(
        id, origin, folder, options.plain(), Checking.AS_THE_FOLDER_SAYS, Overrides.NONE);
  }
}

package jury.contest.load;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jury.builtin.BuiltInProblem;
import jury.contest.detect.Formats;
import jury.format.Format;
import jury.format.Listing;
import jury.format.PackageZips;
import jury.format.ProblemNames;
import jury.sandbox.HostTools;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the problems that {@code --cases} points at: it is one, or it holds them.
 *
 * @param plain whether folders are to be read as inputs and answers alone
 * @param named the problems that are asked for by name
 */
public record ProblemFinder(PackageZips zips, boolean plain, List<String> named) {
  private static final Pattern PART_OF_A_PROBLEM =
      Pattern.compile(
          "(?i)(subtask|group|batch|set|sub|st|test|tc|case)[-_ ]?\\d+|samples?|examples?");
  private static final Pattern ONE_CASE = Pattern.compile("(?i)(test|tc|case)[-_ ]?\\d+");

  /**
   * Unless problems are asked for by name, nothing that looks like one may be left over.
   *
   * @param submissions null if there are none; they may lie in the same folder
   */
  public List<ProblemSettings> in(Path cases, @Nullable Path submissions) {
    Path above = cases.toAbsolutePath().resolve("..").normalize();
    if (!plain && isDataOf(above, cases)) {
      return problemsOf(above, Listing.of(above));
    }
    Listing top = listingOf(cases);
    Path folder = top.folder();
    List<ProblemSettings> inside =
        isOneProblem(top) ? null : problemsIn(top, PackageZips.isZip(cases) ? cases : null);
    List<ProblemSettings> found =
        inside == null || isAskedForWhole(folder, inside) || areMeantAsParts(inside, folder)
            ? problemsOf(cases, top).stream().map(this::sole).toList()
            : inside;
    if (named.isEmpty() || found.isEmpty()) {
      Path handIns = submissions == null ? null : HostTools.real(submissions);
      IgnoredDataGuard.refuseBeside(
          top,
          found,
          path -> zips.hasUnpacked(path) || HostTools.real(path).equals(handIns),
          plain);
    }
    if (found.isEmpty()) {
      throw new UsageException(
          FileNames.of(cases)
              + " holds no cases; point --cases at X.in files or problem packages, or make some with jury generate");
    }
    return found;
  }

  /**
   * The problem that a contest file means by a folder or zip: the only one there, or else that of
   * its id.
   *
   * @throws UsageException if there are several, and none has that id
   */
  public ProblemSettings called(String id, Path origin) {
    Listing top = listingOf(origin);
    List<ProblemSettings> inZip =
        PackageZips.isZip(origin) && !isOneProblem(top) ? problemsIn(top, origin) : List.of();
    List<ProblemSettings> found =
        inZip.stream().anyMatch(each -> each.id().equalsIgnoreCase(id))
            ? inZip
            : problemsOf(origin, top);
    return found.stream()
        .filter(each -> found.size() == 1 || each.id().equalsIgnoreCase(id))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "holds several problems, so this one must be called as one of them is: "
                        + Text.abbreviatedList(found.stream().map(ProblemSettings::id).toList())))
        .named(id);
  }

  /** Whether a folder is only where the format of the one above it keeps the cases. */
  private static boolean isDataOf(Path above, Path cases) {
    return Files.isDirectory(cases)
        && FileNames.last(cases).matches("(test)?data")
        && Formats.statesRules(Listing.of(above));
  }

  /** The file of a whole contest stands for its folder, without any other such file. */
  private Listing listingOf(Path origin) {
    if (!Formats.isWholeContestFile(origin)) {
      return Listing.of(PackageZips.isZip(origin) ? zips.unpack(origin) : origin);
    }
    Path folder = requireNonNullElse(origin.getParent(), Path.of("."));
    return new Listing(
        folder,
        new TreeMap<>(Map.of(FileNames.last(origin), origin)),
        Listing.of(folder).folders());
  }

  /** Whether {@code --problem} names the folder itself, and none of the problems in it. */
  private boolean isAskedForWhole(Path folder, List<ProblemSettings> inside) {
    return named.equals(List.of(FileNames.last(folder)))
        && !inside.isEmpty()
        && inside.stream().allMatch(each -> each.isPlainFolder() && !named.contains(each.id()));
  }

  private boolean isOneProblem(Listing folder) {
    return plain ? Formats.PLAIN.recognises(folder) : Formats.isProblem(folder);
  }

  /** The problems in a folder. The zip is the one that it was unpacked from, if any. */
  private List<ProblemSettings> problemsIn(Listing top, @Nullable Path zip) {
    List<ProblemSettings> problems = new ArrayList<>();
    for (Map.Entry<String, Path> child : top.folders().entrySet()) {
      Listing listing = top.below(child.getValue());
      if (Formats.isProblem(listing)
          || BuiltIns.find(child.getKey()) != null
          || Formats.holdsCases(listing)) {
        problems.addAll(problemsOf(requireNonNullElse(zip, child.getValue()), listing));
      }
    }
    for (Map.Entry<String, Path> file : top.files().entrySet()) {
      // A zip beside a folder of its name is an export of it.
      if (PackageZips.isZip(file.getValue())
          && top.folder(FileNames.stem(file.getKey())) == null
          && PackageZips.hasNearTop(file.getValue(), Formats.SETTINGS_FILES)) {
        problems.addAll(
            problemsOf(requireNonNullElse(zip, file.getValue()), listingOf(file.getValue())));
      }
    }
    if (problems.size() == 1
        && ProblemNames.isGeneric(FileNames.last(problems.get(0).folder()))
        && problems.get(0).isPlainFolder()) {
      Listing only = problems.get(0).listing();
      return Formats.PLAIN.recognises(only) ? problems : problemsIn(only, zip);
    }
    problems.sort(comparing(ProblemSettings::id));
    return problems;
  }

  /**
   * A folder that is named as one case, and holds several, may as well be a problem.
   *
   * @throws UsageException if {@code --problem} does not say which it is
   */
  private boolean areMeantAsParts(List<ProblemSettings> found, Path folder) {
    if (!areParts(found, folder)) {
      return false;
    }
    List<String> doubtful =
        found.stream()
            .filter(each -> ONE_CASE.matcher(FileNames.last(each.folder())).matches())
            .filter(each -> Formats.countCases(each.listing()) > 1)
            .map(ProblemSettings::id)
            .toList();
    if (doubtful.isEmpty() || BuiltIns.find(FileNames.last(folder)) != null) {
      return true;
    }
    if (named.isEmpty()) {
      throw new UsageException(
          List.of(
              "the folders in "
                  + FileNames.last(folder)
                  + " may be problems, or parts of one, since there are several cases in "
                  + Text.abbreviatedList(doubtful),
              "  for one problem, give --problem " + FileNames.last(folder),
              "  for a problem each, give"
                  + found.stream().map(each -> " --problem " + each.id()).collect(joining())));
    }
    return found.stream().noneMatch(each -> named.contains(each.id()));
  }

  /**
   * Whether the subfolders are groups of one problem's cases, such as subtask1, and not problems.
   */
  private static boolean areParts(List<ProblemSettings> found, Path folder) {
    boolean ofBuiltIn = BuiltIns.find(FileNames.last(folder)) != null;
    return !found.isEmpty()
        && found.stream()
            .allMatch(
                each -> {
                  String name = FileNames.last(each.folder());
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
    if (named.size() != 1 || !problem.isPlainFolder()) {
      return problem;
    }
    String name = named.get(0);
    BuiltInProblem builtIn = BuiltIns.find(name);
    String folder = FileNames.stem(FileNames.last(problem.origin()));
    boolean nameless = ProblemNames.isGeneric(folder) || folder.equalsIgnoreCase("cases");
    return builtIn == null && !nameless
        ? problem
        : problem.named(builtIn == null ? name : builtIn.id());
  }

  /** Those of a folder in one format. */
  private List<ProblemSettings> problemsOf(Path origin, Listing folder) {
    Format format = plain ? Formats.PLAIN : Formats.of(folder);
    List<ProblemSettings> problems = new ArrayList<>();
    for (Format.Member member : format.problemsIn(folder)) {
      BuiltInProblem builtIn = format == Formats.PLAIN ? BuiltIns.find(member.id()) : null;
      problems.add(
          ProblemSettings.of(
              builtIn == null ? member.id() : builtIn.id(), origin, member.folder(), format));
    }
    if (problems.isEmpty()) {
      throw new UsageException(FileNames.of(origin) + " holds no problems");
    }
    return problems;
  }
}

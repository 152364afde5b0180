package jury.intake.scan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.language.Languages;
import jury.problem.Case;
import jury.problem.Problem;
import jury.problem.SubmissionKind;
import jury.problem.SubmissionPathRule;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** Tells which case or problem a file's path stands for. */
public final class PathIndex {
  /** Editors and build tools leave sources of their own. */
  private static final Pattern TOOLS_FOLDER =
      Pattern.compile("\\..+|cmakefiles|venv|site-packages|node_modules");

  /** The endings of saved outputs, the most trusted first. */
  private static final List<String> ENDINGS = List.of(".out", ".out.txt", ".txt", ".ans");

  private static final List<String> PREFIXES = List.of("output_", "output-", "output");

  private static final Set<String> PLAIN_PROGRAM_NAMES =
      Set.of("main", "__main__", "solution", "sol");

  private static final Pattern LETTERED = Pattern.compile("(?:\\p{Alpha}|\\d{1,2})[-_. ]+(.{3,})");

  /** A word that turns up in names by chance, as in {@code a_star} or {@code try 2}. */
  private static final Pattern EVERYDAY_WORD = Pattern.compile("[a-z]{1,2}|\\d{1,2}");

  private static final Pattern LEADING_ARTICLE = Pattern.compile("^A (?=\\p{Ll}{2})");

  /** What people and their systems add to the name of another version of a file. */
  private static final Pattern VERSION_MARK =
      Pattern.compile("(?i)v?\\d+|(copy|final|fixed|new|old)\\d*");

  private final List<Problem> problems;
  private final Languages languages;
  private final List<BitSet> required;
  private final Map<String, List<CaseRef>> byName = new HashMap<>();
  private final Map<String, OutputName> outputNames = new ConcurrentHashMap<>();
  private final Map<String, Integer> byId = new HashMap<>();
  private final Set<String> problemNames = new HashSet<>();
  private final Set<String> caseFolders = new HashSet<>();

  /** The outputs of problems that say where those lie, by their folded paths. */
  private final Map<String, CaseRef> byRequiredPath = new HashMap<>();

  /** A case, by its place in the lists of problems and cases. */
  public record CaseRef(
      int problem, int index, List<String> folders, String name, boolean required) {}

  /** What a file is. */
  public sealed interface Match {}

  /** An output for one case. Of two for the same case, the lower rank is used. */
  public record Hit(CaseRef target, int rank) implements Match {}

  public record Miss(String why) implements Match {}

  /** Files in folders that have one of the other names belong to no graded problem. */
  public PathIndex(List<Problem> problems, List<String> otherNames, Languages languages) {
    this.languages = languages;
    this.required = problems.stream().map(problem -> problem.scoring().requiredCases()).toList();
    this.problems = problems;
    for (String name : otherNames) {
      problemNames.add(FileNames.fold(name));
    }
    for (int problem = 0; problem < problems.size(); problem++) {
      byId.put(FileNames.fold(problems.get(problem).id()), problem);
      for (String name : problems.get(problem).names()) {
        problemNames.add(FileNames.fold(name));
      }
      List<Case> cases = problems.get(problem).cases();
      for (int index = 0; index < cases.size(); index++) {
        String id = cases.get(index).id();
        List<String> folders = Text.split(FileNames.fold(id), '/');
        String name = folders.remove(folders.size() - 1);
        caseFolders.addAll(folders);
        CaseRef target =
            new CaseRef(
                problem, index, folders, FileNames.fileName(id), isRequired(problem, index));
        SubmissionPathRule rule = problems.get(problem).pathRule();
        if (rule == null) {
          byName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(target);
        } else if (problems.get(problem).statedKind() != SubmissionKind.PROGRAMS) {
          byRequiredPath.put(FileNames.fold(rule.of(name + rule.outputEnding())), target);
        }
      }
    }
  }

  public List<Problem> problems() {
    return problems;
  }

  public Languages languages() {
    return languages;
  }

  public boolean isRequired(int problem, int index) {
    return required.get(problem).get(index);
  }

  /** All problems' names, folded, including those of problems that are not graded. */
  public Set<String> problemNames() {
    return problemNames;
  }

  /** The problem that a file's folder or, failing that, its name gives, if any. */
  public @Nullable String problemOfSource(List<String> folders, String fileName) {
    String ofFolder = problemAmong(folders);
    return ofFolder != null ? ofFolder : problemInName(fileName);
  }

  /**
   * Whether a source is named for a problem, or main or solution, so that its name is no
   * contestant's.
   */
  public boolean isProgramName(String fileName) {
    String stem = FileNames.fold(FileNames.stem(fileName));
    return (problemNames.contains(stem) || PLAIN_PROGRAM_NAMES.contains(stem))
        && languages.isSource(fileName);
  }

  /**
   * The problem that a name such as {@code pots.c}, {@code Pots_v2.c} or {@code B (1).c} gives, if
   * just one. A problem's long name goes before another's short one.
   */
  public @Nullable String problemInName(String fileName) {
    String stem = FileNames.stem(fileName);
    String whole = problemOfFolder(FileNames.fold(stem));
    if (whole != null) {
      return whole;
    }
    List<String> named =
        problemsAmong(
            FileNames.words(FileNames.fold(stem)).stream().filter(word -> word.length() > 2));
    if (named.isEmpty()) {
      named = problemsAmong(deliberateWords(stem));
    }
    return named.size() == 1 ? named.get(0) : null;
  }

  private List<String> problemsAmong(Stream<String> words) {
    return words.map(FileNames::fold).filter(problemNames::contains).distinct().toList();
  }

  /**
   * The words that are not in a name by chance: the first, if the rest only marks a version, and
   * otherwise all but the everyday ones.
   */
  private Stream<String> deliberateWords(String stem) {
    // Where Windows hides endings, people type them again: b.cpp.cpp.
    String typed = languages.isSource(stem) ? FileNames.stem(stem) : stem;
    List<String> words = FileNames.words(typed);
    if (words.stream().skip(1).allMatch(VERSION_MARK.asMatchPredicate())) {
      return words.stream().limit(1);
    }
    return FileNames.words(LEADING_ARTICLE.matcher(typed).replaceFirst("")).stream()
        .filter(EVERYDAY_WORD.asMatchPredicate().negate());
  }

  public boolean isProblemName(String folded) {
    return problemNames.contains(folded);
  }

  /** The problem that a folder such as {@code pots} or {@code A-pots} is for, if any. */
  public @Nullable String problemOfFolder(String folded) {
    if (problemNames.contains(folded)) {
      return folded;
    }
    Matcher lettered = LETTERED.matcher(folded);
    return lettered.matches() && problemNames.contains(lettered.group(1))
        ? lettered.group(1)
        : null;
  }

  public boolean isCaseFolder(String folded) {
    return caseFolders.contains(folded);
  }

  /** The innermost of the folders, given folded, that is named for a problem. */
  public @Nullable String problemAmong(List<String> folders) {
    for (int at = folders.size() - 1; at >= 0; at--) {
      String problem = problemOfFolder(folders.get(at));
      if (problem != null) {
        return problem;
      }
    }
    return null;
  }

  /** Whether a folded name means this problem. A problem's own id goes before another's alias. */
  public boolean isNameOfProblem(String name, int problem) {
    Integer owner = byId.get(name);
    return owner != null ? owner == problem : problems.get(problem).aliases().contains(name);
  }

  /**
   * Whether a source is for a problem, given the one that it names. With one problem, any name will
   * do, unless that problem must be named.
   */
  public boolean isFor(@Nullable String named, int problem) {
    if (named != null) {
      return isNameOfProblem(named, problem);
    }
    return problems.size() == 1 && !problems.get(problem).workMustNameIt();
  }

  /**
   * Why a source is ignored, where its problem requires a fixed path; null if it is at that path,
   * or none is required.
   */
  public @Nullable String wrongPathReason(List<String> folders, String fileName) {
    String path = foldedPath(folders, FileNames.stem(fileName));
    String named = problemOfSource(folders, fileName);
    String why = null;
    for (int problem = 0; problem < problems.size(); problem++) {
      SubmissionPathRule rule = problems.get(problem).pathRule();
      if (rule != null && isFor(named, problem)) {
        String wanted = rule.of(rule.programStem());
        why =
            path.equals(FileNames.fold(wanted))
                ? null
                : "is not graded, since the contest looks only for "
                    + wanted
                    + "."
                    + FileNames.extension(fileName);
      }
    }
    return why;
  }

  private static String foldedPath(List<String> folders, String name) {
    return folders.stream().map(folder -> folder + "/").collect(joining()) + FileNames.fold(name);
  }

  /** Matches a file by the longest suffix of its path. The folders are folded. */
  public Match match(List<String> folders, String fileName) {
    CaseRef atRequiredPath =
        byRequiredPath.isEmpty() ? null : byRequiredPath.get(foldedPath(folders, fileName));
    if (atRequiredPath != null) {
      return new Hit(atRequiredPath, 0);
    }
    OutputName name = outputName(fileName);
    if (!name.targets().isEmpty()) {
      return choose(name.targets(), folders, fileName, name.endingRank());
    }
    return new Miss(whyNoMatch(FileNames.fold(fileName)));
  }

  /** Whether a name is like {@code sum.cpp.txt}. */
  public boolean isSourceSavedAsText(String fileName) {
    return FileNames.extension(fileName).equalsIgnoreCase("txt")
        && languages.isSource(FileNames.stem(fileName));
  }

  private String whyNoMatch(String foldedName) {
    if (byName.containsKey(FileNames.stem(foldedName))) {
      return "has a case's name, but does not end in .out, .txt or .ans";
    }
    if (isSourceSavedAsText(foldedName)) {
      return "is not graded, since it ends in .txt; Windows adds that ending when Notepad saves a file, and then hides it";
    }
    if (ENDINGS.stream().noneMatch(foldedName::endsWith)) {
      return "is neither an output nor a program in a known language";
    }
    return byRequiredPath.isEmpty()
        ? "matches no case"
        : "matches no case; the contest looks only for paths such as "
            + Collections.min(byRequiredPath.keySet());
  }

  /**
   * Whether a file of this name, in the right folder, is the output of a case that earns points.
   */
  boolean isScoredOutputName(String fileName) {
    return outputName(fileName).targets().stream().anyMatch(CaseRef::required);
  }

  public boolean isOutputName(String fileName) {
    return !outputName(fileName).targets().isEmpty();
  }

  /** The cases that a file of some name may stand for, and the rank of its ending. */
  private record OutputName(List<CaseRef> targets, int endingRank) {}

  /** Most contestants use the same names, so those that stand for a case are worked out once. */
  private OutputName outputName(String fileName) {
    OutputName known = outputNames.get(fileName);
    if (known != null) {
      return known;
    }
    String folded = FileNames.fold(fileName);
    for (int ending = 0; ending < ENDINGS.size(); ending++) {
      if (folded.endsWith(ENDINGS.get(ending))) {
        OutputName name =
            new OutputName(
                targets(folded.substring(0, folded.length() - ENDINGS.get(ending).length())),
                ending);
        if (!name.targets().isEmpty()) {
          if (outputNames.size() < ENDINGS.size() * byName.size()) {
            outputNames.put(fileName, name);
          }
          return name;
        }
      }
    }
    return new OutputName(List.of(), 0);
  }

  private List<CaseRef> targets(String stem) {
    List<CaseRef> targets = byName.get(stem);
    for (int at = 0; targets == null && at < PREFIXES.size(); at++) {
      if (stem.startsWith(PREFIXES.get(at))) {
        targets = byName.get(stem.substring(PREFIXES.get(at).length()));
      }
    }
    return targets == null ? List.of() : targets;
  }

  private Match choose(
      List<CaseRef> targets, List<String> folders, String fileName, int endingRank) {
    String hint = problemAmong(folders);
    List<CaseRef> best = new ArrayList<>(1);
    int bestFit = -1;
    for (CaseRef target : targets) {
      boolean inOwnFolder = hint == null || isNameOfProblem(hint, target.problem());
      if (!inOwnFolder && !carriesProblemName(target)) {
        continue;
      }
      int fit =
          4 * sharedFolders(target.folders(), folders)
              + (inOwnFolder ? 2 : 0)
              + (fileName.contains(target.name()) ? 1 : 0);
      if (fit > bestFit) {
        best.clear();
        bestFit = fit;
      }
      if (fit == bestFit) {
        best.add(target);
      }
    }
    if (best.isEmpty()) {
      return new Miss(
          "lies in the folder of " + hint + ", and matches no graded case of that problem");
    }
    if (best.size() > 1) {
      best = wholeMatchAmong(best, folders);
    }
    if (best.size() > 1) {
      return new Miss(
          "fits several cases equally: "
              + Text.abbreviatedList(best.stream().map(this::describe).toList())
              + "; put it in folders that say which");
    }
    Problem problem = problems.get(best.get(0).problem());
    if (problem.workMustNameIt() && hint == null && !carriesProblemName(best.get(0))) {
      return new Miss("may fit a case of another problem too; put it in a folder " + problem.id());
    }
    return new Hit(best.get(0), endingRank * 1000 - bestFit / 4);
  }

  /**
   * Breaks a tie within one problem in favour of cases whose whole folder path matches: 1.out is
   * for case 1, not sample/1. Other ties remain.
   */
  private static List<CaseRef> wholeMatchAmong(List<CaseRef> tied, List<String> folders) {
    List<CaseRef> whole =
        tied.stream()
            .filter(each -> sharedFolders(each.folders(), folders) == each.folders().size())
            .toList();
    return !whole.isEmpty()
            && tied.stream().allMatch(each -> each.problem() == whole.get(0).problem())
        ? whole
        : tied;
  }

  /** A name such as {@code pots-012} says what it is, whichever folder it lies in. */
  private boolean carriesProblemName(CaseRef target) {
    return problems.get(target.problem()).names().stream()
        .anyMatch(name -> target.name().startsWith(name + "-"));
  }

  private static int sharedFolders(List<String> left, List<String> right) {
    int shared = 0;
    while (shared < Math.min(left.size(), right.size())
        && left.get(left.size() - 1 - shared).equals(right.get(right.size() - 1 - shared))) {
      shared++;
    }
    return shared;
  }

  private String describe(CaseRef target) {
    Problem problem = problems.get(target.problem());
    return problem.id() + "/" + problem.cases().get(target.index()).id();
  }

  /**
   * Whether a file is a case's input. Those come back with outputs so often that they pass
   * unmentioned.
   */
  public static boolean isInput(String name) {
    return name.regionMatches(true, name.length() - 3, ".in", 0, 3);
  }

  public static boolean isInToolsFolder(List<String> folders) {
    return folders.stream().anyMatch(TOOLS_FOLDER.asMatchPredicate());
  }
}

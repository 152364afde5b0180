package jury.format.cms;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.format.LanguageIds;
import jury.format.ReadOptions;
import jury.problem.LanguageRules;
import jury.problem.ProgramRules;
import jury.settings.Settings;
import jury.text.FileNames;

/** How CMS builds programs, and which languages a contest allows. */
final class CmsLanguages {
  private static final LanguageRules EVAL = LanguageRules.PLAIN.withMacros(List.of("EVAL"));
  private static final Map<String, LanguageRules> RULES =
      Map.of(
          "c", EVAL,
          "cpp", EVAL,
          "pascal", EVAL,
          "java", LanguageRules.PLAIN.withMacros(List.of("eval")));

  /** A name such as "C++17 / g++" is one of C++. Old contests have extensions in their place. */
  private static final LanguageIds IDS =
      new LanguageIds(
          """
          C=c, C++=cpp, C#=cs, Haskell=hs, Java=java, Pascal=pas, pas=pas, PHP=php, Python 3=py,
          Python 3 / PyPy=py pypy, Rust=rs
          """,
          name -> name.replaceFirst("((?<=[C+])\\d+)? /.*", ""));

  private CmsLanguages() {}

  static ProgramRules rulesOf(Path task, ReadOptions options) {
    return ProgramRules.NONE.withLanguageRules(RULES).withLanguages(allowed(task, options));
  }

  /** By the contest beside the task, if that lists it; empty for all. */
  private static Set<String> allowed(Path task, ReadOptions options) {
    Path file = task.toAbsolutePath().normalize().resolveSibling("contest.yaml");
    Settings contest = Files.isRegularFile(file) ? Settings.read(file) : Settings.empty();
    return contest
            .words(CmsFormat.either(contest, "tasks", "problemi"))
            .contains(FileNames.last(task))
        ? IDS.allowed(contest, "languages", contest.items("languages"), options)
        : Set.of();
  }
}

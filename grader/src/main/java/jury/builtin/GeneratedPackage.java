package jury.builtin;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import jury.format.FileSet;
import jury.problem.Solver;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/** A built-in problem's cases for one seed, as a package of version 2025-09. */
public final class GeneratedPackage {
  /** Holds the seed, for which {@code problem.yaml} has no key. */
  static final String ORIGIN = "generators/jury.yaml";

  private static final String KEYWORD_PREFIX = "jury-";

  private GeneratedPackage() {}

  /** A case with its id. */
  record Named(String id, GeneratedCase generated) {}

  /** The package's files. The count includes the sample. */
  public static FileSet of(BuiltInProblem builtIn, long seed, int count) {
    FileSet files = new FileSet();
    files.add(
        "problem.yaml",
        """
        problem_format_version: 2025-09
        type: scoring
        name: %s
        uuid: %s
        keywords: [%s]
        limits:
          time_limit: 1
          memory: 256
          output: 8
        """
            .formatted(builtIn.title(), uuid(builtIn, seed, count), keyword(builtIn)));
    files.add("statement/problem.en.md", Resources.text(builtIn, "problem.en.md"));
    addOrigin(files, seed, count);
    for (Named named : cases(builtIn, seed, count)) {
      addCase(files, builtIn, named);
      files.add(
          "data/" + named.id() + ".yaml",
          "description: \"" + named.generated().description() + "\"\n");
    }
    return files;
  }

  /** The id of the built-in problem that a package's keywords claim it is for, if any. */
  public static @Nullable String idAmong(List<String> keywords) {
    for (String keyword : keywords) {
      if (keyword.startsWith(KEYWORD_PREFIX)) {
        return keyword.substring(KEYWORD_PREFIX.length());
      }
    }
    return null;
  }

  /** Whether {@code jury generate} wrote this folder. */
  public static boolean isAt(Path folder) {
    return Files.exists(folder.resolve(ORIGIN));
  }

  static List<Named> cases(BuiltInProblem builtIn, long seed, int count) {
    List<Named> cases = new ArrayList<>();
    int digits = Math.max(3, String.valueOf(count - 1).length());
    cases.add(
        new Named(
            "sample/" + name(builtIn, 0, digits),
            new GeneratedCase(builtIn.sample().input(), "the statement's example")));
    for (GeneratedCase generated : builtIn.generate(seed, count - 1)) {
      cases.add(new Named("secret/" + name(builtIn, cases.size(), digits), generated));
    }
    return cases;
  }

  static void addOrigin(FileSet files, long seed, int count) {
    files.add(
        ORIGIN,
        "# The arguments of jury generate. Whoever knows them knows the cases.\nseed: "
            + seed
            + "\ncount: "
            + count
            + "\n");
  }

  static void addCase(FileSet files, BuiltInProblem builtIn, Named named) {
    String input = named.generated().input();
    files.add("data/" + named.id() + ".in", input);
    files.add(
        "data/" + named.id() + ".ans",
        () -> Content.of(builtIn.parse(input.getBytes(US_ASCII)).answer()));
  }

  static UUID uuid(BuiltInProblem builtIn, long seed, int count) {
    return UUID.nameUUIDFromBytes((keyword(builtIn) + " " + seed + " " + count).getBytes(US_ASCII));
  }

  /** By this, a folder says which built-in problem it is for. */
  public static String keyword(Solver builtIn) {
    return KEYWORD_PREFIX + builtIn.id();
  }

  private static String name(BuiltInProblem builtIn, int number, int digits) {
    return builtIn.id() + "-" + "0".repeat(digits - String.valueOf(number).length()) + number;
  }
}

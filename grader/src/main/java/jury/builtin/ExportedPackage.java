package jury.builtin;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import jury.format.FileSet;
import jury.format.ProgramFolder;
import jury.problem.Limits;
import jury.text.Content;

/**
 * A built-in problem as a self-contained legacy package, the version that problemtools and DOMjudge
 * load.
 */
public final class ExportedPackage {
  private ExportedPackage() {}

  public static FileSet of(BuiltInProblem builtIn, long seed) {
    FileSet files = new FileSet();
    for (String folder : List.of("export", "submissions")) {
      String prefix = folder.equals("export") ? "" : folder + "/";
      Resources.withFolder(builtIn, folder, ProgramFolder::read)
          .forEach((path, bytes) -> files.add(prefix + path, () -> Content.of(bytes)));
    }
    files.add(
        "problem.yaml",
        """
        name: %s
        uuid: %s
        validation: %s
        limits:
          memory: %d
          output: %d
        """
            .formatted(
                builtIn.title(),
                GeneratedPackage.uuid(builtIn, seed, BuiltInProblem.DEFAULT_COUNT),
                files.has("output_validators/") ? "custom" : "default",
                Limits.DEFAULT.memoryMiB(),
                Limits.DEFAULT.outputMiB()));
    files.add("problem_statement/problem.txt", plainStatement(builtIn));
    files.add(".timelimit", Limits.DEFAULT.timeMillis() / 1000 + "\n");
    GeneratedPackage.addOrigin(files, seed, BuiltInProblem.DEFAULT_COUNT);
    for (GeneratedPackage.Named named :
        GeneratedPackage.cases(builtIn, seed, BuiltInProblem.DEFAULT_COUNT)) {
      GeneratedPackage.addCase(files, builtIn, named);
      files.add("data/" + named.id() + ".desc", named.generated().description() + "\n");
    }
    return files;
  }

  /** DOMjudge shows a statement in PDF, HTML or plain text, but not in LaTeX. */
  private static String plainStatement(BuiltInProblem builtIn) {
    String text =
        Resources.text(builtIn, "problem.en.md")
            .replaceAll("[$`]|(?m)^(## |\\|-.*\n)", "")
            .replace("\\le", "<=")
            .replace("\\max", "max");
    return builtIn.title()
        + "\n\n"
        + text
        + "\nSample input\n\n"
        + builtIn.sample().input()
        + "\nSample output\n\n"
        + builtIn.parse(builtIn.sample().input().getBytes(US_ASCII)).answer();
  }
}

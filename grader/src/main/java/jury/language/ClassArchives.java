package jury.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jury.text.Content;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The JDK's classes that javac needs, and those that contest programs need, already loaded. */
record ClassArchives() implements Accelerator {
  private static final String SCRIPT =
      """
      "$0/javac" -J-XX:DumpLoadedClassList=compile.list -d classes Habits.java &&
      echo 1 2.5 word | "$0/java" -XX:DumpLoadedClassList=run.list -cp classes Habits &&
      for use in compile run; do
        "$0/java" -XX:+UseSerialGC -Xshare:dump -XX:SharedClassListFile=$use.list -XX:SharedArchiveFile=$1/$use.jsa || exit
      done
      """;

  @Override
  public boolean fits(Language language) {
    return language.compile().indexOf("{bin}/javac") == 0 && language.run().get(0).equals("{tool}");
  }

  @Override
  public boolean helps(Program program) {
    return true;
  }

  @Override
  public Preparation preparation(Toolchain toolchain) {
    return new Preparation(
        List.of("/bin/sh", "-c", SCRIPT, toolchain.bin().toString(), Compilation.OUT),
        Map.of(
            "Habits.java",
            Content.of(
                Uncheck.get(() -> IOUtils.resourceToByteArray("/jury/language/Habits.java.txt")))));
  }

  @Override
  public List<String> compileCommand(List<String> plain, Path folder) {
    return Accelerator.withOptions(
        plain,
        options(folder.resolve("compile.jsa")).stream().map(option -> "-J" + option).toList());
  }

  @Override
  public boolean helpsRuns() {
    return true;
  }

  @Override
  public List<String> runOptions(Path folder) {
    return options(folder.resolve("run.jsa"));
  }

  @Override
  public String toString() {
    return "class-archives";
  }

  /** Java goes on without an archive that it cannot use, but would say so on standard output. */
  private static List<String> options(Path archive) {
    return List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:disable");
  }
}

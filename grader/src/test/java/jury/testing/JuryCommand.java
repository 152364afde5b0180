package jury.testing;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.cli.Main;
import jury.storage.Scratch;
import jury.text.Text;
import org.apache.commons.io.function.Uncheck;

/**
 * The command that starts Jury as a process of its own, with a 256 MiB heap. Its classes are copied
 * to where any user can read them, and archived as the launcher does, which takes a third off each
 * start.
 */
final class JuryCommand {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  static final List<String> WORDS = Uncheck.get(() -> prepareIn(Scratch.create().path()));

  private JuryCommand() {}

  private static List<String> prepareIn(Path folder) throws IOException {
    String classPath = copyOfClassPath(folder);
    Path loaded = folder.resolve("loaded");
    String archive = "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa");

    Workspace training = new Workspace(folder).withOneCase();
    training.write("subs/ann/ttwo.c", "int main(void) { /* No test has this program. */ }");
    List<String> grading = new ArrayList<>(words(classPath, "-XX:DumpLoadedClassList=" + loaded));
    grading.addAll(List.of("grade", "subs", "--cases", "cases"));
    call(folder, grading);
    call(
        folder,
        List.of(
            JAVA, "-Xshare:dump", "-XX:SharedClassListFile=" + loaded, archive, "-cp", classPath));
    call(folder, List.of("chmod", "-R", "a+rX", "."));
    return words(classPath, archive);
  }

  private static List<String> words(String classPath, String option) {
    return List.of(
        JAVA,
        "-Xmx256m",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xlog:disable",
        option,
        "-cp",
        classPath,
        Main.class.getName());
  }

  /** Only classes in jars can be archived. The browser's driver is large, and not needed. */
  private static String copyOfClassPath(Path folder) throws IOException {
    List<Path> jars = new ArrayList<>();
    for (String entry : Text.split(System.getProperty("java.class.path"), ':')) {
      Path source = Path.of(entry);
      Path jar = folder.resolve(jars.size() + ".jar");
      if (Files.isDirectory(source)) {
        jars.add(Files.write(jar, zipped(source)));
      } else if (Files.exists(source) && !entry.contains("/com/microsoft/playwright/")) {
        jars.add(Files.copy(source, jar));
      }
    }
    return jars.stream().map(Path::toString).collect(joining(":"));
  }

  private static byte[] zipped(Path classes) throws IOException {
    Zip jar = new Zip().with(zip -> zip.setLevel(0));
    try (Stream<Path> paths = Files.walk(classes)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        jar.add(classes.relativize(file).toString(), Files.readAllBytes(file));
      }
    }
    return jar.bytes();
  }

  /** A failure is left for the tests to meet: Jury starts without an archive too. */
  private static void call(Path folder, List<String> command) throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    process.environment().put("XDG_CACHE_HOME", SharedCache.FOLDER.toString());
    process.start().onExit().join();
  }
}

package jury.bench.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import jury.bench.OwnSolverBenchmark;
import jury.bench.PotsAlgorithm;
import jury.bench.TtwoAlgorithm;
import jury.storage.Scratch;
import jury.text.FileNames;
import jury.text.UsageException;

/** The user's own solver, compiled into a temporary folder. */
record OwnSolver(Scratch classes, String className, boolean pots) implements AutoCloseable {
  /**
   * Compiles one Java file. Exactly one of its classes must implement one of the two interfaces.
   */
  static OwnSolver compile(Path source) throws IOException {
    if (!Files.isRegularFile(source) || !FileNames.last(source).endsWith(".java")) {
      throw new UsageException(
          FileNames.of(source) + " is no Java source file; examples/solvers has some");
    }
    Scratch classes = Scratch.create();
    try {
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      String[] arguments = {
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes.path().toString(),
        source.toString()
      };
      if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments) != 0) {
        throw new UsageException(
            (FileNames.of(source) + " does not compile:\n" + messages.toString(UTF_8))
                .lines()
                .toList());
      }
      List<Class<?>> solvers = solversIn(classes.path());
      if (solvers.size() != 1) {
        throw new UsageException(
            FileNames.of(source)
                + " must have one class that implements jury.bench.PotsAlgorithm or jury.bench.TtwoAlgorithm; it has "
                + solvers.size());
      }
      return new OwnSolver(
          classes, solvers.get(0).getName(), PotsAlgorithm.class.isAssignableFrom(solvers.get(0)));
    } catch (UsageException e) {
      classes.close();
      throw e;
    }
  }

  private static List<Class<?>> solversIn(Path folder) throws IOException {
    ClassLoader loader = OwnSolverBenchmark.loader(folder);
    List<Class<?>> solvers = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        Class<?> type =
            loader.loadClass(
                FileNames.stem(folder.relativize(file).toString())
                    .replace(File.separatorChar, '.'));
        if (!Modifier.isAbstract(type.getModifiers())
            && (PotsAlgorithm.class.isAssignableFrom(type)
                || TtwoAlgorithm.class.isAssignableFrom(type))) {
          solvers.add(type);
        }
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("a class that was just compiled is lacking", e);
    }
    return solvers;
  }

  Object create() throws IOException {
    try {
      return OwnSolverBenchmark.create(classes.path(), className);
    } catch (ReflectiveOperationException e) {
      throw new UsageException(
          className
              + " needs a constructor that takes nothing, and works: "
              + requireNonNullElse(e.getCause(), e),
          e);
    }
  }

  /** What its benchmark's JVM needs, to find it. */
  String[] properties() {
    return new String[] {
      "-D" + OwnSolverBenchmark.CLASSES + "=" + classes.path(),
      "-D" + OwnSolverBenchmark.CLASS + "=" + className
    };
  }

  @Override
  public void close() {
    classes.close();
  }
}

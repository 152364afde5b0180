package jury.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The user's own solver, on the work of {@link PotsBenchmark#allByQuery} or {@link
 * TtwoBenchmark#solver}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class OwnSolverBenchmark {
  /** The system properties that name its folder of classes, and its class. */
  public static final String CLASSES = "jury.bench.classes";

  public static final String CLASS = "jury.bench.class";

  /** The solver that those properties name. */
  @State(Scope.Thread)
  public static class Loaded {
    private Object solver;

    @Setup
    public void load() throws IOException, ReflectiveOperationException {
      solver =
          create(
              Path.of(requireNonNull(System.getProperty(CLASSES))),
              requireNonNull(System.getProperty(CLASS)));
    }
  }

  /** A new object of a class in a folder. */
  public static Object create(Path classes, String name)
      throws IOException, ReflectiveOperationException {
    Constructor<?> constructor = loader(classes).loadClass(name).getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  public static ClassLoader loader(Path classes) throws IOException {
    return new URLClassLoader(
        new URL[] {classes.toUri().toURL()}, OwnSolverBenchmark.class.getClassLoader());
  }

  @Benchmark
  public long pots(Loaded own, PotsBenchmark work, Blackhole sink) {
    return work.allTriples((PotsAlgorithm) own.solver, sink);
  }

  @Benchmark
  public long ttwo(Loaded own, TtwoBenchmark work) {
    return work.allGrids((TtwoAlgorithm) own.solver);
  }
}

package jury.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.concurrent.TimeUnit;
import jury.builtin.pots.Pots;
import jury.builtin.ttwo.Ttwo;
import jury.problem.ProblemInstance;
import jury.verdict.Judgement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One output checked. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CheckerBenchmark {
  private ProblemInstance longestPots;
  private ProblemInstance ttwo;
  private byte[] potsAnswer;
  private byte[] potsDetour;
  private byte[] ttwoAnswer;

  @Setup
  public void prepare() {
    longestPots = new Pots().parse("99 100 50".getBytes(US_ASCII));
    potsAnswer = longestPots.answer().getBytes(US_ASCII);
    potsDetour = longestPots.answer().replaceFirst("196", "197 DROP(1)").getBytes(US_ASCII);
    ttwo = new Ttwo().sample();
    ttwoAnswer = ttwo.answer().getBytes(US_ASCII);
  }

  @Benchmark
  public Judgement potsAccepted() {
    return longestPots.check(potsAnswer);
  }

  @Benchmark
  public Judgement potsNotShortest() {
    return longestPots.check(potsDetour);
  }

  @Benchmark
  public Judgement ttwoAccepted() {
    return ttwo.check(ttwoAnswer);
  }
}

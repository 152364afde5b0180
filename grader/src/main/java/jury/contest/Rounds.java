package jury.contest;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import jury.config.Values;
import jury.text.FileNames;
import jury.text.UsageException;

/**
 * A contest that is the sum of others. Their zipped problems stay unpacked until it is closed.
 *
 * @param values what its own file and the options say of the whole
 * @param chosen the rounds that are to be graded, in order
 * @param leftOut those of which the options choose no problem
 */
public record Rounds(Values values, List<Round> chosen, List<Round> leftOut)
    implements ContestOrRounds {

  /**
   * One of the contests, with what it takes over from the file that lists it.
   *
   * @param unused a warning for each key of its file that counts only when it is graded alone
   */
  public record Round(String id, Path file, Contest contest, List<String> unused) {
    /** Takes a step for this round, whose faults then say which file they are about. */
    public <T> T about(Supplier<T> step) {
      return Rounds.about(file, step);
    }
  }

  static <T> T about(Path file, Supplier<T> step) {
    try {
      return step.get();
    } catch (UsageException e) {
      String name = FileNames.of(file);
      throw e.reworded(fault -> fault.startsWith(name) ? fault : name + ": " + fault);
    }
  }

  @Override
  public void close() {
    chosen.forEach(round -> round.contest().close());
    leftOut.forEach(round -> round.contest().close());
  }
}

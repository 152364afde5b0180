package jury.problem;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/**
 * How to make the inputs and answers that a problem's folder lacks. Until they are made, those
 * cases hold empty ones.
 *
 * @param inputs by the index of their case
 * @param answers the indices of the cases whose answer is what the solution writes
 * @param solution null if no answer is lacking
 * @param asStated the problem as its folder states it, since that is what the solution is for
 */
public record TestDataPlan(
    SortedMap<Integer, GeneratorCall> inputs,
    SortedSet<Integer> answers,
    @Nullable JurySolution solution,
    Problem asStated) {

  /**
   * One call of a generator.
   *
   * @param files what its working folder starts with
   * @param written the file in which it leaves the input; null for standard output
   */
  public record GeneratorCall(
      JuryProgram generator,
      List<String> arguments,
      Map<String, Content> files,
      @Nullable String written) {

    public String command() {
      return (generator.name() + " " + String.join(" ", arguments)).strip();
    }
  }

  /** Only the part for some cases. */
  public TestDataPlan only(IntPredicate wanted) {
    SortedMap<Integer, GeneratorCall> someInputs = new TreeMap<>(inputs);
    someInputs.keySet().removeIf(index -> !wanted.test(index));
    SortedSet<Integer> someAnswers = new TreeSet<>(answers);
    someAnswers.removeIf(index -> !wanted.test(index));
    return new TestDataPlan(someInputs, someAnswers, solution, asStated);
  }

  public int size() {
    return inputs.size() + answers.size();
  }
}

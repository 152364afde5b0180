package jury.builtin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.problem.ProblemInstance;

/** Draws a case set from a problem's strategies. */
public final class CaseSets {
  /** No answer is right for more than one case in this many, so guessing earns little. */
  private static final int CASES_PER_SAME_ANSWER = 5;

  private static final int ATTEMPTS = 20;

  private CaseSets() {}

  /**
   * Draws one case from each strategy in order, as far as the count goes, and the rest from the
   * filler. A strategy that yields only repeats, or an answer that is common already, is passed
   * over.
   */
  public static List<GeneratedCase> draw(
      ProblemInstance sample,
      List<InputStrategy> strategies,
      InputStrategy filler,
      long seed,
      int count) {
    SplitMix64 random = new SplitMix64(seed);
    int mostAlike = Math.max(1, count / CASES_PER_SAME_ANSWER);
    Set<String> inputs = new HashSet<>(Set.of(sample.input()));
    Map<String, Integer> answers = new HashMap<>();
    List<GeneratedCase> cases = new ArrayList<>();
    for (int next = 0; cases.size() < count; next++) {
      InputStrategy strategy = next < strategies.size() ? strategies.get(next) : filler;
      for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        ProblemInstance puzzle = strategy.draw().apply(random);
        String answer = puzzle.answer();
        if (answers.getOrDefault(answer, 0) < mostAlike && inputs.add(puzzle.input())) {
          answers.merge(answer, 1, Integer::sum);
          cases.add(new GeneratedCase(puzzle.input(), strategy.description()));
          break;
        }
      }
    }
    random.shuffle(cases);
    return cases;
  }
}

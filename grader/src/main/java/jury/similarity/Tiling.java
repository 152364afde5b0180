package jury.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import jury.similarity.MatchingPart.Range;
import jury.similarity.NormalForm.Step;

/** Pairs stretches of equal statements in two programs, the longest first, for a person to read. */
final class Tiling {
  private static final int FEWEST_TOKENS = 8;

  /** Of a statement that is repeated more often, only the first places can begin a stretch. */
  private static final int MOST_PLACES = 20;

  /** Code whose mean weight is lower is shown as common. */
  private static final double COMMON = 0.1;

  private record Stretch(int first, int second, int length) {}

  private Tiling() {}

  static List<MatchingPart> parts(List<Step> first, List<Step> second, Weights weights) {
    PriorityQueue<Stretch> candidates =
        new PriorityQueue<>(
            Comparator.comparingInt(Stretch::length)
                .reversed()
                .thenComparingInt(Stretch::first)
                .thenComparingInt(Stretch::second));
    candidates.addAll(stretches(first, second));
    BitSet takenFirst = new BitSet();
    BitSet takenSecond = new BitSet();
    List<MatchingPart> parts = new ArrayList<>();
    while (!candidates.isEmpty()) {
      Stretch stretch = candidates.remove();
      // Longer stretches can have taken only its ends.
      int from = 0;
      while (from < stretch.length()
          && (takenFirst.get(stretch.first() + from) || takenSecond.get(stretch.second() + from))) {
        from++;
      }
      int to = from;
      while (to < stretch.length()
          && !takenFirst.get(stretch.first() + to)
          && !takenSecond.get(stretch.second() + to)) {
        to++;
      }
      List<Step> left = first.subList(stretch.first() + from, stretch.first() + to);
      List<Step> right = second.subList(stretch.second() + from, stretch.second() + to);
      if (left.stream().mapToInt(step -> step.tokens().size()).sum() < FEWEST_TOKENS) {
        continue;
      }
      if (left.size() < stretch.length()) {
        candidates.add(new Stretch(stretch.first() + from, stretch.second() + from, left.size()));
        continue;
      }
      takenFirst.set(stretch.first(), stretch.first() + to);
      takenSecond.set(stretch.second(), stretch.second() + to);
      double weight =
          Features.within(left).map(weights::indexOf).mapToDouble(weights::at).average().orElse(0);
      parts.add(new MatchingPart(range(left), range(right), weight < COMMON));
    }
    return parts.stream()
        .filter(
            part ->
                part.first().start() < part.first().end()
                    && part.second().start() < part.second().end())
        .sorted(
            Comparator.comparingInt((MatchingPart part) -> part.first().file())
                .thenComparingInt(part -> part.first().start()))
        .toList();
  }

  /** The stretches that cannot be made longer. Each stays in one function on both sides. */
  private static List<Stretch> stretches(List<Step> first, List<Step> second) {
    int[] left = first.stream().mapToInt(step -> Token.shapeOf(step.tokens())).toArray();
    int[] right = second.stream().mapToInt(step -> Token.shapeOf(step.tokens())).toArray();
    Map<Integer, List<Integer>> places = new HashMap<>();
    for (int at = 0; at < right.length; at++) {
      places.computeIfAbsent(right[at], unused -> new ArrayList<>()).add(at);
    }
    List<Stretch> stretches = new ArrayList<>();
    Map<Integer, Integer> endsByShift = new HashMap<>();
    // Very repetitive programs would take quadratic time.
    long budget = 100L * (left.length + right.length);
    for (int a = 0; a < left.length && budget > 0; a++) {
      List<Integer> equal = places.getOrDefault(left[a], List.of());
      for (int b : equal.subList(0, Math.min(MOST_PLACES, equal.size()))) {
        if (endsByShift.getOrDefault(a - b, 0) > a) {
          continue;
        }
        int length = 1;
        while (continues(first, a + length)
            && continues(second, b + length)
            && left[a + length] == right[b + length]) {
          length++;
        }
        budget -= length;
        endsByShift.put(a - b, a + length);
        stretches.add(new Stretch(a, b, length));
      }
    }
    return stretches;
  }

  private static boolean continues(List<Step> steps, int at) {
    return at < steps.size() && steps.get(at).function() == steps.get(at - 1).function();
  }

  private static Range range(List<Step> steps) {
    Range start = steps.get(0).range();
    return new Range(start.file(), start.start(), steps.get(steps.size() - 1).range().end());
  }
}

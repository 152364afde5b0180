package jury.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the items of two lists by their keys, in rounds from the surest keys down. Two are paired
 * only if each fits nothing else that is still free, so that nobody is ever taken for somebody
 * else.
 */
public final class Matching<L, R> {
  private final Set<L> freeLeft;
  private final Set<R> freeRight;
  private final Map<L, R> pairs = new HashMap<>();

  public Matching(Collection<L> left, Collection<R> right) {
    freeLeft = new LinkedHashSet<>(left);
    freeRight = new LinkedHashSet<>(right);
  }

  /** One round. An empty key fits nothing. */
  public Matching<L, R> by(
      Function<L, Stream<String>> leftKeys, Function<R, Stream<String>> rightKeys) {
    Map<String, Set<L>> lefts = byKey(freeLeft, leftKeys);
    Map<String, Set<R>> rights = byKey(freeRight, rightKeys);
    for (L left : List.copyOf(freeLeft)) {
      R right = onlyOne(leftKeys.apply(left), rights);
      if (right != null && left.equals(onlyOne(rightKeys.apply(right), lefts))) {
        pairs.put(left, right);
        freeLeft.remove(left);
        freeRight.remove(right);
      }
    }
    return this;
  }

  public @Nullable R partnerOf(L left) {
    return pairs.get(left);
  }

  public List<R> unpairedRight() {
    return List.copyOf(freeRight);
  }

  /**
   * A name by its letters and digits alone, in any case. A number loses its leading zeros, as in a
   * spreadsheet.
   */
  public static String loosely(String name) {
    return Names.fold(name)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]", "")
        .replaceFirst("^0+(?=\\d+$)", "");
  }

  private static <T> Map<String, Set<T>> byKey(Set<T> items, Function<T, Stream<String>> keys) {
    Map<String, Set<T>> byKey = new HashMap<>();
    items.forEach(
        item ->
            keys.apply(item)
                .filter(key -> !key.isEmpty())
                .forEach(key -> byKey.computeIfAbsent(key, unused -> new HashSet<>()).add(item)));
    return byKey;
  }

  private static <T> @Nullable T onlyOne(Stream<String> keys, Map<String, Set<T>> byKey) {
    List<T> fitting =
        keys.flatMap(key -> byKey.getOrDefault(key, Set.of()).stream().limit(2))
            .distinct()
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : null;
  }
}

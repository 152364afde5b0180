package jury.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the items of two lists by their keys, in rounds from the surest keys down. Two are paired
 * only if each fits nothing else that is still free, so that nobody is ever taken for somebody
 * else.
 */
public final class Matching<L, R> {

  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");
  private static final Pattern SPACE_NOT_BETWEEN_DIGITS = Pattern.compile("(?<!\\d) | (?!\\d)");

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
   * A name by its letters and numbers alone, in any case. Numbers stay apart, and lose their
   * leading zeros.
   */
  public static String loosely(String name) {
    String unpadded = LEADING_ZEROS.matcher(spaced(name)).replaceAll("");
    return SPACE_NOT_BETWEEN_DIGITS.matcher(unpadded).replaceAll("");
  }

  /** The same for each order in which a name may be written, as "Ann Lee" and "Lee, Ann" are. */
  public static Stream<String> inAnyOrder(String name) {
    List<String> words = words(name);
    return name.chars().anyMatch(Character::isDigit)
        ? Stream.of(loosely(name))
        : IntStream.range(0, words.size())
            .mapToObj(
                start ->
                    String.join("", words.subList(start, words.size()))
                        + String.join("", words.subList(0, start)));
  }

  /** The words of a person's name, in lower case. A combining mark is part of its word. */
  public static List<String> words(String name) {
    return Text.split(spaced(name), ' ');
  }

  /** A name in lower case, with one space for each gap between its words. */
  private static String spaced(String name) {
    return GAP.matcher(FileNames.fold(name)).replaceAll(" ");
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

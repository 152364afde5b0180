package jury.text;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The known word that is nearest, in any letter case; of equals, the first. */
  public static Optional<String> nearest(String word, Collection<String> known) {
    String typed = Names.fold(word);
    return known.stream().min(comparingInt(each -> distance(typed, Names.fold(each))));
  }

  /** "; did you mean …?", or nothing if more than a third of the word would have to change. */
  public static String hint(String word, Collection<String> known) {
    String typed = Names.fold(word);
    return nearest(word, known)
        .filter(near -> distance(typed, Names.fold(near)) <= Math.max(1, typed.length() / 3))
        .map(near -> "; did you mean " + near + "?")
        .orElse("");
  }

  /** {@link #hint}, and then a sentence that lists the known words, which are called so. */
  public static String hintAndList(String word, Collection<String> known, String plural) {
    String hint = hint(word, known);
    return (hint.isEmpty() ? "." : hint) + " The " + plural + " are " + String.join(", ", known);
  }

  /** The edits from one word to the other. A word within the other is as near as one edit. */
  private static int distance(String left, String right) {
    if (!left.equals(right)
        && Math.min(left.length(), right.length()) > 2
        && (left.contains(right) || right.contains(left))) {
      return 1;
    }
    int[] row = IntStream.rangeClosed(0, right.length()).toArray();
    for (int inLeft = 1; inLeft <= left.length(); inLeft++) {
      int diagonal = row[0];
      row[0] = inLeft;
      for (int inRight = 1; inRight <= right.length(); inRight++) {
        int replaced = diagonal + (left.charAt(inLeft - 1) == right.charAt(inRight - 1) ? 0 : 1);
        diagonal = row[inRight];
        row[inRight] = Math.min(replaced, 1 + Math.min(row[inRight], row[inRight - 1]));
      }
    }
    return row[right.length()];
  }
}

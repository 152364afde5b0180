package jury.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds which of some known words a mistyped word was meant to be, in any letter case. An edit
 * adds, drops or changes a letter, or swaps two neighbours. A word is near after one edit if it has
 * three to five letters, and after two if it has more.
 */
public final class Spelling {
  /** A longer text is not a word that somebody typed. */
  private static final int MAX_LETTERS = 200;

  private final List<String> known;

  /** For each folded word, where it first stands among the known. */
  private final Map<String, Integer> places = new HashMap<>();

  /** The folded words, sorted, so that those which begin alike lie together. */
  private final List<String> sorted;

  /** For a run of letters and digits, the folded words that have it among others. */
  private final Map<String, List<String>> wholesByPart = new HashMap<>();

  public Spelling(Collection<String> words) {
    known = List.copyOf(words);
    for (int place = 0; place < known.size(); place++) {
      places.putIfAbsent(FileNames.fold(known.get(place)), place);
    }
    sorted = places.keySet().stream().sorted().toList();
    for (String whole : sorted) {
      for (String part : FileNames.words(whole)) {
        if (!part.equals(whole)) {
          wholesByPart.computeIfAbsent(part, unused -> new ArrayList<>()).add(whole);
        }
      }
    }
  }

  /**
   * The nearest known word, if any is near; of equals, the first. It looks only at words whose
   * beginnings are near, so its time hardly grows with the number of words.
   */
  public Optional<String> nearest(String word) {
    String typed = FileNames.fold(word);
    for (int edits = 0; edits <= allowedEdits(typed.length()); edits++) {
      int place = new Search(typed, edits).firstPlace();
      if (place < known.size()) {
        return Optional.of(known.get(place));
      }
    }
    return Optional.empty();
  }

  /** "; did you mean …?", or nothing if no word is near and none is plainly a part or the whole. */
  public String hint(String word) {
    return nearest(word)
        .or(() -> onlyPartOrWhole(word))
        .map(near -> "; did you mean " + near + "?")
        .orElse("");
  }

  /** The same, where only one word is to be looked up. */
  public static String hint(String word, Collection<String> known) {
    return new Spelling(known).hint(word);
  }

  /** {@link #hint}, and then a sentence that lists the known words, which are called so. */
  public static String hintAndList(String word, Collection<String> known, String plural) {
    String hint = hint(word, known);
    return (hint.isEmpty() ? "." : hint) + " The " + plural + " are " + String.join(", ", known);
  }

  /** Such as "time" for "time_limit", or "Ann Lee" for "ann", if no other is like that. */
  private Optional<String> onlyPartOrWhole(String word) {
    String typed = FileNames.fold(word);
    List<String> related =
        Stream.concat(
                FileNames.words(typed).stream().filter(places::containsKey),
                wholesByPart.getOrDefault(typed, List.of()).stream())
            .distinct()
            .limit(2)
            .toList();
    return related.size() == 1
        ? Optional.ofNullable(places.get(related.get(0))).map(known::get)
        : Optional.empty();
  }

  private static int allowedEdits(int letters) {
    return letters > MAX_LETTERS ? -1 : Math.min(2, letters / 3);
  }

  /** A walk down the tree of the sorted words' beginnings, for those within so many edits. */
  private final class Search {
    private final String typed;
    private final int edits;

    /** At [d][i], the edits between the walk's first d letters and the first i typed ones. */
    private final int[][] distances;

    Search(String typed, int edits) {
      this.typed = typed;
      this.edits = edits;
      distances = new int[typed.length() + edits + 2][typed.length() + 1];
      distances[0] = IntStream.rangeClosed(0, typed.length()).toArray();
    }

    /** The first place of such a word among the known; past their end if there is none. */
    int firstPlace() {
      return firstPlace(0, sorted.size(), 0);
    }

    /** The same for a range of the sorted words, which share their first {@code depth} letters. */
    private int firstPlace(int from, int to, int depth) {
      int first = known.size();
      for (int start = from; start < to; ) {
        String word = sorted.get(start);
        if (word.length() == depth) {
          if (distances[depth][typed.length()] <= edits) {
            first = places.getOrDefault(word, first);
          }
          start++;
        } else {
          int end = endOfLetter(start, to, depth);
          if (fillRow(word, depth + 1) <= edits) {
            first = Math.min(first, firstPlace(start, end, depth + 1));
          }
          start = end;
        }
      }
      return first;
    }

    /** Where the words end that have the same letter at this depth as the one at the start. */
    private int endOfLetter(int start, int to, int depth) {
      char letter = sorted.get(start).charAt(depth);
      int low = start + 1;
      int high = to;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (sorted.get(middle).charAt(depth) == letter) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    /** Works out the distances for so many letters of a word, and returns the least. */
    private int fillRow(String word, int letters) {
      int[] row = distances[letters];
      int[] above = distances[letters - 1];
      char last = word.charAt(letters - 1);
      row[0] = letters;
      int least = letters;
      for (int at = 1; at <= typed.length(); at++) {
        int changed = above[at - 1] + (typed.charAt(at - 1) == last ? 0 : 1);
        row[at] = Math.min(changed, 1 + Math.min(above[at], row[at - 1]));
        if (at > 1
            && letters > 1
            && typed.charAt(at - 2) == last
            && typed.charAt(at - 1) == word.charAt(letters - 2)) {
          row[at] = Math.min(row[at], distances[letters - 2][at - 2] + 1);
        }
        least = Math.min(least, row[at]);
      }
      return least;
    }
  }
}

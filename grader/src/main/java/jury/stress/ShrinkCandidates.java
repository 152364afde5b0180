package jury.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jury.text.Content;

/**
 * Guesses at smaller forms of an input whose format is unknown. It drops lines, words or letters,
 * lowers a number that may count them, and brings numbers towards 0. Most guesses are illegal, so a
 * validator must vet each.
 */
final class ShrinkCandidates {
  private static final int MAX_BYTES = 4 << 20;

  /** In a larger input, small numbers help nobody to read it. */
  private static final int READABLE_BYTES = 2000;

  /**
   * How many lines, and how many words of a line, are tried one by one. More are cut only in
   * blocks.
   */
  private static final int DETAILED = 64;

  /** Counts are looked for among the first words of a line. */
  private static final int LEADING_WORDS = 4;

  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})");

  private final List<List<String>> lines;
  private final List<Supplier<Content>> cuts = new ArrayList<>();

  private record Place(int line, int word) {}

  /** From one index up to another. */
  private record Block(int from, int to) {
    int length() {
      return to - from;
    }
  }

  private ShrinkCandidates(Content input) {
    lines =
        new String(input.bytes(), ISO_8859_1)
            .lines()
            .map(line -> List.of(line.split(" ", -1)))
            .toList();
  }

  /** The boldest first. Each is made when it is asked for. */
  static List<Supplier<Content>> of(Content input) {
    if (input.size() > MAX_BYTES) {
      return List.of();
    }
    ShrinkCandidates cuts = new ShrinkCandidates(input);
    cuts.dropLines();
    int detailed = Math.min(DETAILED, cuts.lines.size());
    IntStream.range(0, detailed).forEach(cuts::dropWords);
    for (int line = 0; line < detailed; line++) {
      for (int word = 0; word < Math.min(DETAILED, cuts.lines.get(line).size()); word++) {
        cuts.dropLetters(new Place(line, word));
        if (input.size() <= READABLE_BYTES) {
          cuts.lower(new Place(line, word));
        }
      }
    }
    return cuts.cuts;
  }

  private void dropLines() {
    for (Block block : blocks(lines.size())) {
      addWithCounts(
          block.from(),
          block.length(),
          count -> count >= block.length(),
          edited -> edited.subList(block.from(), block.to()).clear());
    }
  }

  /**
   * Lines of one length may be the rows of a table, so the words are also dropped from all of
   * those.
   */
  private void dropWords(int line) {
    int length = lines.get(line).size();
    List<Integer> alike =
        IntStream.range(line, lines.size())
            .filter(other -> lines.get(other).size() == length)
            .boxed()
            .toList();
    boolean firstOfSeveral =
        alike.size() > 1 && (line == 0 || lines.get(line - 1).size() != length || line == 1);
    for (Block block : blocks(length)) {
      for (List<Integer> rows :
          firstOfSeveral ? List.of(List.of(line), alike) : List.of(List.of(line))) {
        addWithCounts(
            line,
            block.length(),
            count -> Math.abs(count - length) <= 1,
            edited ->
                rows.forEach(row -> edited.get(row).subList(block.from(), block.to()).clear()));
      }
    }
  }

  private void lower(Place place) {
    String word = wordAt(place);
    if (NUMBER.matcher(word).matches()) {
      long value = Long.parseLong(word);
      LongStream.iterate(value, step -> step != 0, step -> step / 2)
          .flatMap(
              step ->
                  step == value
                      ? LongStream.of(0, Long.signum(value))
                      : LongStream.of(value - step))
          .filter(nearer -> nearer != value)
          .distinct()
          .forEach(nearer -> add(replacing(place, String.valueOf(nearer))));
    }
  }

  private void dropLetters(Place place) {
    String word = wordAt(place);
    if (!NUMBER.matcher(word).matches()) {
      for (Block block : blocks(word.length())) {
        String shorter = word.substring(0, block.from()) + word.substring(block.to());
        addWithCounts(
            place.line(),
            block.length(),
            count -> count == word.length(),
            replacing(place, shorter));
      }
    }
  }

  /**
   * Adds a cut as it is, and once more for each number before its line that may count what it
   * drops.
   */
  private void addWithCounts(
      int line, int dropped, LongPredicate mayCount, Consumer<List<List<String>>> cut) {
    for (int above :
        IntStream.of(0, 1, line - 1)
            .filter(each -> each >= 0 && each < line)
            .distinct()
            .toArray()) {
      for (int word = 0; word < Math.min(LEADING_WORDS, lines.get(above).size()); word++) {
        Place place = new Place(above, word);
        if (NUMBER.matcher(wordAt(place)).matches()) {
          long count = Long.parseLong(wordAt(place));
          if (count >= dropped && mayCount.test(count)) {
            add(cut.andThen(replacing(place, String.valueOf(count - dropped))));
          }
        }
      }
    }
    add(cut);
  }

  private static Consumer<List<List<String>>> replacing(Place place, String word) {
    return edited -> edited.get(place.line()).set(place.word(), word);
  }

  private void add(Consumer<List<List<String>>> edit) {
    cuts.add(
        () -> {
          List<List<String>> edited =
              lines.stream()
                  .<List<String>>map(ArrayList::new)
                  .collect(toCollection(ArrayList::new));
          edit.accept(edited);
          return Content.of(
              edited.stream()
                  .map(words -> String.join(" ", words) + "\n")
                  .collect(joining())
                  .getBytes(ISO_8859_1));
        });
  }

  private String wordAt(Place place) {
    return lines.get(place.line()).get(place.word());
  }

  /** Halves, then quarters and so on, each from the end. None is the whole. */
  private static List<Block> blocks(int length) {
    List<Block> blocks = new ArrayList<>();
    for (int size = length / 2; size >= Math.max(1, length / DETAILED); size /= 2) {
      for (int to = length; to >= size; to -= size) {
        blocks.add(new Block(to - size, to));
      }
    }
    return blocks;
  }
}

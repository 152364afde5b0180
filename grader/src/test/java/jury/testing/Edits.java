package jury.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;

/** Random damage to an output, of the kinds that programs and editors cause. */
public final class Edits {
  private static final List<String> PIECES =
      List.of(
          "FILL(1)",
          "fill(2)",
          "DROP(1)",
          "DROP(2)",
          "POUR(1,2)",
          "Pour(2,1)",
          "FILL(3)",
          "POUR(1,1)",
          "impossible",
          "IMPOSSIBLE",
          "0",
          "1",
          "2",
          "-",
          "+",
          ".",
          "9223372036854775808",
          "18446744073709551616",
          " ",
          "\n",
          "\r\n",
          "\r",
          "\t",
          "\f",
          "\013",
          "\0",
          "\u00a0",
          "é");

  private Edits() {}

  /** Applies up to three edits. */
  public static String apply(String output, Random random) {
    String edited = output;
    for (int edits = random.nextInt(4); edits > 0; edits--) {
      edited = random.nextInt(3) == 0 ? editCharacters(edited, random) : editLines(edited, random);
    }
    return edited;
  }

  /** The tokens of an output, in capitals, found the obvious way. */
  public static List<String> tokens(String output) {
    return Pattern.compile("\\S+")
        .matcher(output)
        .results()
        .map(token -> token.group().toUpperCase(Locale.ROOT))
        .toList();
  }

  private static String editCharacters(String output, Random random) {
    int at = random.nextInt(output.length() + 1);
    int end = Math.min(output.length(), at + random.nextInt(2));
    return output.substring(0, at)
        + PIECES.get(random.nextInt(PIECES.size()))
        + output.substring(end);
  }

  private static String editLines(String output, Random random) {
    List<String> lines = new ArrayList<>(output.lines().toList());
    int at = random.nextInt(lines.size() + 1);
    switch (random.nextInt(5)) {
      case 0 -> lines.subList(at, Math.min(lines.size(), at + 1)).clear();
      case 1 -> lines.subList(at, lines.size()).clear();
      case 2 -> lines = new ArrayList<>(List.of(PIECES.get(random.nextInt(PIECES.size()))));
      default -> lines.add(at, PIECES.get(random.nextInt(6)));
    }
    if (!lines.isEmpty() && random.nextBoolean()) {
      lines.set(0, String.valueOf(lines.size() - 1));
    }
    return String.join("\n", lines);
  }
}

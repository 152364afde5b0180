package jury.format;

import java.util.regex.Pattern;
import jury.settings.Settings;

/** The patterns of {@code submissions.yaml}: {@code *} within a name, and braces. */
final class Glob {
  private Glob() {}

  static Pattern of(Settings where, String glob) {
    StringBuilder regex = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < glob.length(); at++) {
      char symbol = glob.charAt(at);
      if (symbol == '{') {
        depth++;
      } else if (symbol == '}') {
        depth--;
      }
      regex.append(
          switch (symbol) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case '}' -> ")";
            case ',' -> depth > 0 ? "|" : ",";
            case ' ' -> depth > 0 ? "" : " ";
            default -> Pattern.quote(String.valueOf(symbol));
          });
      if (depth < 0) {
        break;
      }
    }
    if (depth != 0 || glob.contains("**")) {
      throw where.fault(glob, "is not a pattern that the format allows");
    }
    return Pattern.compile(regex.toString());
  }
}

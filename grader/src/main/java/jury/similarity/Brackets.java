package jury.similarity;

import java.util.ArrayList;
import java.util.List;

/** Walks over brackets of any kind, which need not be balanced. */
final class Brackets {
  private Brackets() {}

  /** The index of the bracket that closes the one at opening, or the size if none does. */
  static int closing(List<Token> tokens, int opening) {
    int depth = 0;
    for (int at = opening; at < tokens.size(); at++) {
      depth += tokens.get(at).nesting();
      if (depth == 0) {
        return at;
      }
    }
    return tokens.size();
  }

  /** The pieces between those separators that are in no brackets. There is at least one. */
  static List<List<Token>> split(List<Token> tokens, String separator) {
    List<List<Token>> pieces = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < tokens.size(); at++) {
      depth += tokens.get(at).nesting();
      if (depth == 0 && tokens.get(at).is(separator)) {
        pieces.add(tokens.subList(start, at));
        start = at + 1;
      }
    }
    pieces.add(tokens.subList(start, tokens.size()));
    return pieces;
  }
}

package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import jury.text.Content;
import jury.text.Text;

/**
 * A conversation as a package's {@code .interaction} files have it: each line begins with {@code <}
 * if the judge wrote it and {@code >} if the program did, and {@code ---} parts the passes.
 */
final class Transcripts {
  private static final int KEPT_CHARS = 1500;
  private static final int QUOTED_BYTES = 500;
  private static final String GAP = "…\n";

  private Transcripts() {}

  /** A pass with no interactor: the start of the input, and of the output. */
  static String ofBatch(Content input, Content output) {
    return marked('<', input) + marked('>', output);
  }

  /** The start and the end of all the passes, with a line of its own for what is left out. */
  static String of(List<String> passes) {
    String whole =
        passes.stream()
            .map(pass -> pass.isEmpty() || pass.endsWith("\n") ? pass : pass + "\n")
            .collect(joining("---\n"));
    if (whole.length() <= 2 * KEPT_CHARS) {
      return whole;
    }
    int startEnds = whole.lastIndexOf('\n', KEPT_CHARS) + 1;
    int endBegins = whole.indexOf('\n', whole.length() - KEPT_CHARS) + 1;
    String start =
        startEnds > 0
            ? whole.substring(0, startEnds)
            : Text.excerpt(whole.getBytes(UTF_8), KEPT_CHARS) + "\n";
    return start + GAP + whole.substring(endBegins);
  }

  private static String marked(char mark, Content text) {
    return text.excerpt(QUOTED_BYTES).lines().map(line -> mark + line + "\n").collect(joining());
  }
}

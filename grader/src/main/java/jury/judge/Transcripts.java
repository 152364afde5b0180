package jury.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import jury.sandbox.Execution;
import jury.text.Content;
import jury.text.Text;

/**
 * A conversation as a package's {@code .interaction} files have it: each line begins with {@code <}
 * if the judge wrote it and {@code >} if the program did, and {@code ---} parts the passes.
 */
final class Transcripts {
  private static final int KEPT_CHARS = 1500;
  private static final int QUOTED_BYTES = 500;
  private static final int LINE_BYTES = 200;
  private static final String GAP = "…\n";

  private Transcripts() {}

  /** A pass with no interactor: the start of the input, and of the output. */
  static String ofBatch(Content input, Content output) {
    return marked('<', input) + marked('>', output);
  }

  /** A pass with an interactor. Of a long one, the sandbox has kept two equal halves. */
  static String ofExchange(Execution.Exchange exchange) {
    byte[] kept = exchange.transcript();
    if (!exchange.mayLackItsMiddle()) {
      return new String(kept, UTF_8);
    }
    int half = kept.length / 2;
    String start = new String(kept, 0, half, UTF_8);
    String end = new String(kept, half, half, UTF_8);
    return (start.endsWith("\n") ? start : start + "…\n") + GAP + end.replaceFirst("[^\n]*\n?", "");
  }

  /**
   * The start and the end of all the passes, with a line of its own for what is left out. Long
   * lines are shortened first, so that none crowds out the others.
   */
  static String of(List<String> passes) {
    String whole = passes.stream().map(Transcripts::withShortLines).collect(joining("---\n"));
    if (whole.length() <= 2 * KEPT_CHARS) {
      return whole;
    }
    int startEnds = whole.lastIndexOf('\n', KEPT_CHARS) + 1;
    int endBegins = whole.indexOf('\n', whole.length() - KEPT_CHARS) + 1;
    return whole.substring(0, startEnds) + GAP + whole.substring(endBegins);
  }

  private static String withShortLines(String pass) {
    return Text.split(pass, '\n').stream()
        .map(line -> Text.excerpt(line.getBytes(UTF_8), LINE_BYTES) + "\n")
        .collect(joining());
  }

  private static String marked(char mark, Content text) {
    return text.excerpt(QUOTED_BYTES).lines().map(line -> mark + line + "\n").collect(joining());
  }
}

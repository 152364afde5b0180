package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import jury.text.Text;

/** The part of a CI job's summary that says why work was not accepted. */
final class MarkdownMessages {
  /** The scoreboard has the rest of the summary's room. */
  private static final int MAX_BYTES = 300_000;

  private final StringBuilder text = new StringBuilder();
  private int bytes;
  private int leftOut;

  void add(List<Diagnosis> diagnoses) {
    for (Diagnosis each : diagnoses) {
      // Nothing within an indented block can end it, as a fence could be ended.
      String section =
          "\n### "
              + MarkdownScoreboard.inert(each.title())
              + "\n\n"
              + each.textWithPlace().indent(4);
      int size = section.getBytes(UTF_8).length;
      if (bytes + size > MAX_BYTES) {
        leftOut++;
      } else {
        bytes += size;
        text.append(section);
      }
    }
  }

  /** Empty if nothing was added. */
  String text() {
    if (leftOut == 0) {
      return text.toString();
    }
    return text + "\nLeft out, to keep this under 1 MiB: " + Text.count(leftOut, "message") + ".\n";
  }
}

package jury.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import jury.text.MarkedLines;
import jury.text.Text;
import jury.verdict.Difference;

/** Prints the numbered lines around a difference, with carets under it. */
record DifferencePrinter(Terminal terminal) {
  void print(Difference difference) {
    int lastLine = Math.max(difference.answer().line(), difference.output().line()) + 2;
    int digits = String.valueOf(lastLine).length();
    print("The answer", difference.answer(), digits);
    print("The output", difference.output(), digits);
    terminal.say("");
    terminal.say("^ marks the first difference. · is a space, → a tab, and ↵ the end of a line.");
  }

  private void print(String title, MarkedLines text, int digits) {
    terminal.say("");
    terminal.say(title + ":");
    List<String> before = MarkedLines.linesOf(text.before());
    List<String> marked = MarkedLines.linesOf(text.marked());
    List<String> lines =
        new ArrayList<>(MarkedLines.linesOf(text.before() + text.marked() + text.after()));
    int firstMarked = before.size() - 1;
    if (lines.size() - 1 > firstMarked && lines.get(lines.size() - 1).isEmpty()) {
      lines.remove(lines.size() - 1);
    }
    for (int at = 0; at < lines.size(); at++) {
      String number = String.valueOf(text.line() - firstMarked + at);
      boolean lacking = lines.get(at).isEmpty();
      String line = lacking ? "(the end)" : shown(lines.get(at));
      terminal.say(" ".repeat(2 + digits - number.length()) + number + " | " + line);
      int inMark = at - firstMarked;
      if (inMark == 0) {
        underline(digits, width(before.get(firstMarked)), Math.max(1, width(marked.get(0))));
      } else if (inMark > 0 && inMark < marked.size() && !marked.get(inMark).isEmpty()) {
        underline(digits, 0, width(marked.get(inMark)));
      }
    }
  }

  private void underline(int digits, int indent, int length) {
    terminal.say(" ".repeat(2 + digits) + " | " + " ".repeat(indent) + "^".repeat(length));
  }

  private static int width(String text) {
    return Table.width(Terminal.inert("|" + shown(text))) - 1;
  }

  private static String shown(String text) {
    return Text.visible(
        text.replace(' ', '·').replace('\t', '→').replace('\r', '␍').replace('\n', '↵'));
  }
}

package jury.gradebook;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Jury's part of a feedback comment. It stands in brackets, so that a regrade replaces it and keeps
 * what the teacher wrote around it.
 */
final class MoodleComment {
  private static final Pattern OWN_PART = Pattern.compile("\\[Jury: [^\\[\\]]*]");

  private MoodleComment() {}

  static boolean isIn(String cell) {
    return OWN_PART.matcher(cell).find();
  }

  static String addTo(String cell, String comment) {
    String own = "[Jury: " + comment.replace('[', '［').replace(']', '］') + "]";
    if (isIn(cell)) {
      return OWN_PART.matcher(cell).replaceFirst(Matcher.quoteReplacement(own));
    }
    return cell.isEmpty() ? own : cell + " " + own;
  }
}

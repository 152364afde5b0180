package jury.text;

import java.util.List;
import java.util.stream.Stream;

/**
 * The submissions can be read in several ways that give different scores, and nobody said which.
 */
public final class AmbiguityException extends UsageException {
  private final List<Resolution> choices;

  /**
   * One reading.
   *
   * @param option how to ask for it on the command line
   * @param line how to ask for it in the contest file
   */
  public record Resolution(String meaning, String option, String line) {}

  public AmbiguityException(String question, List<Resolution> choices) {
    super(
        Stream.concat(
                Stream.of(question),
                choices.stream()
                    .map(
                        choice ->
                            "  for "
                                + choice.meaning()
                                + ", give "
                                + choice.option()
                                + " (in the contest file, "
                                + choice.line()
                                + ")"))
            .toList());
    this.choices = choices;
  }

  public List<Resolution> choices() {
    return choices;
  }
}

package jury.intake;

import java.util.List;
import java.util.stream.Stream;
import jury.text.UsageException;

/**
 * The submissions can be read in several ways that give different scores, and nobody said which.
 */
public final class AmbiguityException extends UsageException {
  private final List<Choice> choices;

  /**
   * One reading.
   *
   * @param option how to ask for it on the command line
   * @param line how to ask for it in the contest file
   */
  public record Choice(String meaning, String option, String line) {}

  AmbiguityException(String question, List<Choice> choices) {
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

  public List<Choice> choices() {
    return choices;
  }
}

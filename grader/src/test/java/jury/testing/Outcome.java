package jury.testing;

import static org.assertj.core.api.Assertions.assertThat;

/** What a call of Jury left behind. */
public record Outcome(int exit, String out, String err) {
  /** Requires an exit code, and shows everything if it is another. */
  public Outcome exited(int expected) {
    assertThat(exit).as("exit code, after:%n%s%s", out, err).isEqualTo(expected);
    return this;
  }

  /** Requires the refusal of a bad call: exit code 2, these words, and no stack trace. */
  public void refused(String... words) {
    assertThat(exited(2).err).contains(words).doesNotContain("\tat ", "Exception");
  }
}

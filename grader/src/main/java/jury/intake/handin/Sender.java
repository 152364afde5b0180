package jury.intake.handin;

import jury.result.Account;
import org.jspecify.annotations.Nullable;

/**
 * Who some files are from, as the submissions have it.
 *
 * @param name as it is written there, with nothing added to tell namesakes apart
 * @param account null unless they come from a course system. Two accounts are two people
 * @param email empty if it is not given. It serves only to find them on the roster
 */
public record Sender(String name, @Nullable Account account, String email) {
  public static Sender named(String name) {
    return new Sender(name, null, "");
  }

  public static Sender of(Account account) {
    return new Sender(account.name(), account, "");
  }
}

package jury.evidence;

import java.util.List;
import java.util.stream.Stream;

/**
 * Similar programs for one problem.
 *
 * @param matches the most suspect first. A large group has only enough to link all its members
 */
public record Group(List<Match> matches) {
  public String problem() {
    return matches.get(0).pair().first().problem();
  }

  /** The owners, those of the most suspect pairs first. */
  public List<String> members() {
    return matches.stream()
        .flatMap(match -> Stream.of(match.first(), match.second()))
        .distinct()
        .toList();
  }

  public boolean isOfEqualPrograms() {
    return matches.stream().allMatch(match -> match.pair().similarity() == 1);
  }

  /** Whether its programs are equal only since they are short, or are what many have. */
  public boolean isCommonCode() {
    return matches.get(0).suspicion() < Match.FAINT;
  }
}

package jury.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes groups of one problem's pairs, in memory that does not grow with their number. Strong pairs
 * link their owners. So do equal programs, but in groups of their own, since an untouched template
 * must not draw anybody into a group of suspects. Weaker pairs would chain the whole field
 * together, so the best few of those stand alone.
 */
final class Grouping {
  static final int WEAKER_PAIRS = 10;

  private final Links strong = new Links();
  private final Links equal = new Links();
  private final List<Match> weaker = new ArrayList<>();

  private Grouping() {}

  /** Goes through the pairs twice. */
  static List<Group> of(Supplier<Stream<Match>> pairs) {
    Grouping grouping = new Grouping();
    pairs.get().filter(match -> match.suspicion() >= Match.STRONG).forEach(grouping.strong::add);
    grouping.strong.settle();
    pairs.get().filter(match -> match.suspicion() < Match.STRONG).forEach(grouping::addWeak);
    return Stream.of(
            grouping.strong.groups(),
            grouping.equal.groups(),
            grouping.weaker.stream().map(match -> new Group(List.of(match))).toList())
        .flatMap(List::stream)
        .toList();
  }

  private void addWeak(Match match) {
    boolean isEqual = match.pair().similarity() == 1;
    if (!isEqual && match.suspicion() < Match.FAINT) {
      return;
    }
    if (strong.joins(match)) {
      strong.addIfGroupIsSmall(match);
    } else if (isEqual) {
      equal.add(match);
    } else {
      weaker.add(match);
      weaker.sort(Match.MOST_SUSPECT_FIRST);
      if (weaker.size() > WEAKER_PAIRS) {
        weaker.remove(WEAKER_PAIRS);
      }
    }
  }
}

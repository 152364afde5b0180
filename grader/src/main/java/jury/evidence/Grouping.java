package jury.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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

  /** Goes through the pairs twice. Scoring them is slow, so a reader may join the first pass. */
  static List<Group> of(Supplier<Stream<Match>> pairs, Consumer<Match> reader) {
    Grouping grouping = new Grouping();
    pairs.get().forEach(reader.andThen(grouping::addIfStrong));
    grouping.strong.settle();
    pairs.get().forEach(grouping::addIfWeak);
    return Stream.of(
            grouping.strong.groups(),
            grouping.equal.groups(),
            grouping.weaker.stream().map(match -> new Group(List.of(match))).toList())
        .flatMap(List::stream)
        .toList();
  }

  private void addIfStrong(Match match) {
    if (match.suspicion() >= Match.STRONG) {
      strong.add(match);
    }
  }

  private void addIfWeak(Match match) {
    boolean isEqual = match.pair().similarity() == 1;
    if (match.suspicion() >= Match.STRONG || (match.suspicion() < Match.FAINT && !isEqual)) {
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

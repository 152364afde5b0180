package jury.evidence;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes groups of one problem's pairs, in memory that does not grow with their number. Strong pairs
 * and equal programs link their owners. Weaker pairs would chain the whole field together, so the
 * best few of those stand alone.
 */
final class Grouping {
  /** A group of up to this many keeps all its pairs. */
  static final int SMALL_GROUP = 12;

  static final int WEAKER_PAIRS = 10;
  private static final int BUFFERED = 20_000;

  private final Map<String, String> leaders = new HashMap<>();
  private final List<Match> links = new ArrayList<>();

  private Grouping() {}

  /** Goes through the pairs twice. */
  static List<Group> of(Supplier<Stream<Match>> pairs) {
    Grouping grouping = new Grouping();
    pairs.get().filter(Grouping::isLink).forEach(grouping::addLink);
    grouping.keepSpanningLinks();
    Map<String, List<Match>> byLeader =
        grouping.links.stream()
            .collect(
                groupingBy(link -> grouping.leaderOf(link.first()), LinkedHashMap::new, toList()));
    Map<String, List<Match>> ofSmallGroups = new HashMap<>();
    byLeader.forEach(
        (leader, links) -> {
          if (links.size() < SMALL_GROUP) {
            ofSmallGroups.put(leader, new ArrayList<>());
          }
        });
    List<Match> weaker = new ArrayList<>();
    pairs
        .get()
        .filter(match -> isLink(match) || match.suspicion() >= Match.FAINT)
        .forEach(
            match -> {
              String leader = grouping.leaderOf(match.first());
              List<Match> inGroup = ofSmallGroups.get(leader);
              if (!leader.equals(grouping.leaderOf(match.second()))) {
                addIfAmongBest(weaker, match);
              } else if (inGroup != null) {
                inGroup.add(match);
              }
            });
    byLeader.putAll(ofSmallGroups);
    return Stream.concat(byLeader.values().stream(), weaker.stream().map(List::of))
        .map(matches -> new Group(matches.stream().sorted(Match.MOST_SUSPECT_FIRST).toList()))
        .toList();
  }

  private static boolean isLink(Match match) {
    return match.suspicion() >= Match.STRONG || match.pair().similarity() == 1;
  }

  private static void addIfAmongBest(List<Match> best, Match match) {
    best.add(match);
    best.sort(Match.MOST_SUSPECT_FIRST);
    if (best.size() > WEAKER_PAIRS) {
      best.remove(WEAKER_PAIRS);
    }
  }

  private void addLink(Match link) {
    links.add(link);
    if (links.size() >= BUFFERED + leaders.size()) {
      keepSpanningLinks();
    }
  }

  /** Kruskal's algorithm: keeps the most suspect links that still join everybody who was joined. */
  private void keepSpanningLinks() {
    List<Match> sorted = links.stream().sorted(Match.MOST_SUSPECT_FIRST).toList();
    links.clear();
    leaders.clear();
    for (Match link : sorted) {
      String first = leaderOf(link.first());
      String second = leaderOf(link.second());
      if (!first.equals(second)) {
        leaders.put(second, first);
        links.add(link);
      }
    }
  }

  private String leaderOf(String owner) {
    String leader = owner;
    for (String next = leaders.get(leader); next != null; next = leaders.get(leader)) {
      leader = next;
    }
    if (!leader.equals(owner)) {
      leaders.put(owner, leader);
    }
    return leader;
  }
}

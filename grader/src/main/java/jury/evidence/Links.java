package jury.evidence;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pairs that join their owners in groups, in memory that grows only with the number of owners. */
final class Links {
  /** A group of up to this many keeps all its pairs, and a larger one only enough to join it. */
  static final int SMALL_GROUP = 12;

  private static final int BUFFERED = 20_000;

  private final Map<String, String> leaders = new HashMap<>();
  private final Map<String, Integer> sizesByLeader = new HashMap<>();
  private final List<Match> links = new ArrayList<>();

  void add(Match link) {
    links.add(link);
    if (links.size() >= BUFFERED + SMALL_GROUP * leaders.size()) {
      settle();
    }
  }

  /**
   * Works out the groups of the links so far. A large group keeps the most suspect links that still
   * join everybody, by Kruskal's algorithm.
   */
  void settle() {
    List<Match> sorted = links.stream().sorted(Match.MOST_SUSPECT_FIRST).toList();
    List<Match> spare = new ArrayList<>();
    links.clear();
    leaders.clear();
    sizesByLeader.clear();
    for (Match link : sorted) {
      String first = leaderOf(link.first());
      String second = leaderOf(link.second());
      if (first.equals(second)) {
        spare.add(link);
      } else {
        leaders.put(second, first);
        sizesByLeader.put(first, sizeOf(first) + sizeOf(second));
        links.add(link);
      }
    }
    spare.forEach(this::addIfGroupIsSmall);
  }

  /** Whether the two were in one group at the last settling. */
  boolean joins(Match match) {
    return leaderOf(match.first()).equals(leaderOf(match.second()));
  }

  /** Takes a further pair of two who are joined. */
  void addIfGroupIsSmall(Match match) {
    if (sizeOf(leaderOf(match.first())) <= SMALL_GROUP) {
      links.add(match);
    }
  }

  List<Group> groups() {
    settle();
    return links.stream()
        .sorted(Match.MOST_SUSPECT_FIRST)
        .collect(groupingBy(link -> leaderOf(link.first()), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Group::new)
        .toList();
  }

  private int sizeOf(String leader) {
    return sizesByLeader.getOrDefault(leader, 1);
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

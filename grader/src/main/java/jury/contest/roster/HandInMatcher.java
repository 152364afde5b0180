package jury.contest.roster;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import jury.intake.handin.Sender;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.text.FileNames;
import jury.text.Matching;
import org.jspecify.annotations.Nullable;

/**
 * Finds whose each hand-in is. The first rule that fits it to exactly one row decides. A row may
 * get several hand-ins, but never those that may be from different people.
 */
final class HandInMatcher {
  /**
   * A way to fit hand-ins to rows. An empty key fits nothing.
   *
   * @param exact whether it forgives nothing but letter case
   */
  private record Rule(
      boolean exact, Function<Submitter, Stream<String>> keys, Map<String, Set<RosterEntry>> rows) {
    @Nullable RosterEntry onlyRowFor(Submitter handIn) {
      List<RosterEntry> fitting =
          keys.apply(handIn)
              .flatMap(key -> rows.getOrDefault(key, Set.of()).stream().limit(2))
              .distinct()
              .toList();
      return fitting.size() == 1 ? fitting.get(0) : null;
    }
  }

  /** A hand-in that fits a row, and the index of the rule by which it does. */
  private record Claim(Submitter handIn, RosterEntry row, int rule) {}

  private final List<RosterEntry> rows;
  private final List<Rule> rules = new ArrayList<>();

  private HandInMatcher(List<RosterEntry> rows) {
    this.rows = rows;
  }

  /** The hand-ins of each row that has any, in the order in which they were found. */
  static Map<RosterEntry, List<Submitter>> match(List<Submitter> found, List<RosterEntry> people) {
    // A row that names its hand-ins gets those, and otherwise only one that is called by its id.
    Map<RosterEntry, List<Submitter>> owned =
        new HandInMatcher(people.stream().filter(row -> !row.handIns().isEmpty()).toList())
            .by(true, each -> folded(each.name()), row -> row.handIns().stream())
            .by(true, each -> folded(each.sender().name()), row -> row.handIns().stream())
            .by(true, each -> folded(each.name()), row -> folded(row.id()))
            .assign(found);
    Set<Submitter> named = owned.values().stream().flatMap(List::stream).collect(toSet());
    String prefix = repositoryPrefix(found, people);
    owned.putAll(
        new HandInMatcher(people.stream().filter(row -> !owned.containsKey(row)).toList())
            .by(true, each -> folded(each.name()), row -> folded(row.id()))
            .by(true, HandInMatcher::schoolNumber, row -> Stream.of(Matching.loosely(row.id())))
            .by(true, each -> folded(each.sender().email()), HandInMatcher::idAndLogins)
            .by(true, each -> folded(each.sender().name()), HandInMatcher::idAndLogins)
            .by(true, each -> folded(each.sender().name()), row -> repository(prefix, row))
            .by(true, HandInMatcher::accountKeys, HandInMatcher::accountKeys)
            .by(true, each -> folded(each.sender().name()), row -> folded(row.name()))
            .by(false, each -> loosely(each.name()), row -> loosely(row.id(), row.name()))
            .by(false, each -> loosely(each.sender().name()), row -> loosely(row.id(), row.name()))
            .by(false, each -> loosely(each.sender().name()), HandInMatcher::inAnyOrder)
            .assign(found.stream().filter(each -> !named.contains(each)).toList()));
    return owned;
  }

  private HandInMatcher by(
      boolean exact,
      Function<Submitter, Stream<String>> handInKeys,
      Function<RosterEntry, Stream<String>> rowKeys) {
    Map<String, Set<RosterEntry>> byKey = new HashMap<>();
    for (RosterEntry row : rows) {
      rowKeys
          .apply(row)
          .filter(key -> !key.isEmpty())
          .forEach(key -> byKey.computeIfAbsent(key, unused -> new HashSet<>()).add(row));
    }
    rules.add(new Rule(exact, handInKeys, byKey));
    return this;
  }

  private Map<RosterEntry, List<Submitter>> assign(List<Submitter> handIns) {
    Map<RosterEntry, List<Submitter>> owned = new HashMap<>();
    handIns.stream()
        .map(this::claim)
        .filter(Objects::nonNull)
        .collect(groupingBy(Claim::row))
        .forEach((row, claims) -> owned.put(row, surelyOnePersons(claims)));
    owned.values().removeIf(List::isEmpty);
    return owned;
  }

  private @Nullable Claim claim(Submitter handIn) {
    for (int rule = 0; rule < rules.size(); rule++) {
      RosterEntry row = rules.get(rule).onlyRowFor(handIn);
      if (row != null) {
        return new Claim(handIn, row, rule);
      }
    }
    return null;
  }

  /**
   * Of the claims to one row, those by the best rule and those that are exact. If these may be from
   * several people, the best alone; and if those may, none. The first rule leaves no doubt.
   */
  private List<Submitter> surelyOnePersons(List<Claim> claims) {
    int best = claims.stream().mapToInt(Claim::rule).min().orElseThrow();
    List<Claim> kept =
        claims.stream().filter(each -> each.rule() == best || isExact(each)).toList();
    if (mayBeSeveralPeople(kept)) {
      kept = claims.stream().filter(each -> each.rule() == best).toList();
    }
    return best > 0 && mayBeSeveralPeople(kept)
        ? List.of()
        : kept.stream().map(Claim::handIn).toList();
  }

  /** Whether there are two accounts, or two names that only resemble the row's. */
  private boolean mayBeSeveralPeople(List<Claim> claims) {
    Set<Sender> accounts = new HashSet<>();
    Set<String> resemblances = new HashSet<>();
    for (Claim claim : claims) {
      Sender sender = claim.handIn().sender();
      if (sender.account() != null) {
        accounts.add(sender);
      }
      if (!isExact(claim)) {
        resemblances.add(FileNames.fold(sender.name()));
      }
    }
    return accounts.size() > 1 || resemblances.size() > 1;
  }

  private boolean isExact(Claim claim) {
    return rules.get(claim.rule()).exact();
  }

  /**
   * What GitHub Classroom puts before the user names, such as "hw1-". Both may have hyphens, so it
   * is the beginning that fits the most hand-ins: hw1-bob-ray is not from the user ray.
   */
  private static String repositoryPrefix(List<Submitter> found, List<RosterEntry> people) {
    Set<String> users = people.stream().map(RosterEntry::github).collect(toSet());
    users.remove("");
    Map<String, Integer> counts = new TreeMap<>();
    for (Submitter handIn : found) {
      String name = FileNames.fold(handIn.sender().name());
      for (int start = 0; start < name.length(); start++) {
        if ((start == 0 || name.charAt(start - 1) == '-')
            && users.contains(name.substring(start))) {
          counts.merge(name.substring(0, start), 1, Integer::sum);
        }
      }
    }
    return counts.keySet().stream().max(comparing(counts::get)).orElse("");
  }

  private static Stream<String> repository(String prefix, RosterEntry row) {
    return row.github().isEmpty() ? Stream.empty() : Stream.of(prefix + row.github());
  }

  private static Stream<String> folded(String name) {
    return Stream.of(FileNames.fold(name));
  }

  private static Stream<String> loosely(String... names) {
    return Stream.of(names).map(Matching::loosely);
  }

  static Stream<String> inAnyOrder(RosterEntry row) {
    return Stream.of(row.id(), row.name()).flatMap(Matching::inAnyOrder);
  }

  private static Stream<String> idAndLogins(RosterEntry row) {
    return Stream.concat(folded(row.id()), row.logins().stream());
  }

  /** Only Gradescope knows a student by the school's own number. */
  private static Stream<String> schoolNumber(Submitter handIn) {
    return Stream.ofNullable(handIn.sender().account())
        .filter(account -> account.system().equals(Account.GRADESCOPE))
        .map(account -> Matching.loosely(account.number()));
  }

  /**
   * A school's own numbers may look like those of a course system, so a name on the roster must
   * agree too.
   */
  private static Stream<String> accountKeys(RosterEntry row) {
    return row.name().isEmpty()
        ? Stream.of(row.id())
        : Matching.inAnyOrder(row.name()).map(name -> row.id() + " " + name);
  }

  /** Moodle's numbers are new for each assignment, so one of those alone says nothing. */
  private static Stream<String> accountKeys(Submitter handIn) {
    return Stream.ofNullable(handIn.sender().account())
        .flatMap(
            account ->
                Stream.of(
                    account.number() + " " + Matching.loosely(account.name()),
                    account.system().equals(Account.CANVAS) ? account.number() : ""));
  }
}

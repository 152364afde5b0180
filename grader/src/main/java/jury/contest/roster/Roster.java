package jury.contest.roster;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.Stamp;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.result.RosterStatus;
import jury.text.Matching;
import jury.text.Spelling;
import jury.verdict.Lazy;

/**
 * Those who are meant to take part.
 *
 * @param columns the headings other than the id's
 */
record Roster(String idHeading, List<String> columns, List<RosterEntry> people) {
  /** The column in which the organizer says what somebody's hand-ins are called. */
  static final String HAND_IN = "hand-in";

  /**
   * Matches submitters to the roster. Returns everybody on it, named by their id, and the unlisted
   * submitters, sorted by name.
   */
  List<Submitter> enrol(List<Submitter> found, Consumer<String> warnings) {
    Map<RosterEntry, List<Submitter>> owned = HandInMatcher.match(found, people);
    List<Submitter> all = new ArrayList<>();
    people.forEach(person -> all.add(joined(person, owned.getOrDefault(person, List.of()))));

    Set<Submitter> listed = owned.values().stream().flatMap(List::stream).collect(toSet());
    List<RosterEntry> absent = people.stream().filter(each -> !owned.containsKey(each)).toList();
    Lazy<Directory> directory = new Lazy<>(() -> directory(absent));
    for (Submitter submitter : found) {
      if (!listed.contains(submitter)) {
        ContestantInfo own = submitter.info();
        warnings.accept(
            own.name()
                + " is not on the roster, and is graded all the same"
                + directory
                    .get()
                    .nearest(submitter.sender().name())
                    .map(near -> "; the nearest there is " + near.label())
                    .orElse(""));
        all.add(
            submitter.as(
                ContestantInfo.of(
                    own.name(), own.columns(), RosterStatus.UNLISTED, own.account())));
      }
    }
    if (!absent.isEmpty() && all.size() > people.size()) {
      warnings.accept(
          "hand-ins are matched with the roster's column \""
              + idHeading
              + "\". If one is called otherwise, put its name in a column \""
              + HAND_IN
              + "\"");
    }
    all.sort(comparing(Submitter::name));
    return all;
  }

  /** One contestant with all these hand-ins. A column in which they differ lists each value. */
  private static Submitter joined(RosterEntry person, List<Submitter> handIns) {
    Map<String, Set<String>> values = new LinkedHashMap<>();
    List<Submitter.SubmittedEntry> parts = new ArrayList<>();
    List<Submitter.LeftOut> leftOut = new ArrayList<>();
    Account account = null;
    for (Submitter handIn : handIns) {
      for (Map.Entry<String, String> cell : handIn.info().columns().entrySet()) {
        values.computeIfAbsent(cell.getKey(), unused -> new LinkedHashSet<>()).add(cell.getValue());
      }
      // Loose files under two names came apart, even if they lie in one folder.
      String apart = handIns.size() > 1 ? " " + handIn.name() : "";
      handIn.parts().forEach(part -> parts.add(restamped(part, apart, person)));
      for (Submitter.LeftOut each : handIn.leftOut()) {
        leftOut.add(
            new Submitter.LeftOut(
                restamped(each.part(), apart, person), each.why(), each.misfit()));
      }
      if (account == null) {
        account = handIn.info().account();
      }
    }
    Map<String, String> columns = new LinkedHashMap<>();
    values.forEach((heading, each) -> columns.put(heading, String.join(", ", each)));
    columns.putAll(person.columns());
    RosterStatus status = handIns.isEmpty() ? RosterStatus.ABSENT : null;
    return new Submitter(ContestantInfo.of(person.id(), columns, status, account), parts, leftOut);
  }

  private static Submitter.SubmittedEntry restamped(
      Submitter.SubmittedEntry part, String addedToOrigin, RosterEntry person) {
    Stamp stamp = part.stamp().withOrigin(part.stamp().origin() + addedToOrigin);
    if (stamp.time() == null && person.submitted() != null) {
      stamp = stamp.withTime(person.submitted());
    }
    return part.with(stamp);
  }

  /** Of equally near names, that of somebody who seems absent is the likelier. */
  private Directory directory(List<RosterEntry> absent) {
    Map<String, RosterEntry> byName = new LinkedHashMap<>();
    Stream.concat(absent.stream(), people.stream())
        .forEach(
            person ->
                HandInMatcher.inAnyOrder(person).forEach(key -> byName.putIfAbsent(key, person)));
    return new Directory(byName, new Spelling(byName.keySet()));
  }

  /** The people by their ids and by each order of their names. */
  private record Directory(Map<String, RosterEntry> byName, Spelling spelling) {
    /**
     * The entry whose name is within a typo of this one, or is one word of it, as in hw1-annlee.
     */
    Optional<RosterEntry> nearest(String name) {
      return spelling
          .nearest(Matching.loosely(name))
          .or(
              () ->
                  Matching.words(name).stream()
                      .filter(word -> word.length() > 2)
                      .map(Matching::loosely)
                      .filter(byName::containsKey)
                      .findFirst())
          .map(byName::get);
    }
  }
}

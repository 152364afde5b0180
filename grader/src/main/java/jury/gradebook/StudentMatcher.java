package jury.gradebook;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jury.text.Matching;
import org.jspecify.annotations.Nullable;

/**
 * Which contestant's score each student of an export gets. A group's hand-in is each member's.
 * Otherwise the system's own number decides, where the hand-ins were downloaded from it, and else
 * an email address or a name that fits nobody else.
 */
final class StudentMatcher {
  private final Sheet sheet;
  private final Map<Sheet.Student, ContestantTotal> partners = new HashMap<>();

  /** The hand-ins of the groups whose members the roster names. */
  private final Set<ContestantTotal> listedGroups = new HashSet<>();

  private final List<ContestantTotal> unpaired;
  private final Set<String> unpairedNames;

  StudentMatcher(Sheet sheet, List<ContestantTotal> contestants) {
    this.sheet = sheet;
    Matching<String, ContestantTotal> groups =
        new Matching<>(sheet.students().stream().map(Sheet.Student::group).toList(), contestants)
            .by(Stream::of, each -> Stream.of(each.handInName()))
            .by(
                group -> Stream.of(Matching.loosely(group)),
                each -> Stream.of(Matching.loosely(each.handInName())));
    Matching<Sheet.Student, ContestantTotal> singles =
        new Matching<>(
                sheet.students().stream()
                    .filter(student -> groups.partnerOf(student.group()) == null)
                    .toList(),
                groups.unpairedRight())
            .by(sheet::keys, each -> each.accountIn(sheet.system()).flatMap(sheet::keys))
            .by(StudentMatcher::addressesOf, this::namesOf)
            .by(StudentMatcher::namesOf, this::namesOf);
    // An absentee whom the roster puts in a group has handed in what that group has.
    Matching<String, ContestantTotal> rosterGroups =
        new Matching<>(
                contestants.stream().map(ContestantTotal::group).distinct().toList(), contestants)
            .by(
                group -> Stream.of(Matching.loosely(group)),
                each -> each.accountIn(sheet.system()).map(own -> Matching.loosely(own.name())));
    listedGroups.addAll(contestants);
    rosterGroups.unpairedRight().forEach(listedGroups::remove);
    Set<String> namesInGroups = new HashSet<>();
    for (Sheet.Student student : sheet.students()) {
      ContestantTotal ofGroup = groups.partnerOf(student.group());
      ContestantTotal own = singles.partnerOf(student);
      if (ofGroup == null && own != null && own.absent()) {
        ofGroup = rosterGroups.partnerOf(own.group());
      }
      if (ofGroup != null) {
        partners.put(student, ofGroup);
        namesOf(student).forEach(namesInGroups::add);
      } else if (own != null) {
        partners.put(student, own);
        if (listedGroups.contains(own)) {
          namesOf(student).forEach(namesInGroups::add);
        }
      }
    }
    // The roster takes a group's members for absent, but they have a row, and a grade.
    unpaired =
        singles.unpairedRight().stream()
            .filter(each -> !each.absent() || namesOf(each).noneMatch(namesInGroups::contains))
            .toList();
    unpairedNames = unpaired.stream().flatMap(this::namesOf).collect(toSet());
  }

  @Nullable ContestantTotal partnerOf(Sheet.Student student) {
    return partners.get(student);
  }

  /** The contestants who match no single row. */
  List<ContestantTotal> unpaired() {
    return unpaired;
  }

  /** Whether an unpaired contestant has one of this student's names. */
  boolean hasUnpairedNamesake(Sheet.Student student) {
    return namesOf(student).anyMatch(unpairedNames::contains);
  }

  /** Whether some hand-in may be the work of students whom nothing links with it. */
  boolean anyHiddenGroup() {
    return partners.entrySet().stream()
        .filter(pair -> !listedGroups.contains(pair.getValue()))
        .anyMatch(
            pair ->
                pair.getValue()
                    .accountIn(sheet.system())
                    .anyMatch(account -> sheet.hidesGroup(pair.getKey(), account)));
  }

  private static Stream<String> addressesOf(Sheet.Student student) {
    return student.otherNames().stream().filter(name -> name.contains("@")).map(Matching::loosely);
  }

  private static Stream<String> namesOf(Sheet.Student student) {
    return loosely(student.name(), student.otherNames());
  }

  /**
   * The names to match by; none if the hand-in came from this system, since then its number
   * decides.
   */
  private Stream<String> namesOf(ContestantTotal contestant) {
    return contestant.accountIn(sheet.system()).findAny().isPresent()
        ? Stream.empty()
        : loosely(contestant.name(), contestant.otherNames());
  }

  private static Stream<String> loosely(String name, List<String> others) {
    return Stream.concat(Stream.of(name), others.stream())
        .map(Matching::loosely)
        .filter(each -> !each.isEmpty());
  }
}

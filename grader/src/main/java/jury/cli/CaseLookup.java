package jury.cli;

import java.util.List;
import java.util.Optional;
import jury.problem.Case;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Finds the one case that the organizer means. */
final class CaseLookup {
  private CaseLookup() {}

  /**
   * The case that has this id, or else the only one whose id ends in this name.
   *
   * @throws UsageException if there is none, or several
   */
  static Case called(Problem problem, String name) {
    List<Case> found = problem.cases().stream().filter(each -> each.id().equals(name)).toList();
    if (found.isEmpty()) {
      found =
          problem.cases().stream()
              .filter(each -> FileNames.fileName(each.id()).equals(name))
              .toList();
    }
    if (found.isEmpty()) {
      throw new UsageException(
          name
              + " is neither a file nor a case of "
              + problem.id()
              + ", which has "
              + ids(problem.cases()));
    }
    if (found.size() > 1) {
      throw new UsageException(
          name + " may be any of the cases " + ids(found) + "; give the whole id");
    }
    return found.get(0);
  }

  /**
   * The first case that has this input.
   *
   * @param name what the input is called, for messages
   * @throws UsageException if several have it, and may judge an output differently
   */
  static Optional<Case> withInput(Problem problem, Content input, String name) {
    List<Case> found =
        problem.cases().stream().filter(each -> each.input().hasSameBytesAs(input)).toList();
    if (!found.stream().allMatch(each -> judgesAlike(each, found.get(0)))) {
      throw new UsageException(
          name
              + " is the input of "
              + ids(found)
              + ", which differ in their answers or rules; give the id of one in its place");
    }
    return found.stream().findFirst();
  }

  private static boolean judgesAlike(Case one, Case other) {
    return one.answer().hasSameBytesAs(other.answer())
        && one.checker().identity().equals(other.checker().identity())
        && one.arguments().program().equals(other.arguments().program())
        && one.limits().equals(other.limits());
  }

  private static String ids(List<Case> cases) {
    return Text.abbreviatedList(cases.stream().map(Case::id).toList());
  }
}

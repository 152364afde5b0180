package jury.cli.terminal;

import static java.util.Comparator.comparingInt;
import static jury.cli.terminal.Table.Style.HEADING;
import static jury.cli.terminal.Table.Style.PLAIN;

import java.util.List;
import jury.evidence.Findings;
import jury.evidence.Group;
import jury.evidence.Match;
import jury.text.Text;

/** The short list of groups of similar programs. */
public final class SimilarPrinter {
  private static final int MAX_LISTED = 10;

  private SimilarPrinter() {}

  public static void print(Terminal terminal, Findings findings) {
    List<Findings.Finding> listed =
        findings.ranked().stream().filter(Findings.Finding::standsOut).limit(MAX_LISTED).toList();
    if (listed.isEmpty()) {
      terminal.say("No programs stand out as similar.");
    } else {
      Table table = new Table();
      table.add(
          List.of(
              Table.left("Problem", HEADING),
              Table.right("Similarity", HEADING),
              Table.left("Programs of", HEADING),
              Table.left("Other evidence", HEADING)));
      listed.forEach(finding -> table.add(row(findings, finding.group())));
      table.print(terminal);
      terminal.say("Similarity is a reason to look, and no proof.");
    }
    int more = findings.ranked().size() - listed.size();
    if (more > 0) {
      terminal.say("Not listed here: " + Text.count(more, "less suspect group") + ".");
    }
    List<String> equal =
        findings.ranked().stream()
            .filter(finding -> !finding.standsOut() && finding.group().isOfEqualPrograms())
            .map(Findings.Finding::group)
            .sorted(comparingInt((Group group) -> group.members().size()).reversed())
            .map(group -> group.members().size() + " for " + group.problem())
            .toList();
    if (!equal.isEmpty()) {
      terminal.say(
          "Among them are equal programs, which are short or what many have: "
              + Text.abbreviatedList(equal)
              + ".");
    }
  }

  /** Each cause is a sentence that names its file. */
  public static void warnOfFilesNotCompared(Terminal terminal, List<String> causes) {
    causes.stream()
        .limit(MAX_LISTED)
        .forEach(cause -> terminal.warn("not compared: " + Text.visible(cause)));
    if (causes.size() > MAX_LISTED) {
      terminal.warn(
          "not compared: " + (causes.size() - MAX_LISTED) + " more, which the page lists");
    }
  }

  /** The figures are those of the group's most suspect pair, whose owners are named first. */
  private static List<Table.Cell> row(Findings findings, Group group) {
    Match best = group.matches().get(0);
    return List.of(
        Table.left(group.problem(), PLAIN),
        Table.right(Findings.percent(best) + "%", PLAIN),
        Table.left(Text.abbreviatedList(group.members()), PLAIN),
        Table.left(String.join("; ", findings.grounds(best)), PLAIN));
  }
}

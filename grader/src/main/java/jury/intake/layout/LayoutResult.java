package jury.intake.layout;

import java.util.List;
import jury.config.Keys;
import jury.intake.scan.Submitter;
import jury.text.Remedy;
import jury.text.Text;

/**
 * The submissions as one layout reads them.
 *
 * @param submitters in the order of their names
 * @param leftOver what belongs to no contestant
 */
public record LayoutResult(
    Layout layout, List<Submitter> submitters, List<Submitter.SubmittedEntry> leftOver) {
  public Remedy asChoice() {
    String names = Text.abbreviatedList(submitters.stream().map(Submitter::name).toList());
    String people = Text.count(submitters.size(), "contestant") + " (" + names + ")";
    boolean attempts = layout.patterns().get(0).stream().anyMatch(LayoutSegment::namesAttempts);
    return Keys.LAYOUT.remedy(
        "for " + people + (attempts ? ", whose versions are attempts" : ""), layout.yaml());
  }
}

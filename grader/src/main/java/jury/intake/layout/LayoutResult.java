package jury.intake.layout;

import java.util.List;
import jury.intake.scan.Submitter;
import jury.text.AmbiguityException;
import jury.text.Text;

/**
 * The submissions as one layout reads them.
 *
 * @param submitters in the order of their names
 * @param leftOver what belongs to no contestant
 */
public record LayoutResult(
    Layout layout, List<Submitter> submitters, List<Submitter.SubmittedEntry> leftOver) {
  public AmbiguityException.Resolution asChoice() {
    return new AmbiguityException.Resolution(
        Text.count(submitters.size(), "contestant")
            + " ("
            + Text.abbreviatedList(submitters.stream().map(Submitter::name).toList())
            + ")",
        layout.options(),
        "layout: " + layout.yaml());
  }
}

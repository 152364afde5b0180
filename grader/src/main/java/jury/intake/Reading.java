package jury.intake;

import java.util.List;
import jury.text.Text;

/**
 * The submissions as one layout reads them.
 *
 * @param entrants in the order of their names
 * @param leftOver what belongs to no contestant
 */
record Reading(Layout layout, List<Entrant> entrants, List<Entrant.Part> leftOver) {
  AmbiguityException.Choice asChoice() {
    return new AmbiguityException.Choice(
        Text.count(entrants.size(), "contestant")
            + " ("
            + Text.some(entrants.stream().map(Entrant::name).toList())
            + ")",
        layout.options(),
        "layout: " + layout.yaml());
  }
}

package jury.intake.detect;

import java.util.List;
import java.util.Set;
import jury.intake.scan.Submitter;

/** Tells who is on the roster. */
public interface RosterLookup {
  /** For a contest that has no roster. */
  RosterLookup NONE = found -> Set.of();

  /** The names of the submitters whom the roster lists. */
  Set<String> listedAmong(List<Submitter> found);
}

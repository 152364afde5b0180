package jury.format.handout;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ReadOptions;
import jury.problem.Problem;
import jury.settings.Settings;

/** A problem of a handout. Its file of rules says all that can change a public case's verdict. */
public final class HandoutFormat implements Format {
  private static final String RULES = "jury-rules.yaml";

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("jury-rules\\.yaml", Holds.PROBLEM));
  }

  @Override
  public boolean recognises(Listing folder) {
    return folder.file(RULES) != null;
  }

  @Override
  public List<String> keywords(Listing folder) {
    return rulesIn(folder).words("keywords");
  }

  @Override
  public boolean checkersNeedAnswers() {
    return false;
  }

  /** Whatever else lies there is a contestant's own. */
  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    return new TreeMap<>();
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    return new RulesReader(folder.folder(), rulesIn(folder)).read(options.id());
  }

  private static Settings rulesIn(Listing folder) {
    return Settings.read(requireNonNull(folder.file(RULES)));
  }
}

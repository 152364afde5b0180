package jury.report;

import java.nio.file.Path;
import java.util.List;
import jury.result.ContestantResult;
import jury.result.Placing;
import jury.result.RankingRules;
import jury.standings.Standings;
import jury.text.FileNames;
import jury.text.UsageException;

/** Ranks a stored report's contestants again, to see that its standings say the same. */
final class StandingsVerifier {
  static final String FIELD = "standings";

  private final Path file;
  private final RankingRules rules;
  private final TriesVerifier tries;
  private final Standings standings;

  StandingsVerifier(Path file, ReportMetadata metadata) {
    this.file = file;
    this.rules = metadata.ranking();
    this.tries = new TriesVerifier(metadata);
    this.standings = new Standings(rules, metadata.problems());
  }

  void add(ContestantResult contestant) {
    if (rules.isIcpc() && !contestant.problems().stream().allMatch(tries::fit)) {
      throw new UsageException(
          FileNames.of(file)
              + " gives "
              + contestant.name()
              + " tries that do not fit their attempts; copy it again, or grade again");
    }
    standings.add(contestant);
  }

  /** Throws a {@link UsageException} that names the first line which does not follow. */
  void check(List<Placing> stated) {
    List<Standings.Row> rows = standings.ranked();
    for (int line = 0; line < rows.size(); line++) {
      if (line == stated.size() || !rows.get(line).placing(rules).equals(stated.get(line))) {
        throw disagreement(rows.get(line).name());
      }
    }
    if (stated.size() > rows.size()) {
      throw disagreement(stated.get(rows.size()).name());
    }
  }

  private UsageException disagreement(String name) {
    return new UsageException(
        FileNames.of(file)
            + " has standings that do not follow from its results, first for "
            + name
            + "; copy it again, or grade again. If you meant to edit the results, remove its field \"standings\"");
  }
}

package jury.report;

import java.io.IOException;
import jury.result.ContestantResult;
import jury.standings.BestValues;
import jury.standings.RelativeScores;
import org.apache.commons.io.function.IOConsumer;

/** A field whose optimization problems have their bests, and the scores that follow from them. */
public final class FieldWithBests implements Field {
  private final Field judged;
  private final ReportMetadata metadata;

  /** The field is read twice, so it must be one on disk. */
  public FieldWithBests(Field judged) throws IOException {
    this.judged = judged;
    BestValues bests = new BestValues(judged.metadata().problems());
    judged.forEach(bests::add);
    metadata = judged.metadata().withProblems(bests.problems());
  }

  @Override
  public ReportMetadata metadata() {
    return metadata;
  }

  @Override
  public void forEach(IOConsumer<ContestantResult> action) throws IOException {
    RelativeScores scores = new RelativeScores(metadata.problems());
    judged.forEach(contestant -> action.accept(scores.of(contestant)));
  }
}

package jury.report;

import java.io.IOException;
import jury.result.ContestantResult;
import org.apache.commons.io.function.IOConsumer;

/** All that a report says, whether it is being graded, put together from others or read. */
public interface Field {
  /** How the programs were run may be known only once the contestants have been handed on. */
  ReportMetadata metadata();

  /**
   * Hands on the contestants in the order of their names, and keeps none. This may be what grades
   * them, so a step that needs them twice takes a {@link TemporaryReport}.
   */
  void forEach(IOConsumer<ContestantResult> action) throws IOException;
}

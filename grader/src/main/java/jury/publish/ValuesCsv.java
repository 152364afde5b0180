package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import jury.report.Field;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemRecord;
import jury.result.ProblemResult;
import jury.settings.CsvFile;
import jury.standings.BestValues;
import jury.text.Content;

/** The optimization problems' values for a spreadsheet: a row for each contestant, by name. */
final class ValuesCsv {
  private static final String FIRST_COLUMN = "Contestant";
  private static final String VALUE = " value";
  private static final String BEST = "BEST";
  private static final int RECOGNISED_BYTES = 4096;

  private ValuesCsv() {}

  static boolean isNeededFor(Field field) {
    return field.metadata().problems().stream().anyMatch(each -> each.objective() != null);
  }

  /** Keeps one row in memory at a time. */
  static void write(Path file, Field field, Predicate<String> isPublished) throws IOException {
    List<ProblemRecord> problems = field.metadata().problems();
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(ScoresCsv.text(List.of(heading(problems))));
      field.forEach(
          contestant -> {
            if (isPublished.test(contestant.name())) {
              out.write(CsvFile.text(List.of(row(problems, contestant)), ',', /* marked= */ false));
            }
          });
    }
  }

  /** Whether a regular file begins as these do. */
  static boolean recognises(Path file) {
    String start = new String(Content.of(file).head(RECOGNISED_BYTES), UTF_8);
    return start.matches("(?s)\uFEFF" + FIRST_COLUMN + ",[^\n]*" + VALUE + "\"?,.*");
  }

  private static List<String> heading(List<ProblemRecord> problems) {
    List<String> heading = new ArrayList<>(List.of(FIRST_COLUMN));
    for (ProblemRecord problem : problems) {
      if (problem.objective() != null) {
        for (ProblemRecord.CaseRecord each : problem.cases()) {
          String name = ScoresCsv.inert(problem.id() + " " + each.id());
          Collections.addAll(heading, name + VALUE, name + " verdict");
        }
      }
    }
    return heading;
  }

  private static List<String> row(List<ProblemRecord> problems, ContestantResult contestant) {
    List<String> cells = new ArrayList<>(List.of(ScoresCsv.inert(contestant.name())));
    for (int at = 0; at < problems.size(); at++) {
      ProblemRecord problem = problems.get(at);
      if (problem.objective() == null) {
        continue;
      }
      ProblemResult work = contestant.problems().get(at);
      boolean competes = BestValues.mayBeBest(contestant, work);
      for (int index = 0; index < problem.cases().size(); index++) {
        CaseResult result = work.results().get(index);
        String value = requireNonNullElse(result.value(), "");
        boolean best = competes && value.equals(problem.cases().get(index).best());
        Collections.addAll(cells, value, best ? BEST : result.verdict().name());
      }
    }
    return cells;
  }
}

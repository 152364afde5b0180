package jury.publish;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jury.evidence.ContestPrograms;
import jury.settings.CsvFile;
import jury.similarity.SimilarPair;
import jury.text.Content;
import org.apache.commons.io.function.Uncheck;

/** Writes pairs of programs as they come, since there may be millions. */
final class PairsCsv {
  private static final String HEADING = "problem,first,second,similarity";

  private final Writer out;
  private final Map<String, String> cells = new HashMap<>();

  PairsCsv(Writer out, ContestPrograms contest) throws IOException {
    this.out = out;
    boolean isAscii =
        contest.programs().keySet().stream()
            .allMatch(each -> US_ASCII.newEncoder().canEncode(each.owner() + each.problem()));
    // Without a byte-order mark, Excel does not read a file as UTF-8.
    out.write((isAscii ? "" : "\uFEFF") + HEADING + "\r\n");
  }

  static boolean recognises(Path file) {
    return Files.isRegularFile(file)
        && new String(Content.of(file).head(HEADING.length() + 5), UTF_8)
            .matches("(?s)\uFEFF?" + HEADING + "\r\n.*");
  }

  /**
   * The similarity is rounded down, so that only equal programs have 1. Eight places keep millions
   * of pairs in order.
   */
  void add(SimilarPair pair) {
    String row =
        String.join(
            ",",
            cell(pair.first().problem()),
            cell(pair.first().owner()),
            cell(pair.second().owner()),
            BigDecimal.valueOf((long) (pair.similarity() * 1e8), 8).toPlainString());
    Uncheck.run(() -> out.write(row + "\r\n"));
  }

  private String cell(String name) {
    return cells.computeIfAbsent(name, key -> Uncheck.get(() -> quoted(key)));
  }

  private static String quoted(String name) throws IOException {
    List<List<String>> alone = List.of(List.of(ScoresCsv.inert(name)));
    return CsvFile.text(alone, ',', /* marked= */ false).stripTrailing();
  }
}

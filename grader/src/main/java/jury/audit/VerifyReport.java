package jury.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.text.JUnitWriter;
import jury.text.JUnitWriter.Counts;
import jury.text.JUnitWriter.Status;
import jury.text.JUnitWriter.Test;
import jury.text.Text;

/**
 * The outcome of {@code verify} as JUnit XML: a suite for each problem, with a test of its files
 * and of each program.
 */
public final class VerifyReport {
  private final Map<String, List<Test>> suites = new LinkedHashMap<>();

  public void addFiles(String problem, List<String> faults) {
    add(
        problem,
        "files",
        faults.isEmpty() ? Status.PASSED : Status.FAILURE,
        String.join("\n", faults));
  }

  public void add(String problem, SolutionVerification verification) {
    Status status =
        switch (verification.status()) {
          case PASSED -> Status.PASSED;
          case MISSED -> Status.FAILURE;
          case NOT_RUN -> Status.SKIPPED;
          case JUDGE_FAILED -> Status.ERROR;
        };
    add(problem, verification.program().name(), status, verification.remark());
  }

  private void add(String problem, String name, Status status, String remark) {
    List<String> lines = remark.lines().map(Text::visible).toList();
    String message = lines.isEmpty() ? "" : lines.get(0);
    suites
        .computeIfAbsent(problem, unused -> new ArrayList<>())
        .add(new Test(name, 0, status, null, message, String.join("\n", lines)));
  }

  public String xml() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Counts totals = suites.values().stream().map(Counts::of).reduce(Counts.NONE, Counts::plus);
    try {
      JUnitWriter writer = new JUnitWriter(out, "jury verify", totals, /* timed= */ false);
      for (Map.Entry<String, List<Test>> suite : suites.entrySet()) {
        writer.addSuite(suite.getKey(), suite.getValue());
      }
      writer.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }
}

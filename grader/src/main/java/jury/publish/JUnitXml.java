package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import jury.result.CaseResult;
import jury.result.ContestantResult;
import jury.result.ProblemResult;
import jury.result.SubtaskResult;
import jury.text.Text;
import jury.verdict.Judgement;
import jury.verdict.Verdict;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The results as tests: flat suites, one for each contestant, in the shape that all CI systems
 * read.
 */
final class JUnitXml {
  /** GitLab refuses a file of 30 MB. */
  private static final long MAX_BYTES = 28_000_000;

  private static final int LISTED_FAILURES = 5;

  private final XMLStreamWriter xml;
  private final Detail detail;

  /** What one test is, from the most detailed down. */
  enum Detail {
    CASE,
    PROBLEM,
    PROBLEM_WITHOUT_MESSAGES
  }

  /** The detail that fits, and the totals that the root element needs at the start. */
  record Plan(Detail detail, Counts counts) {}

  record Counts(long tests, long failures, long errors, long skipped, long millis) {
    static final Counts NONE = new Counts(0, 0, 0, 0, 0);

    Counts plus(Counts other) {
      return new Counts(
          tests + other.tests,
          failures + other.failures,
          errors + other.errors,
          skipped + other.skipped,
          millis + other.millis);
    }
  }

  /** One test. The element is failure, error or skipped; null if it passed. */
  private record Item(
      String name,
      long millis,
      @Nullable String element,
      Verdict verdict,
      String message,
      String text) {
    Counts counts() {
      return new Counts(
          1,
          "failure".equals(element) ? 1 : 0,
          "error".equals(element) ? 1 : 0,
          "skipped".equals(element) ? 1 : 0,
          millis);
    }
  }

  /** Finds the most detail that fits, by writing each kind to nowhere until it grows too large. */
  static final class Planner {
    private final Map<Detail, CountingOutputStream> sizes = new EnumMap<>(Detail.class);
    private final Map<Detail, JUnitXml> writers = new EnumMap<>(Detail.class);
    private final Map<Detail, Counts> counts = new EnumMap<>(Detail.class);

    Planner() throws IOException {
      for (Detail detail : Detail.values()) {
        CountingOutputStream size = new CountingOutputStream(OutputStream.nullOutputStream());
        sizes.put(detail, size);
        writers.put(detail, new JUnitXml(size, new Plan(detail, Counts.NONE)));
        counts.put(detail, Counts.NONE);
      }
    }

    void add(ContestantResult contestant) throws IOException {
      for (Map.Entry<Detail, JUnitXml> writer : writers.entrySet()) {
        if (fits(writer.getKey())) {
          counts.merge(writer.getKey(), writer.getValue().add(contestant), Counts::plus);
        }
      }
    }

    Plan plan() {
      Detail detail = Stream.of(Detail.values()).filter(this::fits).findFirst().orElseThrow();
      return new Plan(detail, requireNonNull(counts.get(detail)));
    }

    private boolean fits(Detail detail) {
      return detail == Detail.PROBLEM_WITHOUT_MESSAGES
          || requireNonNull(sizes.get(detail)).getByteCount() <= MAX_BYTES;
    }
  }

  JUnitXml(OutputStream out, Plan plan) throws IOException {
    detail = plan.detail();
    try {
      xml =
          XMLOutputFactory.newDefaultFactory()
              .createXMLStreamWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
      xml.writeStartDocument("UTF-8", "1.0");
      start("testsuites", "jury", plan.counts());
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  /** Writes a contestant's suite, and returns its counts. */
  Counts add(ContestantResult contestant) throws IOException {
    List<Item> items = new ArrayList<>();
    for (ProblemResult problem : contestant.problems()) {
      if (detail == Detail.CASE) {
        problem
            .results()
            .forEach(result -> items.add(item(problem.problem() + "/" + result.caseId(), result)));
        requireNonNullElse(problem.subtasks(), List.<SubtaskResult>of())
            .forEach(subtask -> items.add(item(problem.problem(), subtask)));
      } else {
        items.add(item(problem));
      }
    }
    Counts counts = items.stream().map(Item::counts).reduce(Counts.NONE, Counts::plus);
    try {
      String name = Text.harmless(contestant.name());
      start("testsuite", name, counts);
      for (Item item : items) {
        write(name, item);
      }
      xml.writeEndElement();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    return counts;
  }

  void finish() throws IOException {
    try {
      xml.writeEndDocument();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private static Item item(String name, CaseResult result) {
    String element =
        result.verdict() == Verdict.AC
            ? null
            : !result.failed() ? "skipped" : element(result.verdict());
    String message = element == null ? "" : describe(result, true);
    return new Item(
        name,
        requireNonNullElse(result.cpuMillis(), 0L),
        element,
        result.verdict(),
        message,
        message);
  }

  private static Item item(String problem, SubtaskResult subtask) {
    String message = subtask.verdict() + ": " + describe(subtask);
    return new Item(
        problem + "/subtask " + subtask.id(),
        0,
        subtask.verdict() == Verdict.AC ? null : element(subtask.verdict()),
        subtask.verdict(),
        message,
        message);
  }

  private static String describe(SubtaskResult subtask) {
    return Text.harmless(
        "earned "
            + Text.number(subtask.score())
            + (subtask.maxScore() == null
                ? ""
                : " and lost " + Text.number(subtask.maxScore() - subtask.score()))
            + " points"
            + (subtask.needs() == null ? "" : "; needs subtask " + subtask.needs()));
  }

  private Item item(ProblemResult problem) {
    long millis =
        problem.results().stream()
            .mapToLong(result -> requireNonNullElse(result.cpuMillis(), 0L))
            .sum();
    List<CaseResult> failures = problem.results().stream().filter(CaseResult::failed).toList();
    String message =
        problem.verdict()
            + ": "
            + failures.size()
            + " of "
            + Text.count(problem.results().size(), "case")
            + " failed, score "
            + Text.number(problem.score());
    String subtasks =
        requireNonNullElse(problem.subtasks(), List.<SubtaskResult>of()).stream()
            .filter(subtask -> detail == Detail.PROBLEM && subtask.verdict() != Verdict.AC)
            .map(subtask -> "\nsubtask " + Text.harmless(subtask.id()) + ": " + describe(subtask))
            .collect(joining());
    String listed =
        failures.stream()
            .limit(detail == Detail.PROBLEM ? LISTED_FAILURES : 1)
            .map(
                result ->
                    "\n"
                        + Text.harmless(result.caseId())
                        + ": "
                        + describe(result, detail == Detail.PROBLEM))
            .collect(joining());
    return new Item(
        problem.problem(),
        millis,
        problem.verdict() == Verdict.AC ? null : element(problem.verdict()),
        problem.verdict(),
        message,
        message + subtasks + listed);
  }

  private static String element(Verdict verdict) {
    return verdict == Verdict.JE ? "error" : "failure";
  }

  /** Made visible, since XML cannot hold NUL or ESC even as a reference. */
  private static String describe(CaseResult result, boolean withMessage) {
    return Text.harmless(
        new Judgement(
                result.verdict(),
                result.reason(),
                result.line(),
                withMessage ? result.message() : null,
                null,
                null,
                null)
            .describe());
  }

  private void start(String element, String name, Counts counts) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", String.valueOf(counts.tests()));
    xml.writeAttribute("failures", String.valueOf(counts.failures()));
    xml.writeAttribute("errors", String.valueOf(counts.errors()));
    xml.writeAttribute("skipped", String.valueOf(counts.skipped()));
    xml.writeAttribute("time", seconds(counts.millis()));
  }

  private void write(String contestant, Item item) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", contestant);
    xml.writeAttribute("name", Text.harmless(item.name()));
    xml.writeAttribute("time", seconds(item.millis()));
    if (item.element() != null) {
      xml.writeStartElement(item.element());
      xml.writeAttribute("type", item.verdict().name());
      xml.writeAttribute("message", item.message());
      xml.writeCharacters(item.text());
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }
}

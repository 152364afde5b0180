package jury.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Streams JUnit XML as flat suites, the shape that all CI systems read. */
public final class JUnitWriter {
  private final XMLStreamWriter xml;
  private final boolean timed;

  /** Each but the first is named for its element. */
  public enum Status {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  /**
   * One test. Its type, message and text are written unless it passed. The caller must escape the
   * control characters in them, since XML cannot hold NUL or ESC even as a reference.
   */
  public record Test(
      String name,
      long millis,
      Status status,
      @Nullable String type,
      String message,
      String text) {}

  public record Counts(long tests, long failures, long errors, long skipped, long millis) {
    public static final Counts NONE = new Counts(0, 0, 0, 0, 0);

    public static Counts of(List<Test> tests) {
      return new Counts(
          tests.size(),
          count(tests, Status.FAILURE),
          count(tests, Status.ERROR),
          count(tests, Status.SKIPPED),
          tests.stream().mapToLong(Test::millis).sum());
    }

    public Counts plus(Counts other) {
      return new Counts(
          tests + other.tests,
          failures + other.failures,
          errors + other.errors,
          skipped + other.skipped,
          millis + other.millis);
    }

    private static long count(List<Test> tests, Status status) {
      return tests.stream().filter(test -> test.status() == status).count();
    }
  }

  /**
   * Writes the root element.
   *
   * @param totals of all the suites to come
   * @param timed whether times are written
   */
  public JUnitWriter(OutputStream out, String name, Counts totals, boolean timed)
      throws IOException {
    this.timed = timed;
    try {
      xml =
          XMLOutputFactory.newDefaultFactory()
              .createXMLStreamWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
      xml.writeStartDocument("UTF-8", "1.0");
      start("testsuites", name, totals);
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  /** Writes a suite, and returns its counts. */
  public Counts addSuite(String name, List<Test> tests) throws IOException {
    Counts counts = Counts.of(tests);
    String suite = Text.escapeKeepingNameMarks(name);
    try {
      start("testsuite", suite, counts);
      for (Test test : tests) {
        write(suite, test);
      }
      xml.writeEndElement();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    return counts;
  }

  /** Ends the document and flushes it. The stream stays open. */
  public void finish() throws IOException {
    try {
      xml.writeEndDocument();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private void start(String element, String name, Counts counts) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", String.valueOf(counts.tests()));
    xml.writeAttribute("failures", String.valueOf(counts.failures()));
    xml.writeAttribute("errors", String.valueOf(counts.errors()));
    xml.writeAttribute("skipped", String.valueOf(counts.skipped()));
    writeTime(counts.millis());
  }

  private void write(String suite, Test test) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", suite);
    xml.writeAttribute("name", Text.escapeKeepingNameMarks(test.name()));
    writeTime(test.millis());
    if (test.status() != Status.PASSED) {
      xml.writeStartElement(test.status().name().toLowerCase(Locale.ROOT));
      if (test.type() != null) {
        xml.writeAttribute("type", test.type());
      }
      xml.writeAttribute("message", test.message());
      xml.writeCharacters(test.text());
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void writeTime(long millis) throws XMLStreamException {
    if (timed) {
      xml.writeAttribute("time", BigDecimal.valueOf(millis, 3).toPlainString());
    }
  }
}

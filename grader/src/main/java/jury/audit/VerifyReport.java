package jury.audit;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of {@code verify} as JUnit XML: a suite for each problem, with a test of its files
 * and of each program.
 */
public final class VerifyReport {
  private final Map<String, List<Test>> suites = new LinkedHashMap<>();

  /** The mark is the element that says how it did not pass; null if it did. */
  private record Test(String name, @Nullable String mark, String message) {}

  public void addFiles(String problem, List<String> faults) {
    add(problem, new Test("files", faults.isEmpty() ? null : "failure", String.join("\n", faults)));
  }

  public void add(String problem, SolutionVerification trial) {
    String mark =
        switch (trial.status()) {
          case PASSED -> null;
          case MISSED -> "failure";
          case NOT_RUN -> "skipped";
          case JUDGE_FAILED -> "error";
        };
    add(problem, new Test(trial.program().name(), mark, trial.remark()));
  }

  private void add(String problem, Test test) {
    suites.computeIfAbsent(problem, unused -> new ArrayList<>()).add(test);
  }

  public String xml() {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(
          xml,
          "testsuites",
          "jury verify",
          suites.values().stream().flatMap(List::stream).toList());
      for (Map.Entry<String, List<Test>> suite : suites.entrySet()) {
        start(xml, "testsuite", suite.getKey(), suite.getValue());
        for (Test test : suite.getValue()) {
          write(xml, suite.getKey(), test);
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("a string can always be written to", e);
    }
    return text + "\n";
  }

  private static void start(XMLStreamWriter xml, String element, String name, List<Test> tests)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", Text.harmless(name));
    xml.writeAttribute("tests", String.valueOf(tests.size()));
    for (String mark : List.of("failure", "error", "skipped")) {
      xml.writeAttribute(
          mark.equals("skipped") ? mark : mark + "s",
          String.valueOf(tests.stream().filter(test -> mark.equals(test.mark())).count()));
    }
  }

  private static void write(XMLStreamWriter xml, String problem, Test test)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", Text.harmless(problem));
    xml.writeAttribute("name", Text.harmless(test.name()));
    if (test.mark() != null) {
      List<String> lines = test.message().lines().map(Text::visible).toList();
      xml.writeStartElement(test.mark());
      xml.writeAttribute("message", lines.isEmpty() ? "" : lines.get(0));
      xml.writeCharacters(String.join("\n", lines));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }
}

package jury.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import jury.text.Text;
import jury.text.UsageException;

/**
 * A white picture with a few kinds of shapes. It grows by rows, and to the right to hold its text.
 */
public final class Svg {
  /** The height of a line of text. */
  public static final int ROW = 26;

  /** The space beside a text. */
  public static final int GAP = 12;

  /** Of the font, whose letters all have one width, so that a text's width is known. */
  private static final double LETTER_WIDTH = 7.3;

  private final List<Shape> shapes = new ArrayList<>();
  private double width;
  private int bottom;

  /** An element, whose attributes are names and values in turn. */
  private record Shape(String name, String text, List<Object> attributes) {}

  /** The width of a column that holds each of the texts, with a gap on both sides. */
  public static double columnFor(Stream<String> texts) {
    return texts.mapToDouble(Svg::widthOf).max().orElse(0) + 2 * GAP;
  }

  /** Makes the picture taller, and returns the baseline of the last new row. */
  public int addRows(int count) {
    bottom += count * ROW;
    return bottom;
  }

  /** The anchor is "start", "middle" or "end". */
  public void text(double x, double y, String anchor, String text) {
    width = Math.max(width, anchor.equals("end") ? x : x + widthOf(text));
    shapes.add(
        new Shape("text", Text.visible(text), List.of("x", x, "y", y, "text-anchor", anchor)));
  }

  /**
   * A bar beside the text of a row, up to the place of a value, with a line for any known error.
   */
  public void bar(double from, Estimate estimate, DoubleUnaryOperator place, int y, String colour) {
    double to = place.applyAsDouble(estimate.value());
    if (!Double.isNaN(to)) {
      box(Math.min(from, to), Math.abs(to - from), y - 13, 16, colour);
    }
    double low = place.applyAsDouble(estimate.low());
    double high = place.applyAsDouble(estimate.high());
    if (!Double.isNaN(low) && !Double.isNaN(high)) {
      line(low, y - 5, high, y - 5, "black");
    }
  }

  public void line(double x1, double y1, double x2, double y2, String colour) {
    width = Math.max(width, Math.max(x1, x2));
    shapes.add(
        new Shape("line", "", List.of("x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour)));
  }

  public void write(Path file) {
    try (Writer out = Files.newBufferedWriter(file)) {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      start(
          xml,
          "svg",
          List.of(
              "width",
              width + GAP,
              "height",
              bottom + ROW,
              "font-family",
              "monospace",
              "font-size",
              12));
      xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
      start(xml, "rect", List.of("width", "100%", "height", "100%", "fill", "white"));
      xml.writeEndElement();
      for (Shape shape : shapes) {
        xml.writeCharacters("\n");
        start(xml, shape.name(), shape.attributes());
        xml.writeCharacters(shape.text());
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw UsageException.cannot("write", file, new IOException(e.getMessage(), e));
    } catch (IOException e) {
      throw UsageException.cannot("write", file, e);
    }
  }

  public void box(double x, double boxWidth, double y, double boxHeight, String colour) {
    width = Math.max(width, x + boxWidth);
    shapes.add(
        new Shape(
            "rect",
            "",
            List.of("x", x, "y", y, "width", boxWidth, "height", boxHeight, "fill", colour)));
  }

  /** Chinese, Japanese and Korean letters, and emoji, take the room of two. */
  private static double widthOf(String text) {
    return LETTER_WIDTH
        * Text.visible(text).codePoints().map(point -> point >= 0x2E80 ? 2 : 1).sum();
  }

  private static void start(XMLStreamWriter xml, String name, List<Object> attributes)
      throws XMLStreamException {
    xml.writeStartElement(name);
    for (int at = 0; at < attributes.size(); at += 2) {
      Object value = attributes.get(at + 1);
      xml.writeAttribute(
          attributes.get(at).toString(),
          value instanceof Double number
              ? String.format(Locale.ROOT, "%.1f", number)
              : value.toString());
    }
  }
}

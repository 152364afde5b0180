package jury.bench.tuning;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import jury.text.Text;
import jury.text.UsageException;

/** A white picture with a few kinds of shapes. */
final class Svg {
  static final int WIDTH = 960;

  /** The height of a line of text. */
  static final int ROW = 26;

  private final List<Shape> shapes = new ArrayList<>();
  private final int height;

  /** An element, whose attributes are names and values in turn. */
  private record Shape(String name, String text, List<Object> attributes) {}

  Svg(int height) {
    this.height = height;
    box(0, WIDTH, 0, height, "white");
  }

  /** The anchor is "start" or "end". */
  void text(double x, int y, String anchor, String text) {
    shapes.add(
        new Shape("text", Text.visible(text), List.of("x", x, "y", y, "text-anchor", anchor)));
  }

  /** A bar beside the text of a row, up to the place of a time, with a line for any known error. */
  void bar(double from, Timing timing, DoubleUnaryOperator place, int y, String colour) {
    double to = place.applyAsDouble(timing.score());
    box(Math.min(from, to), Math.abs(to - from), y - 13, 16, colour);
    if (!Double.isNaN(timing.error())) {
      double low = place.applyAsDouble(timing.score() - timing.error());
      double high = place.applyAsDouble(timing.score() + timing.error());
      line(low, y - 5, high, y - 5, "black");
    }
  }

  void line(double x1, int y1, double x2, int y2, String colour) {
    shapes.add(
        new Shape("line", "", List.of("x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour)));
  }

  void write(Path file) {
    try (Writer out = Files.newBufferedWriter(file)) {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      start(
          xml,
          "svg",
          List.of("width", WIDTH, "height", height, "font-family", "sans-serif", "font-size", 13));
      xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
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

  private void box(double x, double width, int y, int boxHeight, String colour) {
    shapes.add(
        new Shape(
            "rect",
            "",
            List.of("x", x, "y", y, "width", width, "height", boxHeight, "fill", colour)));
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

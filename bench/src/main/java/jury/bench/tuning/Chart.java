package jury.bench.tuning;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import jury.text.Text;

/** Draws changes as bars from "no change", on a logarithmic scale, with their errors. */
final class Chart {
  private static final int ROW = 26;
  private static final int MIDDLE = 560;
  private static final int HALF_WIDTH = 200;
  private static final Map<Change.Kind, String> COLOURS =
      Map.of(
          Change.Kind.SLOWER,
          "#c62f3e",
          Change.Kind.FASTER,
          "#1c8a4f",
          Change.Kind.SAME,
          "#9aa1b5",
          Change.Kind.UNCLEAR,
          "#d9a23a");

  private Chart() {}

  static void write(List<Change> changes, OutputStream out) throws XMLStreamException {
    double span =
        changes.stream()
            .mapToDouble(change -> Math.abs(Math.log(change.ratio().score())))
            .reduce(Math.log(1.5), Math::max);
    DoubleUnaryOperator place =
        ratio ->
            MIDDLE + HALF_WIDTH * Math.max(-1, Math.min(1, Math.log(Math.max(1e-9, ratio)) / span));
    int height = ROW * (changes.size() + 2);
    XMLStreamWriter svg = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
    start(
        svg,
        "svg",
        "xmlns",
        "http://www.w3.org/2000/svg",
        "width",
        960,
        "height",
        height,
        "font-family",
        "sans-serif",
        "font-size",
        13);
    shape(svg, "rect", "width", 960, "height", height, "fill", "white");
    text(svg, MIDDLE - 12, ROW, "end", "← faster");
    text(svg, MIDDLE + 12, ROW, "start", "slower →");
    int y = ROW;
    for (Change change : changes) {
      y += ROW;
      Timing ratio = change.ratio();
      double end = place.applyAsDouble(ratio.score());
      text(svg, 12, y, "start", ratio.name());
      shape(
          svg,
          "rect",
          "x",
          Math.min(MIDDLE, end),
          "y",
          y - 13,
          "width",
          Math.abs(end - MIDDLE),
          "height",
          16,
          "fill",
          requireNonNull(COLOURS.get(change.kind())));
      if (!Double.isNaN(ratio.error())) {
        shape(
            svg,
            "line",
            "x1",
            place.applyAsDouble(ratio.score() - ratio.error()),
            "x2",
            place.applyAsDouble(ratio.score() + ratio.error()),
            "y1",
            y - 5,
            "y2",
            y - 5,
            "stroke",
            "black");
      }
      text(svg, MIDDLE + HALF_WIDTH + 12, y, "start", ratio.shown() + " " + change.verdict());
    }
    shape(svg, "line", "x1", MIDDLE, "x2", MIDDLE, "y1", 12, "y2", height - 12, "stroke", "gray");
    svg.writeEndElement();
    svg.flush();
  }

  /** The same bar in characters: it fills its side when the time halves or doubles. */
  static String bar(Change change) {
    int length =
        (int)
            Math.min(10, Math.round(10 * Math.abs(Math.log(change.ratio().score())) / Math.log(2)));
    return change.ratio().score() < 1
        ? " ".repeat(10 - length) + "█".repeat(length) + "┊" + " ".repeat(10)
        : " ".repeat(10) + "┊" + "█".repeat(length) + " ".repeat(10 - length);
  }

  private static void text(XMLStreamWriter svg, int x, int y, String anchor, String text)
      throws XMLStreamException {
    start(svg, "text", "x", x, "y", y, "text-anchor", anchor);
    svg.writeCharacters(Text.visible(text));
    svg.writeEndElement();
  }

  private static void shape(XMLStreamWriter svg, String element, Object... attributes)
      throws XMLStreamException {
    start(svg, element, attributes);
    svg.writeEndElement();
  }

  private static void start(XMLStreamWriter svg, String element, Object... attributes)
      throws XMLStreamException {
    svg.writeStartElement(element);
    for (int at = 0; at < attributes.length; at += 2) {
      svg.writeAttribute(attributes[at].toString(), attributes[at + 1].toString());
    }
  }
}

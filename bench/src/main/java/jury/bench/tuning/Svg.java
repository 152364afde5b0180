package jury.bench.tuning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import jury.text.Text;
import jury.text.UsageException;

/** A white picture with a few kinds of shapes. */
final class Svg {
  static final int WIDTH = 960;

  /** The height of a line of text. */
  static final int ROW = 26;

  private final StringBuilder shapes = new StringBuilder();
  private final int height;

  Svg(int height) {
    this.height = height;
    box(0, WIDTH, 0, height, "white");
  }

  /** The anchor is "start" or "end". */
  void text(double x, int y, String anchor, String text) {
    String escaped =
        Text.visible(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    shapes.append(
        String.format(
            Locale.ROOT,
            "<text x='%.1f' y='%d' text-anchor='%s'>%s</text>%n",
            x,
            y,
            anchor,
            escaped));
  }

  /** A bar beside the text of a row. */
  void bar(double from, double to, int y, String colour) {
    box(Math.min(from, to), Math.abs(to - from), y - 13, 16, colour);
  }

  /** The line of an error, through such a bar. */
  void error(double from, double to, int y) {
    line(from, y - 5, to, y - 5, "black");
  }

  void line(double x1, int y1, double x2, int y2, String colour) {
    shapes.append(
        String.format(
            Locale.ROOT,
            "<line x1='%.1f' y1='%d' x2='%.1f' y2='%d' stroke='%s'/>%n",
            x1,
            y1,
            x2,
            y2,
            colour));
  }

  void write(Path file) {
    try {
      Files.writeString(
          file,
          "<svg xmlns='http://www.w3.org/2000/svg' width='"
              + WIDTH
              + "' height='"
              + height
              + "' font-family='sans-serif' font-size='13'>\n"
              + shapes
              + "</svg>\n");
    } catch (IOException e) {
      throw UsageException.cannot("write", file, e);
    }
  }

  private void box(double x, double width, int y, int boxHeight, String colour) {
    shapes.append(
        String.format(
            Locale.ROOT,
            "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>%n",
            x,
            y,
            width,
            boxHeight,
            colour));
  }
}

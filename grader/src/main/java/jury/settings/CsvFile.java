package jury.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.text.Names;
import jury.text.SavedText;
import jury.text.UsageException;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A table as a spreadsheet saves it.
 *
 * @param rows with their cells as they are written; a blank line is a row too
 * @param marked whether it begins with a byte-order mark
 */
public record CsvFile(String name, List<Row> rows, char separator, boolean marked) {
  public static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final int MAX_BYTES = 64 << 20;

  /** Excel takes the separator from such a line, and some programs write one. */
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\A\"?sep=([,;\t])\"?\\R");

  /** The number counts rows from 1, as a spreadsheet does. */
  public record Row(long number, List<String> cells) {
    /** Without the spaces around it; empty if the row is shorter. */
    public String cell(int column) {
      return column < cells.size() ? cells.get(column).replace('\u00A0', ' ').strip() : "";
    }

    public boolean isBlank() {
      return IntStream.range(0, cells.size()).allMatch(column -> cell(column).isEmpty());
    }

    /** The place of the first cell with this text, in any letter case; -1 if there is none. */
    public int indexOf(String text) {
      return IntStream.range(0, cells.size())
          .filter(column -> cell(column).equalsIgnoreCase(text))
          .findFirst()
          .orElse(-1);
    }
  }

  /**
   * Reads a file. Its separator is the commonest of comma, semicolon and tab in its first row.
   *
   * @param encoding that of a file with no byte-order mark
   * @param remedy what to do about a file in another
   */
  public static CsvFile read(Path file, Charset encoding, String remedy) {
    String name = Names.of(file);
    try {
      if (Files.size(file) > MAX_BYTES || Names.extension(name).matches("(?i)xlsx?|ods|numbers")) {
        throw new UsageException(
            name
                + " must be a CSV file of at most 64 MiB; in the spreadsheet, save it as CSV UTF-8");
      }
      byte[] stored = Files.readAllBytes(file);
      byte[] bytes = SavedText.unmarked(stored);
      boolean marked = !Arrays.equals(stored, bytes);
      return parse(
          name,
          (marked ? UTF_8 : encoding).newDecoder().decode(ByteBuffer.wrap(bytes)).toString(),
          marked);
    } catch (CharacterCodingException e) {
      throw new UsageException(name + " is not in " + encoding + "; " + remedy, e);
    } catch (CSVException e) {
      throw new UsageException(name + " is not valid CSV: " + e.getMessage(), e);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  private static CsvFile parse(String name, String whole, boolean marked) throws IOException {
    if (whole.indexOf('\0') >= 0) {
      throw new UsageException(
          name
              + " is not text in one byte for each letter; in the spreadsheet, save it as CSV UTF-8");
    }
    Matcher stated = SEPARATOR_LINE.matcher(whole);
    boolean hasLine = stated.find();
    String text = hasLine ? whole.substring(stated.end()) : whole;
    String first =
        hasLine
            ? stated.group(1)
            : text.strip().lines().findFirst().orElse("").replaceAll("\"[^\"]*\"", "");
    char separator =
        Stream.of(',', ';', '\t')
            .max(comparingLong(each -> first.chars().filter(symbol -> symbol == each).count()))
            .orElseThrow();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser =
        CSVParser.parse(
            text,
            CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(false)
                .get())) {
      parser.forEach(record -> rows.add(new Row(record.getRecordNumber(), record.toList())));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    return new CsvFile(name, rows, separator, marked);
  }

  /** The first row that is not blank. */
  public Row header() {
    return rows.stream()
        .filter(row -> !row.isBlank())
        .findFirst()
        .orElseThrow(() -> new UsageException(name + " is empty"));
  }

  /** The rows after the header that are not blank. */
  public List<Row> body() {
    return rows.stream().filter(row -> !row.isBlank()).skip(1).toList();
  }

  public UsageException fault(Row row, String complaint) {
    return new UsageException(name + ", row " + row.number() + ": " + complaint);
  }
}

package jury.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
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
import jury.text.FileNames;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.ProxyReader;

/**
 * A table as a spreadsheet saves it.
 *
 * @param rows those that are not blank, with their cells as they are written
 * @param marked whether it begins with a byte-order mark
 */
public record CsvFile(String name, List<Row> rows, char separator, boolean marked) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  // A table at these limits fits a heap of 256 MiB, with all that is made of it.
  private static final int MAX_MIB = 16;
  private static final int MAX_ROWS = 50_000;
  private static final int MAX_CELLS = 1_000_000;

  /** As in a spreadsheet. */
  private static final int MAX_COLUMNS = 16_384;

  private static final int MAX_ROW_CHARS = 1 << 20;

  /** Excel takes the separator from such a line, and some programs write one. */
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\\A\"?sep=([,;\t])\"?\\R");

  /** The number counts rows from 1, as a spreadsheet does. */
  public record Row(long number, List<String> cells) {
    /** A cell as it is written; empty if the row is shorter. */
    public String written(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    /** The same without the spaces around it. */
    public String cell(int column) {
      return written(column).replace('\u00A0', ' ').strip();
    }

    boolean isBlank() {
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
    String name = FileNames.of(file);
    if (FileNames.extension(name).matches("(?i)xlsx?|ods|numbers")) {
      throw new UsageException(
          name + " must be a CSV file; in the spreadsheet, save it as CSV UTF-8");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] stored = in.readNBytes(MAX_MIB << 20);
      if (in.read() >= 0) {
        throw tooLarge(name, MAX_MIB + " MiB");
      }
      byte[] bytes = TextNormalizer.withoutByteOrderMark(stored);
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
    return new CsvFile(name, rows(name, text, separator), separator, marked);
  }

  private static List<Row> rows(String name, String text, char separator) throws IOException {
    List<Row> rows = new ArrayList<>();
    RowReader reader = new RowReader(name, text);
    int width = 0;
    try (CSVParser parser = CSVParser.parse(reader, format(separator))) {
      for (CSVRecord record : parser) {
        reader.startRow();
        Row row = new Row(record.getRecordNumber(), List.of(record.values()));
        if (!row.isBlank()) {
          rows.add(row);
          width = Math.max(width, record.size());
          requireWithinLimits(name, rows.size() - 1, width);
        }
      }
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    if (rows.isEmpty()) {
      throw new UsageException(name + " is empty");
    }
    return rows;
  }

  /** The text of a file with these rows, which begins with a byte-order mark if it is marked. */
  public static String text(List<List<String>> rows, char separator, boolean marked)
      throws IOException {
    StringBuilder text = new StringBuilder(marked ? BYTE_ORDER_MARK : "");
    new CSVPrinter(text, format(separator)).printRecords(rows);
    return text.toString();
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.RFC4180.builder().setDelimiter(separator).get();
  }

  private static void requireWithinLimits(String name, int bodyRows, int columns) {
    if (bodyRows > MAX_ROWS) {
      throw tooLarge(name, MAX_ROWS + " rows");
    }
    if (columns > MAX_COLUMNS) {
      throw tooLarge(name, MAX_COLUMNS + " columns");
    }
    if ((long) bodyRows * columns > MAX_CELLS) {
      throw tooLarge(name, MAX_CELLS + " cells");
    }
  }

  private static UsageException tooLarge(String name, String limit) {
    return new UsageException(
        name
            + " has more than "
            + limit
            + ", which is the most that Jury reads; leave out the rows and columns that this contest does not need");
  }

  /** Stops a row that does not end, since the parser holds a whole row before it can be counted. */
  private static final class RowReader extends ProxyReader {
    private final String name;
    private int charsOfRow;

    RowReader(String name, String text) {
      super(new StringReader(text));
      this.name = name;
    }

    void startRow() {
      charsOfRow = 0;
    }

    @Override
    protected void afterRead(int chars) {
      charsOfRow += chars;
      if (charsOfRow > MAX_ROW_CHARS) {
        throw tooLarge(name, "1 MiB in one row");
      }
    }
  }

  public Row header() {
    return rows.get(0);
  }

  /** The rows after the header. */
  public List<Row> body() {
    return rows.subList(1, rows.size());
  }

  public UsageException fault(Row row, String complaint) {
    return new UsageException(name + ", row " + row.number() + ": " + complaint);
  }
}

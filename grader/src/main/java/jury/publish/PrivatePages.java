package jury.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import jury.report.StoredReport;
import jury.result.ColumnRecord;
import jury.standings.Standings;
import jury.storage.PrivateFile;
import jury.text.Digest;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * A page for each contestant, under a name that cannot be guessed. The names are derived from a
 * key, and so stay the same when the results are published again. The key and the index lie beside
 * the report, since whoever has them can read every page.
 */
public final class PrivatePages {
  private final StoredReport report;
  private final Mac names;
  private final @Nullable String baseUrl;

  /** The base address, if it is known, is that of the site, and ends in a slash. */
  PrivatePages(StoredReport report, Site site, @Nullable String baseUrl) {
    this.report = report;
    this.baseUrl = baseUrl;
    Path keyFile = beside(report.file(), ".pages.key");
    try {
      if (!Files.exists(keyFile)) {
        if (!site.privatePages().isEmpty()) {
          throw new UsageException(
              "the links to the pages in "
                  + FileNames.of(site.privateFolder())
                  + " would break, since their key is not at "
                  + FileNames.of(keyFile)
                  + "; copy it there from beside the earlier report, or remove that folder");
        }
        byte[] key = new byte[32];
        new SecureRandom().nextBytes(key);
        PrivateFile.write(keyFile, HexFormat.of().formatHex(key) + "\n");
      }
      String key = Files.readString(keyFile, ISO_8859_1).strip();
      if (!key.matches("\\p{XDigit}{64}")) {
        throw new UsageException(
            FileNames.of(keyFile)
                + " is damaged; remove it and the private pages, which then get new names");
      }
      names = Mac.getInstance("HmacSHA256");
      names.init(new SecretKeySpec(HexFormat.of().parseHex(key), "HmacSHA256"));
    } catch (IOException e) {
      throw UsageException.cannot("keep the key of the private pages in", keyFile, e);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has HMAC-SHA256", e);
    }
  }

  public static Path indexOf(Path report) {
    return beside(report, ".pages.csv");
  }

  /** Writes the pages into a new folder. The rows are the whole contest's. */
  void write(Path folder, String title, boolean revealed, boolean ranked, List<Standings.Row> rows)
      throws IOException {
    Files.createDirectory(folder);
    Redaction redaction = new Redaction(report.metadata(), new Audience(true, revealed));
    Map<String, Standings.Row> byName =
        rows.stream().collect(toMap(Standings.Row::name, row -> row));
    Turnout turnout = ranked ? Turnout.of(rows) : null;
    report.forEach(
        contestant -> {
          try (OutputStream out = Publication.open(folder.resolve(nameOf(contestant.name())))) {
            Page page = new Page(out, redaction.audience(), redaction.metadata(contestant));
            Standings.Row own = requireNonNull(byName.get(contestant.name()));
            page.add(redaction.of(contestant));
            page.finish(title, List.of(own), turnout);
          }
        });
  }

  /**
   * For the organizer: each page, with all the columns, so that its link can be sent. The rows are
   * not redacted.
   */
  void writeIndex(List<Standings.Row> rows) throws IOException {
    List<String> columns = report.metadata().columns().stream().map(ColumnRecord::name).toList();
    List<String> heading = new ArrayList<>(List.of("Contestant", "Page", "Score"));
    columns.forEach(column -> heading.add(ScoresCsv.inert(column)));
    List<List<String>> lines = new ArrayList<>(List.of(heading));
    for (Standings.Row row : rows) {
      List<String> cells = new ArrayList<>();
      cells.add(ScoresCsv.inert(row.name()));
      cells.add(requireNonNullElse(linkOf(row.name()), pathOf(row.name())));
      cells.add(ScoresCsv.exact(row.exactScore()));
      columns.forEach(column -> cells.add(ScoresCsv.inert(row.columns().getOrDefault(column, ""))));
      lines.add(cells);
    }
    PrivateFile.write(indexOf(report.file()), ScoresCsv.text(lines));
  }

  /** Null if the site's address is not known. */
  @Nullable String linkOf(String contestant) {
    return baseUrl == null ? null : baseUrl + pathOf(contestant);
  }

  private String pathOf(String contestant) {
    return Site.PRIVATE_FOLDER + "/" + nameOf(contestant);
  }

  private String nameOf(String contestant) {
    return HexFormat.of()
            .formatHex(names.doFinal(new Digest().add(contestant).hex().getBytes(UTF_8)), 0, 16)
        + ".html";
  }

  static Path beside(Path report, String ending) {
    return FileNames.resolve(
        report.resolveSibling(""), FileNames.stem(FileNames.last(report)) + ending);
  }
}

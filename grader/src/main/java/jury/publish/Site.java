package jury.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.report.ReportOutputFile;
import jury.storage.PrivateFile;
import jury.text.Content;
import jury.text.Digest;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.apache.commons.io.file.PathUtils;

/**
 * The folder that is published to. After a publishing it holds nothing of an earlier one, and all
 * that anybody else put there.
 */
public record Site(Path folder) {
  static final String PAGE = "index.html";
  static final String JUNIT = "junit.xml";
  static final String SUMMARY = "summary.md";
  static final String SCORES = "scores.csv";
  static final String REPORT = "public-report.json";
  static final String VALUES = "values.csv";
  public static final List<String> FILES = List.of(PAGE, JUNIT, SUMMARY, SCORES, REPORT);
  public static final String PRIVATE_FOLDER = "contestants";
  public static final String GRADEBOOK = "gradebook.csv";

  /** A digest of the gradebook, since nothing in that tells it from the teacher's own export. */
  private static final String GRADEBOOK_MARK = ".gradebook.sha256";

  private static final String STAGING = ".publishing-";
  private static final Pattern PRIVATE_PAGE = Pattern.compile("[0-9a-f]{32}\\.html");

  /** So that a web server does not list the private pages. */
  private static final String BLANK_INDEX = "<!doctype html><title>Private pages</title>\n";

  /**
   * Refuses to replace a file that publish did not write, or a scoreboard with one contestant's
   * page. Where no scoreboard may be seen, it refuses to leave what may be one.
   */
  void requireNothingToLose(Publication.Options options, boolean withValues) throws IOException {
    SimilarFolder.requireNoneIn(folder);
    for (String name : FILES) {
      boolean mayStay = options.privateOnly() && name.equals(PAGE);
      if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS) && !isOwn(name) && !mayStay) {
        throw notOwn(name);
      }
    }
    if (withValues && Files.exists(folder.resolve(VALUES), NOFOLLOW_LINKS) && !hasOwnValues()) {
      throw notOwn(VALUES);
    }
    if ((options.gradebook() != null || options.privateOnly())
        && Files.exists(folder.resolve(GRADEBOOK), NOFOLLOW_LINKS)
        && !hasOwnGradebook()) {
      throw notOwn(GRADEBOOK);
    }
    if (options.only() != null && Page.kindOf(folder.resolve(PAGE)) == Page.Kind.SCOREBOARD) {
      throw new UsageException(
          FileNames.of(folder)
              + " holds the public scoreboard, which one contestant's page would replace; choose another --out");
    }
  }

  /**
   * Makes the folder in which the new files are written, after removing any that a killed run left.
   */
  Path newStaging() throws IOException {
    for (Path left : filesIn(Files.createDirectories(folder))) {
      if (FileNames.last(left).matches(Pattern.quote(STAGING) + "\\d+")
          && Files.isDirectory(left, NOFOLLOW_LINKS)) {
        PathUtils.deleteDirectory(left);
      }
    }
    return Files.createTempDirectory(folder, STAGING);
  }

  static void stageGradebook(Path staging, String text) throws IOException {
    PrivateFile.write(staging.resolve(GRADEBOOK), text);
    PrivateFile.write(staging.resolve(GRADEBOOK_MARK), markOf(text.getBytes(UTF_8)));
  }

  /** Puts the staged files in place. Returns what it removed of an earlier publishing, in words. */
  List<String> install(Path staging) throws IOException {
    List<String> removed = new ArrayList<>();
    int pages = installPrivatePages(staging.resolve(PRIVATE_FOLDER));
    if (pages > 0) {
      removed.add(Text.count(pages, "private page"));
    }
    if (Files.exists(staging.resolve(GRADEBOOK))) {
      move(staging, folder, List.of(GRADEBOOK, GRADEBOOK_MARK));
    } else {
      if (hasOwnGradebook()) {
        Files.delete(folder.resolve(GRADEBOOK));
        removed.add(GRADEBOOK);
      }
      Files.deleteIfExists(folder.resolve(GRADEBOOK_MARK));
    }
    boolean hasValues = Files.exists(staging.resolve(VALUES));
    if (!hasValues && hasOwnValues()) {
      Files.delete(folder.resolve(VALUES));
      removed.add(VALUES);
    }
    if (!Files.exists(staging.resolve(REPORT))) {
      removed.addAll(removePublicFiles());
      return removed;
    }
    // The public report goes first, since it is what marks the others as publish's own.
    move(staging, folder, List.of(REPORT, PAGE, JUNIT, SUMMARY, SCORES));
    if (hasValues) {
      move(staging, folder, List.of(VALUES));
    }
    return removed;
  }

  /** The public report goes last, since it is what marks the others as publish's own. */
  private List<String> removePublicFiles() throws IOException {
    List<String> removed = new ArrayList<>();
    for (String name : List.of(PAGE, JUNIT, SUMMARY, SCORES, REPORT)) {
      if (isOwn(name)) {
        Files.delete(folder.resolve(name));
        removed.add(name);
      }
    }
    return removed;
  }

  /** The files that are named as private pages are. */
  List<Path> privatePages() throws IOException {
    return filesIn(folder.resolve(PRIVATE_FOLDER)).stream()
        .filter(file -> PRIVATE_PAGE.matcher(FileNames.last(file)).matches())
        .toList();
  }

  /** Whether it holds a page that publish wrote, or private pages. */
  boolean isPublished() throws IOException {
    Path index = privateFolder().resolve(PAGE);
    return (Files.isReadable(folder.resolve(PAGE)) && isOwn(PAGE))
        || (Files.isReadable(index) && holds(index, BLANK_INDEX));
  }

  Path privateFolder() {
    return folder.resolve(PRIVATE_FOLDER);
  }

  /** Returns how many earlier pages it removed, since no new one takes their place. */
  private int installPrivatePages(Path staged) throws IOException {
    int removed = 0;
    for (Path old : privatePages()) {
      if (!Files.exists(staged.resolve(FileNames.last(old)))
          && Page.kindOf(old) == Page.Kind.ONE_CONTESTANT) {
        Files.delete(old);
        removed++;
      }
    }
    Path index = privateFolder().resolve(PAGE);
    if (Files.exists(staged)) {
      Files.createDirectories(privateFolder());
      if (!Files.exists(index, NOFOLLOW_LINKS)) {
        Files.writeString(index, BLANK_INDEX);
      }
      move(staged, privateFolder(), filesIn(staged).stream().map(FileNames::last).toList());
    } else if (filesIn(privateFolder()).equals(List.of(index))
        && holds(index, BLANK_INDEX)
        && !Files.isSymbolicLink(privateFolder())) {
      Files.delete(index);
      Files.delete(privateFolder());
    }
    return removed;
  }

  private boolean isOwn(String name) throws IOException {
    if (name.equals(PAGE)) {
      return Page.kindOf(folder.resolve(PAGE)) != Page.Kind.NOT_A_PAGE;
    }
    return Files.isRegularFile(folder.resolve(name))
        && ReportOutputFile.beginsAsReport(folder.resolve(REPORT));
  }

  private boolean hasOwnValues() throws IOException {
    return isOwn(VALUES) && ValuesCsv.recognises(folder.resolve(VALUES));
  }

  private boolean hasOwnGradebook() throws IOException {
    Path mark = folder.resolve(GRADEBOOK_MARK);
    Path gradebook = folder.resolve(GRADEBOOK);
    return Files.exists(mark)
        && Files.isRegularFile(gradebook)
        && holds(mark, markOf(Files.readAllBytes(gradebook)));
  }

  private UsageException notOwn(String name) {
    return new UsageException(
        FileNames.of(folder.resolve(name))
            + " was not written by jury publish, or has been changed; move it, or choose another --out");
  }

  private static String markOf(byte[] gradebook) {
    return HexFormat.of().formatHex(Digest.sha256().digest(gradebook)) + "\n";
  }

  private static boolean holds(Path file, String text) {
    return Files.isRegularFile(file)
        && Arrays.equals(Content.of(file).head(text.length() + 1), text.getBytes(UTF_8));
  }

  private static void move(Path from, Path to, List<String> names) throws IOException {
    for (String name : names) {
      Files.move(from.resolve(name), to.resolve(name), ATOMIC_MOVE, REPLACE_EXISTING);
    }
  }

  /** None if it is not a folder. */
  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}

package jury.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JacksonException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import jury.intake.files.FileNode;
import jury.intake.files.ZipOpener;
import jury.intake.handin.SubmittedFile;
import jury.intake.scan.FileWalk;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter.SubmittedEntry;
import jury.language.Languages;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * Reads whatever looks like source in some folders and zips, each file by itself, whether or not it
 * could be graded.
 */
final class SourceScan implements FileWalk.Visitor {
  private static final int MAX_FILES_OF_HAND_IN = 200;
  private static final int MAX_MIB_OF_HAND_IN = 4;

  private final PathIndex index;
  private final Set<String> known;
  private final boolean isHandIn;
  private final Consumer<String> notCompared;
  private final List<Found> found = new ArrayList<>();
  private int files;
  private long bytes;
  private boolean isPastLimit;

  /** A file with something in it, and the folded name of the problem that its path gives. */
  record Found(SourceText source, String language, @Nullable String problem) {}

  /**
   * Makes a scan for one use.
   *
   * @param known the paths that need not be read
   * @param isHandIn whether the files are one contestant's, and so limited in number
   * @param notCompared is told of each file that cannot be read, in a sentence
   */
  SourceScan(PathIndex index, Set<String> known, boolean isHandIn, Consumer<String> notCompared) {
    this.index = index;
    this.known = known;
    this.isHandIn = isHandIn;
    this.notCompared = notCompared;
  }

  /** Closes the opener. */
  List<Found> read(List<SubmittedEntry> entries, ZipOpener zips) {
    try (zips) {
      FileWalk walk = new FileWalk(zips, this);
      entries.stream().takeWhile(unused -> !isPastLimit).forEach(walk::visit);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  @Override
  public void file(SubmittedFile file, List<String> folders, String label) {
    Languages languages = index.languages();
    if (known.contains(file.path())
        || !(languages.mayBeSource(label) || languages.isHeader(label))
        || PathIndex.isInToolsFolder(folders)
        || !admit(file.path())) {
      return;
    }
    if (file.size() > Sources.MAX_BYTES) {
      notCompared.accept(file.path() + " is larger than " + (Sources.MAX_BYTES >> 20) + " MiB");
      return;
    }
    bytes += Math.max(0, file.size());
    try {
      add(SourceText.of(file.path(), file.bytes()), label, index.problemOfSource(folders, label));
    } catch (JacksonException e) {
      notCompared.accept(file.path() + " is not a valid notebook");
    } catch (IOException e) {
      failed(file.path(), e);
    }
  }

  private void add(SourceText file, String label, @Nullable String problem) throws IOException {
    Languages languages = index.languages();
    String extension = FileNames.fold(FileNames.extension(label));
    SourceText source = file;
    String language = languages.languageIdOf(label);
    if (extension.equals("ipynb")) {
      source = file.codeCells();
      language = "python3";
    }
    // A name such as sum.cpp.txt may be a source's, but sum.cpp.exe is none.
    boolean isBinary = language == null && file.text().contains("\0");
    if (language == null) {
      language = requireNonNullElse(languages.languageIdOf(FileNames.stem(label)), extension);
    }
    if (!isBinary && !source.text().isBlank()) {
      found.add(new Found(source, language, problem));
    }
  }

  /** Counts a file, or else says that the scan ends at it. */
  private boolean admit(String path) {
    files++;
    isPastLimit = isHandIn && (files > MAX_FILES_OF_HAND_IN || bytes >> 20 >= MAX_MIB_OF_HAND_IN);
    if (isPastLimit) {
      notCompared.accept(
          "%s and the files after it go past the limit of %d ungraded sources, or %d MiB, in a hand-in"
              .formatted(path, MAX_FILES_OF_HAND_IN, MAX_MIB_OF_HAND_IN));
    }
    return !isPastLimit;
  }

  @Override
  public void unusable(FileNode entry, String path, String why) {
    List<String> folders =
        Text.split(FileNames.fold(FileNames.folder(path)), '/').stream()
            .filter(folder -> !folder.equals(".."))
            .toList();
    if (!PathIndex.isInToolsFolder(folders) && admit(path)) {
      notCompared.accept(path + " " + why);
    }
  }

  @Override
  public void failed(String path, IOException failure) {
    notCompared.accept(path + " cannot be read: " + UsageException.why(failure));
  }

  @Override
  public boolean hasSeenEnough() {
    return isPastLimit;
  }
}

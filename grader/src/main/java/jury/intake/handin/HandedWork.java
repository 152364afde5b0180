package jury.intake.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import jury.language.Program;
import jury.result.AttemptRecord.FileRecord;
import jury.text.Digest;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The work for a problem, and the files that it is made of. These can be read only while the
 * hand-in is open.
 *
 * @param path of a program's main file, or else of the folder that holds the files
 * @param files none, if nothing can be graded
 * @param passedOver the main files of the versions of a program that are not graded, though its
 *     author may have meant them. In a conflict, that is all of them
 */
public record HandedWork(
    ProblemSubmission submission,
    String path,
    List<SubmittedFile> files,
    List<SubmittedFile> passedOver) {

  private static final String TOP = ".";

  static HandedWork none(ProblemSubmission absence) {
    return new HandedWork(absence, "", List.of(), List.of());
  }

  /** The last path stands in if no output can be used. */
  public static HandedWork ofOutputs(List<SavedOutput> byCase, String otherwise) {
    List<SubmittedFile> files = new ArrayList<>();
    for (SavedOutput output : byCase) {
      if (output instanceof SubmittedFile file) {
        files.add(file);
      }
    }
    String path = files.isEmpty() ? otherwise : folderOf(files);
    return new HandedWork(new ProblemSubmission.Outputs(byCase), path, files, List.of());
  }

  /** The innermost folder that holds all of some files. */
  public static String folderOf(List<SubmittedFile> files) {
    String folder = files.get(0).folder();
    for (SubmittedFile file : files) {
      while (!file.folder().startsWith(folder)) {
        folder = FileNames.folder(FileNames.withoutSlash(folder));
      }
    }
    return folder.isEmpty() ? TOP : FileNames.withoutSlash(folder);
  }

  /**
   * Equal for works that are judged alike, wherever they lie and whatever a program's main file is
   * called; null if that cannot be told.
   */
  public @Nullable String identity() {
    Digest digest = new Digest();
    if (submission instanceof ProblemSubmission.SourceCode code) {
      Program whole = requireNonNullElse(code.program().fallbackWithAllFiles(), code.program());
      digest.add(whole.language().id());
      whole
          .files()
          .forEach((name, bytes) -> digest.add(name.equals(whole.entry()) ? "" : name).add(bytes));
      return digest.hex();
    }
    if (!(submission instanceof ProblemSubmission.Outputs outputs)) {
      return null;
    }
    for (SavedOutput output : outputs.byCase()) {
      String part =
          output instanceof SubmittedFile file
              ? file.sha256()
              : String.valueOf(((SavedOutput.Absent) output).judgement().reason());
      if (part == null) {
        return null;
      }
      digest.add(part);
    }
    return digest.hex();
  }

  /**
   * What shows which bytes these are: each file of a program, the main one first, or one entry for
   * all the saved outputs. A file that cannot be read is left out.
   */
  public List<FileRecord> proof() {
    List<FileRecord> read = new ArrayList<>();
    for (SubmittedFile file : files) {
      String sha256 = file.sha256();
      if (sha256 != null) {
        read.add(new FileRecord(file.path(), file.size(), sha256));
      }
    }
    read.sort(comparing(FileRecord::path));
    if (submission instanceof ProblemSubmission.Outputs && !read.isEmpty()) {
      return List.of(ofAll(read));
    }
    read.sort(comparing(file -> !file.path().equals(path)));
    return read;
  }

  /** The digest is that of what {@code sha256sum} prints for the files, from their folder. */
  private FileRecord ofAll(List<FileRecord> outputs) {
    int nameStart = path.equals(TOP) ? 0 : path.length() + 1;
    MessageDigest listing = Digest.sha256();
    long size = 0;
    for (FileRecord file : outputs) {
      String line = file.sha256() + "  " + file.path().substring(nameStart) + "\n";
      listing.update(line.getBytes(UTF_8));
      size += file.size();
    }
    return new FileRecord(path, size, HexFormat.of().formatHex(listing.digest()));
  }
}

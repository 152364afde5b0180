package jury.intake.scan;

import java.util.List;
import java.util.stream.Stream;
import jury.intake.files.FileNode;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import org.jspecify.annotations.Nullable;

/** A contestant whose files have been located, but not yet looked at. */
public final class Submitter {
  private final ContestantInfo info;
  private final Sender sender;
  private final List<SubmittedEntry> parts;
  private final List<LeftOut> leftOut;

  /**
   * A file or folder of the contestant's.
   *
   * @param path where it lies in the submissions
   * @param problem the folded name of the problem that the layout says it is for, if any
   * @param label its name without the contestant's; empty if nothing else is in it
   * @param stamp the delivery that it came in
   */
  public record SubmittedEntry(
      FileNode entry, String path, @Nullable String problem, String label, Stamp stamp) {
    public SubmittedEntry(FileNode entry, String path, @Nullable String problem, String label) {
      this(entry, path, problem, label, Stamp.NONE);
    }

    public SubmittedEntry with(Stamp other) {
      return new SubmittedEntry(entry, path, problem, label, other);
    }
  }

  /**
   * An entry of theirs that is graded only if an adjustment names it.
   *
   * @param misfit whether that is because it does not fit the layout
   */
  public record LeftOut(SubmittedEntry part, String why, boolean misfit) {}

  public Submitter(ContestantInfo info, List<SubmittedEntry> parts, List<LeftOut> leftOut) {
    this(info, new Sender(info.name(), info.account(), ""), parts, leftOut);
  }

  public Submitter(
      ContestantInfo info, Sender sender, List<SubmittedEntry> parts, List<LeftOut> leftOut) {
    this.info = info;
    this.sender = sender;
    this.parts = parts;
    this.leftOut = leftOut;
  }

  public static Submitter withNoFiles(ContestantInfo info) {
    return new Submitter(info, List.of(), List.of());
  }

  /** The same files, as another's. */
  public Submitter as(ContestantInfo other) {
    return new Submitter(other, sender, parts, leftOut);
  }

  public ContestantInfo info() {
    return info;
  }

  public Sender sender() {
    return sender;
  }

  public String name() {
    return info.name();
  }

  public List<SubmittedEntry> parts() {
    return parts;
  }

  /** Their parts, and what the layout leaves out. */
  public Stream<SubmittedEntry> allEntries() {
    return Stream.concat(parts.stream(), leftOut.stream().map(LeftOut::part));
  }

  /** Their files that the layout leaves out. */
  public List<LeftOut> leftOut() {
    return leftOut;
  }
}

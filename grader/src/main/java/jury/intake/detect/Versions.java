package jury.intake.detect;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import jury.intake.files.FileNode;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.layout.LayoutResult;
import jury.intake.layout.WildcardSegment;

/** Finds a layout in which folders such as {@code ann/v1} and {@code ann/v2} are attempts. */
record Versions(LayoutReader reader, Reading.Scanner scanner) {
  /** These names only ever cause a question, or add an answer to one. */
  private static final Pattern VERSION =
      Pattern.compile("(?i)(v|ver|version|try|attempt|submission)?[-_ ]?\\d{1,2}");

  private static final int MAX_LEVELS = 3;

  /** The same people with attempts, if somebody has versions and that reading grades more. */
  Optional<LayoutResult> asAttempts(Reading reading) {
    List<String> patterns = reading.result().layout().texts();
    if (!patterns.stream().allMatch(pattern -> pattern.endsWith(Candidates.EACH))) {
      return Optional.empty();
    }
    return reading.people().stream()
        .flatMap(person -> person.parts().stream())
        .flatMap(part -> pathToVersions(part.entry()).stream())
        .findFirst()
        .map(path -> patterns.stream().map(pattern -> pattern + path + "/{attempt}").toList())
        .map(texts -> scanner.scan(reader.read(Layout.parse(texts))))
        .filter(attempts -> attempts.workers().size() == reading.workers().size())
        .filter(attempts -> attempts.work().graded() > reading.work().graded())
        .map(Reading::result);
  }

  /** Whether most people keep versions, and not just one who is untidy. */
  static boolean areTheRule(LayoutResult attempts) {
    long keepers =
        attempts.submitters().stream()
            .filter(
                person ->
                    person.parts().stream()
                        .map(part -> part.stamp().attempt())
                        .anyMatch(name -> name != null && VERSION.matcher(name).matches()))
            .count();
    return keepers > 1 && 2 * keepers > attempts.submitters().size();
  }

  /** The way through folders that hold nothing but the next, as {@code /HW 1} in Teams. */
  private Optional<String> pathToVersions(FileNode own) {
    FileNode folder = own;
    String path = "";
    for (int level = 0; level < MAX_LEVELS && folder instanceof FileNode.Folder; level++) {
      List<FileNode> inside;
      try {
        inside = reader.children(folder).stream().filter(FileNode::isContainer).toList();
      } catch (UncheckedIOException unreadable) {
        break;
      }
      if (inside.size() != 1) {
        boolean versions =
            inside.size() > 1
                && inside.stream().map(FileNode::baseName).allMatch(VERSION.asMatchPredicate());
        return versions ? Optional.of(path) : Optional.empty();
      }
      folder = inside.get(0);
      path += "/" + WildcardSegment.escaped(folder.name());
    }
    return Optional.empty();
  }
}

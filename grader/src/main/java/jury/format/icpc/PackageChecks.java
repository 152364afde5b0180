package jury.format.icpc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jury.format.Listing;
import jury.text.FileNames;
import jury.text.UsageException;

/** Refuses what lies in a package where it would be overlooked, or would do harm. */
record PackageChecks(Listing root, Consumer<String> warnings) {
  /** Files that look as if they decide verdicts, but lie where the format does not read them. */
  void refuseMisplacedSettings() {
    for (String name : root.files().keySet()) {
      if (name.matches("(?i)(testdata|test_group)\\.ya?ml|output_validators?\\.\\w+")) {
        throw new UsageException(
            FileNames.of(root.folder())
                + "/"
                + name
                + " would not be read there; group files go in data/, and a validator in its own folder");
      }
    }
  }

  /**
   * A link out of the cases could hand one of the organizer's files to a contestant's program. One
   * to a shared header is common in validators, and harms nobody.
   */
  void requireLinksInside() {
    try {
      Path inside = root.folder().toRealPath();
      try (Stream<Path> links =
          Files.find(
              inside, Integer.MAX_VALUE, (path, attributes) -> attributes.isSymbolicLink())) {
        for (Path link : links.toList()) {
          if (!Files.exists(link) || !link.toRealPath().startsWith(inside)) {
            reportLink(FileNames.of(inside.relativize(link)));
          }
        }
      }
    } catch (IOException e) {
      throw UsageException.cannot("read", root.folder(), e);
    }
  }

  private void reportLink(String name) {
    String fault =
        FileNames.of(root.folder())
            + "/"
            + name
            + " is a link that leads nowhere, or out of the package";
    if (name.matches("(data|include)(/[^.][^/]*)*")) {
      throw new UsageException(fault + "; put the file itself there");
    }
    if (name.matches("(submissions|attachments|\\w+_validators?)(/[^.][^/]*)*")) {
      warnings.accept(fault);
    }
  }
}

package jury.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import jury.evidence.ContestPrograms;
import jury.evidence.Findings;
import jury.evidence.WrongOutputs;
import jury.text.FileNames;
import jury.text.UsageException;

/**
 * The folder that {@code jury similar} writes. Its files hold sources and suspicions, so only their
 * owner may read them, and they never lie in a published {@link Site}, whichever comes first.
 */
public record SimilarFolder(Path folder) {
  public Path page() {
    return folder.resolve(Site.PAGE);
  }

  public Path pairs() {
    return folder.resolve("pairs.csv");
  }

  /** Refuses a folder that is published, and to replace a file that this did not write. */
  public void requireUsable() throws IOException {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    if (!Files.isDirectory(existing)) {
      throw new UsageException(FileNames.of(existing) + " is not a folder; choose another --out");
    }
    Path real = existing.toRealPath();
    Path meant = real.resolve(existing.relativize(folder.toAbsolutePath())).normalize();
    for (Path around = meant; around != null; around = around.getParent()) {
      if (new Site(around).isPublished()) {
        throw new UsageException(
            FileNames.of(around)
                + " holds what jury publish wrote, and similar programs are private; choose an --out outside it");
      }
    }
    requireOwn(page(), SimilarPage.recognises(page()));
    requireOwn(pairs(), PairsCsv.recognises(pairs()));
  }

  private static void requireOwn(Path file, boolean isOwn) {
    if (!isOwn && Files.exists(file, NOFOLLOW_LINKS)) {
      throw new UsageException(
          FileNames.of(file)
              + " was not written by jury similar, or has been changed; move it, or choose another --out");
    }
  }

  /** Refuses a site that has such files anywhere in it, since all of it will be uploaded. */
  static void requireNoneIn(Path site) throws IOException {
    if (!Files.isDirectory(site)) {
      return;
    }
    Files.walkFileTree(
        site.toRealPath(),
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            Path page =
                attributes.isSymbolicLink() && Files.isDirectory(file)
                    ? file.resolve(Site.PAGE)
                    : file;
            if ((page.endsWith(Site.PAGE) && SimilarPage.recognises(page))
                || (file.endsWith("pairs.csv")
                    && Files.isReadable(file)
                    && PairsCsv.recognises(file))) {
              throw new UsageException(
                  FileNames.of(page)
                      + " was written by jury similar, and is private; move it out of "
                      + FileNames.of(site)
                      + ", or choose another --out");
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /**
   * Compares the programs, and writes both files.
   *
   * @param wrongOutputs by problem; empty if there is no report
   * @param allPairs whether the CSV lists every pair, and not only those of the groups
   */
  public Findings write(
      ContestPrograms contest, Map<String, WrongOutputs> wrongOutputs, boolean allPairs) {
    try {
      Files.createDirectories(folder);
      // A temporary file is made for its owner alone, and keeps that when it is moved.
      Path newPairs = Files.createTempFile(folder, ".similar-", "");
      Path newPage = Files.createTempFile(folder, ".similar-", "");
      newPairs.toFile().deleteOnExit();
      newPage.toFile().deleteOnExit();
      Findings findings = writePairs(newPairs, contest, wrongOutputs, allPairs);
      try (OutputStream out = Files.newOutputStream(newPage)) {
        SimilarPage.write(out, findings, !wrongOutputs.isEmpty());
      }
      Files.move(newPairs, pairs(), ATOMIC_MOVE, REPLACE_EXISTING);
      Files.move(newPage, page(), ATOMIC_MOVE, REPLACE_EXISTING);
      return findings;
    } catch (IOException e) {
      throw UsageException.cannot("write to", folder, e);
    } catch (UncheckedIOException e) {
      throw UsageException.cannot("write to", folder, requireNonNull(e.getCause()));
    }
  }

  private static Findings writePairs(
      Path file, ContestPrograms contest, Map<String, WrongOutputs> wrongOutputs, boolean allPairs)
      throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      PairsCsv csv = new PairsCsv(out, contest);
      if (allPairs) {
        return new Findings(contest, wrongOutputs, csv::add);
      }
      Findings findings = new Findings(contest, wrongOutputs, pair -> {});
      findings.ranked().stream()
          .map(Findings.Finding::group)
          .filter(group -> !group.isCommonCode())
          .flatMap(group -> group.matches().stream())
          .forEach(match -> csv.add(match.pair()));
      return findings;
    }
  }
}

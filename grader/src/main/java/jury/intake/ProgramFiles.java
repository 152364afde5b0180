package jury.intake;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.model.Judgement;
import jury.model.Sources;
import jury.model.Verdict;
import org.jspecify.annotations.Nullable;

/** One contestant's source files, sorted by the problem that each is for. */
final class ProgramFiles {
  private static final int MOST_FILES = 200;

  /** Editors and build tools leave sources of their own, and unit tests are not the solution. */
  private static final Pattern TOOLS_FOLDER =
      Pattern.compile("\\..+|cmakefiles|venv|site-packages|node_modules");

  private static final Pattern TEST_FILE =
      Pattern.compile("test_.+\\.py|.+_test\\.\\w+|.+Test\\.java");

  private final CaseIndex cases;
  private final List<String> aside = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private final Set<String> used = new HashSet<>();

  /** A source or header, and the problem that its folder or name gives, if any. */
  private record Source(HandedFile file, @Nullable String problem, boolean header) {
    String folder() {
      return file.path().substring(0, file.path().lastIndexOf('/') + 1);
    }
  }

  ProgramFiles(CaseIndex cases) {
    this.cases = cases;
  }

  /** Keeps a file if it is part of a program. */
  boolean offer(HandedFile file, List<String> folders, String label) {
    boolean header = cases.sourceNames().isHeader(label);
    if (!header && !cases.sourceNames().isSource(label)) {
      return false;
    }
    if (folders.stream().anyMatch(TOOLS_FOLDER.asMatchPredicate())
        || TEST_FILE.matcher(label).matches()) {
      aside.add(file.path());
      return true;
    }
    String problem = cases.problemAmong(folders);
    sources.add(
        new Source(
            file, problem == null && !header ? cases.problemInName(label) : problem, header));
    return true;
  }

  /**
   * The files for a problem; null if there is no program. In a contest of one problem any name will
   * do.
   */
  @Nullable HandedProgram read(int problem) {
    List<Source> own =
        sources.stream()
            .filter(source -> source.problem() != null && cases.names(source.problem(), problem))
            .toList();
    if (own.stream().allMatch(Source::header) && cases.problems().size() == 1) {
      own = sources.stream().filter(source -> source.problem() == null).toList();
    }
    if (own.stream().allMatch(Source::header)) {
      return null;
    }
    if (own.size() > MOST_FILES
        || own.stream().anyMatch(source -> source.file().file().size() > Sources.MOST_BYTES)
        || size(own) > Sources.MOST_BYTES) {
      own.forEach(source -> used.add(source.file().path()));
      return new HandedProgram.Unusable(
          Judgement.rejected(
              Verdict.CE,
              "source_limit",
              "a program may have at most " + MOST_FILES + " files and 1 MiB of source"));
    }
    Sources files = new Sources(new TreeMap<>(), new TreeMap<>());
    for (Source source : Stream.concat(own.stream(), nearby(own).stream()).toList()) {
      try {
        byte[] bytes = requireNonNull(source.file().read(Sources.MOST_BYTES));
        byte[] twin =
            (own.contains(source) ? files.own() : files.nearby()).put(source.file().path(), bytes);
        if (twin != null && !Arrays.equals(twin, bytes)) {
          throw new BadZipException("is in the zip twice");
        }
      } catch (IOException e) {
        if (own.contains(source) || !(e instanceof BadZipException)) {
          used.add(source.file().path());
          return new HandedProgram.Unusable(source.file().unreadable(e));
        }
      }
    }
    return new HandedProgram.Present(files);
  }

  void markUsed(Collection<String> paths) {
    used.addAll(paths);
  }

  void reportUnused(IgnoredFiles ignored) {
    aside.forEach(path -> ignored.add(path, "is a unit test, or a tool's own file"));
    for (Source source : sources) {
      if (!used.contains(source.file().path())) {
        boolean unassigned =
            source.problem() == null && !source.header() && cases.problems().size() > 1;
        ignored.add(
            source.file().path(),
            unassigned
                ? "is a program for no known problem; name it, or its folder, for the problem"
                : "is no part of a program that was graded"
                    + (source.problem() == null ? "" : " for " + source.problem()));
      }
    }
  }

  /** The unassigned files beside a program, as many as the limits allow. */
  private List<Source> nearby(List<Source> own) {
    Set<String> folders = own.stream().map(Source::folder).collect(Collectors.toSet());
    Set<Source> taken = new HashSet<>(own);
    List<Source> nearby = new ArrayList<>();
    for (Source source : sources) {
      if (source.problem() == null
          && !taken.contains(source)
          && nearby.size() < MOST_FILES
          && folders.stream().anyMatch(source.folder()::startsWith)
          && source.file().file().size() <= Sources.MOST_BYTES - size(nearby)) {
        nearby.add(source);
      }
    }
    return nearby;
  }

  private static long size(List<Source> files) {
    return files.stream().mapToLong(source -> Math.max(0, source.file().file().size())).sum();
  }
}

package jury.intake.detect;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.intake.files.FileNode;
import jury.intake.layout.LayoutResult;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.language.ProgramFinder;
import jury.problem.Sources;
import jury.text.FileNames;

/** Looks at submitters that are single source files, which may instead be one contestant's work. */
final class SingleFileHeuristics {
  private SingleFileHeuristics() {}

  static boolean isLoose(Submitter submitter) {
    return submitter.parts().stream().noneMatch(part -> part.entry().isContainer());
  }

  /** Whether each lies in a folder by itself, as one contestant's programs for the problems do. */
  static boolean lieApart(List<Submitter> submitters) {
    return submitters.size() > 1
        && submitters.stream()
                .map(submitter -> FileNames.folder(submitter.parts().get(0).path()))
                .distinct()
                .count()
            == submitters.size();
  }

  /** Whether there are several files, and those of each folder make up a single program. */
  static boolean areOneProgram(List<Submitter> submitters, PathIndex cases) {
    Map<String, SortedMap<String, byte[]>> byFolder = new HashMap<>();
    for (Submitter submitter : submitters) {
      for (Submitter.SubmittedEntry part : submitter.parts()) {
        byFolder
            .computeIfAbsent(FileNames.folder(part.path()), unused -> new TreeMap<>())
            .put(part.label(), read(part));
      }
    }
    return byFolder.size() < submitters.size()
        && byFolder.values().stream()
            .allMatch(
                files ->
                    new ProgramFinder(cases.languages(), Sources.of(files)).entries().size() == 1);
  }

  /** Beside a file with the problem's name, or main, loose programs may be one person's drafts. */
  static boolean hasFileNamedMainOrForAProblem(LayoutResult reading, PathIndex cases) {
    return reading.submitters().stream().allMatch(SingleFileHeuristics::isLoose)
        && (reading.submitters().stream()
                .anyMatch(submitter -> ProgramFinder.isNamedMain(submitter.name()))
            || reading.leftOver().stream().anyMatch(part -> cases.isProgramName(part.label())));
  }

  /** A file that cannot be read says nothing here; its contestant's results give the cause. */
  private static byte[] read(Submitter.SubmittedEntry part) {
    try {
      return part.entry() instanceof FileNode.File file && file.size() <= Sources.MAX_BYTES
          ? file.readAll()
          : new byte[0];
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }
}

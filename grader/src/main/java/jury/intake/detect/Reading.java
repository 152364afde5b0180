package jury.intake.detect;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutResult;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.intake.scan.WorkMeasure;
import jury.intake.scan.WorkScan;
import jury.language.ProgramFinder;
import jury.parallel.OrderedParallel;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The submissions in one layout, and what becomes of their work.
 *
 * @param scans of all the submitters
 * @param workers the submitters who have work that is graded
 */
public record Reading(
    LayoutResult result,
    List<WorkScan> scans,
    Map<Submitter, WorkMeasure> workers,
    WorkMeasure work) {

  /** Looks at everybody's files. */
  public record Scanner(PathIndex cases, @Nullable Charset zipEncoding, int jobs) {
    private static final int SCANNED_AHEAD = 64;

    public Reading scan(LayoutResult result) {
      // What a layout gives to one contestant in several steps is their attempts, and none is lost.
      boolean together = result.layout() == Layout.ONE_CONTESTANT;
      List<WorkScan> scans = new ArrayList<>();
      OrderedParallel.map(
          result.submitters(),
          jobs,
          SCANNED_AHEAD,
          each -> scan(each.parts(), together),
          scans::add);

      Map<Submitter, WorkMeasure> workers = new LinkedHashMap<>();
      WorkMeasure total = scan(result.leftOver(), false).measure().asUnowned();
      for (int at = 0; at < scans.size(); at++) {
        Submitter submitter = result.submitters().get(at);
        WorkMeasure own = scans.get(at).measure();
        if (!together && isNamedAsWork(submitter)) {
          own = own.asUnowned();
        } else if (own.graded() > 0) {
          workers.put(submitter, own);
        }
        total = total.plus(own);
      }
      return new Reading(result, scans, workers, total);
    }

    private WorkScan scan(List<Submitter.SubmittedEntry> parts, boolean together) {
      return new WorkScan(
          together ? List.of(parts) : parts.stream().map(List::of).toList(), cases, zipEncoding);
    }

    /**
     * A problem's folder, or a file such as main.c, speaks for no layout in which it is a person.
     */
    private boolean isNamedAsWork(Submitter submitter) {
      return cases.problemOfFolder(FileNames.fold(submitter.name())) != null
          || submitter.parts().stream()
              .map(Submitter.SubmittedEntry::entry)
              .allMatch(file -> !file.isContainer() && ProgramFinder.isNamedMain(file.name()));
    }
  }

  /** Whether each contestant is no more than a file's name, as in {@code pots/any.c}. */
  boolean hasBareFiles() {
    return result.layout().texts().get(0).endsWith(Candidates.EACH)
        && workers.keySet().stream()
            .flatMap(worker -> worker.parts().stream())
            .noneMatch(part -> part.entry().isContainer());
  }

  List<Submitter> people() {
    return List.copyOf(workers.keySet());
  }
}

package jury.testing;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import jury.config.Values;
import jury.contest.Contest;
import jury.intake.files.DiskFolder;
import jury.intake.files.ZipOpener;
import jury.intake.layout.Layout;
import jury.intake.layout.LayoutReader;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.text.Text;
import org.junit.jupiter.api.Assertions;

/** Applies a layout without grading. */
public final class Submitters {
  private Submitters() {}

  /** Who is in the folder subs, for the problems in cases. Semicolons part the patterns. */
  public static List<Submitter> in(Workspace work, String layouts) throws IOException {
    try (Contest contest = Contest.fromFolders(null, work.path("cases"), Values.NONE);
        ZipOpener zips = ZipOpener.forContest(null)) {
      PathIndex cases =
          new PathIndex(contest.loadProblems(Assertions::fail), List.of(), contest.languages());
      return new LayoutReader(
              new DiskFolder("subs", work.path("subs"), Set.of()), null, cases, zips)
          .read(Layout.parse(Text.split(layouts, ';')))
          .submitters();
    }
  }
}

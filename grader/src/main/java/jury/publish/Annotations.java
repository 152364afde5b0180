package jury.publish;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import jury.report.Regressions;
import jury.report.StoredReport;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/** GitHub's workflow commands that mark the file and line of work that was not accepted. */
public final class Annotations {
  private Annotations() {}

  private record Subject(@Nullable String contestant, @Nullable String problem) {}

  /**
   * Hands on one line for each.
   *
   * @param folder the path of the submissions in the repository, empty or ending in a slash
   * @param since an earlier report, to mark only what is worse than in it; null to mark all
   */
  public static void write(
      StoredReport report, String folder, @Nullable StoredReport since, Consumer<String> out)
      throws IOException {
    Set<Subject> worse =
        since == null
            ? null
            : Regressions.between(since, report).worse().stream()
                .map(fault -> new Subject(fault.contestant(), fault.problem()))
                .collect(toSet());
    Consumer<Diagnosis> mark =
        each -> {
          if (worse == null || worse.contains(new Subject(each.contestant(), each.problem()))) {
            out.accept(command(each, folder));
          }
        };
    Diagnosis.ofStrays(report.metadata()).forEach(mark);
    report.forEach(contestant -> Diagnosis.allOf(report.metadata(), contestant).forEach(mark));
  }

  private static String command(Diagnosis diagnosis, String folder) {
    StringBuilder command = new StringBuilder("::error ");
    SourceLine place = diagnosis.place();
    if (place != null) {
      String file = Text.escapeKeepingNameMarks(folder + place.path());
      command.append("file=").append(property(file)).append(',');
      if (place.line() != null) {
        command.append("line=").append(place.line()).append(',');
      }
    }
    return command + "title=" + property(diagnosis.title()) + "::" + data(diagnosis.text());
  }

  /** The text has no control character but LF. */
  private static String data(String text) {
    return text.replace("%", "%25").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}

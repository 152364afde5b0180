package jury.testing;

import java.nio.file.Path;
import java.util.List;

/** A small graded contest with a sample and secret cases of both problems, and hostile names. */
public final class Published {
  public static final String HOSTILE = "<img src=x onerror=window.ran=1><!--<script>|[a](b) \033";
  public static final String HOSTILE_OUTPUT = "</script><script>window.ran=1</script>\0";
  public static final String LONG_WAY =
      "8 FILL(1) POUR(1,2) FILL(1) POUR(1,2) DROP(2) POUR(1,2) FILL(1) POUR(1,2)";

  private Published() {}

  /** Leaves {@code report.json}: ann has 200, bob and 队伍一 150, the others 0. */
  public static Workspace contest(Path root) {
    Workspace work = new Workspace(root).withCases();
    work.write("cases/pots/secret/pots-002.in", "86 94 77\n");
    for (String team : List.of("ann", "bob", "队伍一")) {
      work.write(
          "subs/" + team + "/pots-001.out", team.equals("bob") ? LONG_WAY : Workspace.POTS_ANSWER);
      work.write("subs/" + team + "/pots-002.out", team.equals("队伍一") ? "0" : "impossible");
      work.write("subs/" + team + "/ttwo-001.out", "49");
    }
    work.write("subs/bob/pots-000.out", LONG_WAY);
    work.write("subs/=1+1/ttwo-001.out", "160000");
    work.write("subs/" + HOSTILE + "/ttwo-001.out", HOSTILE_OUTPUT);
    work.write("subs/" + HOSTILE + "/private-notes.txt", "");
    work.grade().exited(0);
    return work;
  }
}

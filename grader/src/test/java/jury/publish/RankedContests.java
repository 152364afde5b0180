package jury.publish;

import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;

/**
 * Small contests of saved outputs, one for each kind of standings, published to {@code site} with
 * private pages. Alma and Boris are juniors, and Carmen and Dmitri seniors.
 */
record RankedContests(Workspace work) {
  private static final String PEOPLE =
      "roster: roster.csv\npublic_columns: class\ndivisions: class\n";

  RankedContests {
    work.write(
        "roster.csv",
        """
        id,class,email
        Alma,junior,a@example.org
        Boris,Junior,b@example.org
        Carmen,senior,c@example.org
        Dmitri,senior,d@example.org
        """);
  }

  /** Alma and Boris have equal totals. Carmen loses 7 points on day 1, and Dmitri misses day 2. */
  void twoDays() {
    new Sums(work)
        .cases("cases", 2)
        .outputs("day1/Alma", "+ ")
        .outputs("day2/Alma", "++")
        .outputs("day1/Boris", "++")
        .outputs("day2/Boris", "+-")
        .outputs("day1/Carmen", "++")
        .outputs("day2/Carmen", "++")
        .outputs("day1/Dmitri", "-+");
    String problems =
        """
        problems:
          sum: {folder: cases, subtasks: {small: {points: 30, cases: 1}, large: {points: 70, cases: 2}}}
        """;
    work.write(
        "day1.yaml",
        "submissions: day1\nadjustments: [{contestant: Carmen, add: -7, why: Had a phone}]\n"
            + problems);
    work.write("day2.yaml", "submissions: day2\n" + problems);
    publish(
        """
        rounds: {day1: day1.yaml, day2: day2.yaml}
        tie_breaks: [day2]
        awards: {Gold: {top: 1}, Finalist: {score: 100}}
        """);
  }

  /** Carmen solves it first. Of the juniors Alma does, by seconds and at her second try. */
  void icpc() {
    new Sums(work)
        .cases("cases", 1)
        .outputs("subs/Alma/2026-03-01_10-03-41", "-")
        .outputs("subs/Alma/2026-03-01_10-30-10", "+")
        .outputs("subs/Boris/2026-03-01_10-30-50", "+")
        .outputs("subs/Carmen/2026-03-01_10-12-00", "+")
        .outputs("subs/Dmitri/2026-03-01_10-47-00", "-");
    publish(
        """
        submissions: subs
        layout: "{contestant}/{time}"
        start: 2026-03-01 10:00
        ranking: icpc
        problems: {sum: {folder: cases}}
        """);
  }

  /** Dmitri has the least value, but is disqualified. Doubles cannot tell the juniors apart. */
  void optimization() {
    Needs.sandbox("python3");
    new Sums(work).cases("cases", 1);
    work.write("value.py", "import sys\nprint(open(sys.argv[3]).read().strip())\n");
    work.write("subs/Alma/1.out", "20000000000000001");
    work.write("subs/Boris/1.out", "20000000000000000");
    work.write("subs/Carmen/1.out", "10000000000000000");
    work.write("subs/Dmitri/1.out", "7654321");
    publish(
        """
        submissions: subs
        adjustments: [{contestant: Dmitri, disqualified: true, why: Had a phone}]
        problems:
          tour: {folder: cases, checker: {source: value.py, protocol: cms}, objective: minimize}
        """);
  }

  /** The path of a private page. */
  String pageOf(String contestant) {
    return work.read("report.pages.csv")
        .lines()
        .filter(line -> line.startsWith(contestant + ","))
        .map(line -> "site/" + Text.split(line, ',').get(1))
        .findFirst()
        .orElseThrow();
  }

  private void publish(String keys) {
    work.write("jury.yaml", PEOPLE + keys);
    new Sums(work).grade().exited(0);
    work.jury("publish", "@report.json", "--out", "@site", "--each").exited(0);
  }
}

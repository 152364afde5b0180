package jury.publish;

import java.util.List;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;

/** A graded class with a roster, in which {@code s1} fails the sample and a secret case. */
record SchoolClass(Workspace work) {
  static final String SECRET_ANSWER = "987654";

  /** By room, whose numbers have one digit or two, and then by name. */
  static final List<String> BY_ROOM =
      List.of("Jean-Luc Roy", "Mary Hill", "کریمی", "Ann Lee", "Omar Young", "山田　太郎");

  SchoolClass {
    work.write(
        "roster.csv",
        """
        id,name,school,room
        s1,Ann Lee,St Mary's,10
        s2,Mary Hill,North,9
        s3,Jean-Luc Roy,St Mary's,9
        s4,山田　太郎,North,10
        s5,کریمی,North,9
        s6,Omar Young,North,10
        """);
    work.write("cases/sample/1.in", "1 2\n");
    work.write("cases/sample/1.ans", "3\n");
    work.write("cases/secret/2.in", "987650 4\n");
    work.write("cases/secret/2.ans", SECRET_ANSWER + "\n");
    work.write("subs/s1/1.out", "<b>]\n");
    work.write("subs/s1/2.out", "5\n");
    work.write("subs/s2/2.out", SECRET_ANSWER + "\n");
    work.write("subs/s3/2.out", "5\n");
    work.write(
        "jury.yaml",
        """
        submissions: subs
        roster: roster.csv
        public_columns: school
        problems: {sum: {folder: cases}}
        """);
    new Sums(work).grade().exited(0);
  }

  /** The path or the address of a private page, as the index has it. */
  String pageOf(String id) {
    return work.read("report.pages.csv")
        .lines()
        .filter(line -> line.startsWith(id + ","))
        .map(line -> Text.split(line, ',').get(1))
        .findFirst()
        .orElseThrow();
  }
}

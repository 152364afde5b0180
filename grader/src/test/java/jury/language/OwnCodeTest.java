package jury.language;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.result.SourceRecord;
import jury.result.WarningRecord;
import jury.text.Content;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnCodeTest {
  private static final Languages LANGUAGES = new Languages(List.of());

  @Test
  void linesAreTheSameHoweverTheFileWasSavedAndTheDigestIsOfItsBytes() {
    for (byte[] file :
        List.of(
            bytes("a\n\nb\n"),
            bytes("a\r\n\r\nb\r\n"),
            bytes("a\r\rb\r"),
            bytes("\uFEFFa\n\nb\n"),
            "a\r\n\r\nb\r\n".getBytes(UTF_16))) {
      assertThat(sources("a.c", Map.of("a.c", file)))
          .containsExactly(
              new SourceRecord("a.c", null, Content.of(file).digest(), "a\n\nb\n", null));
    }
    byte[] gbk = "//求和\r\nint a;".getBytes(Charset.forName("GBK"));
    assertThat(sources("a.c", Map.of("a.c", gbk)).get(0).text()).matches("//.+\nint a;");
  }

  @Test
  void theFilesShareOneBoundAndTheMainOneComesFirst() {
    String lines = "1234567\n".repeat(5000);
    assertThat(
            sources("z.c", Map.of("a.h", bytes(lines), "data", new byte[3], "z.c", bytes(lines))))
        .extracting(SourceRecord::name, SourceRecord::text, SourceRecord::cut)
        .containsExactly(
            tuple("z.c", lines, null),
            tuple("a.h", lines.substring(0, (64 << 10) - lines.length()), true),
            tuple("data", null, null));
  }

  @Test
  void aGradersFilesAreLeftOutAndARenamedFileHasBothNames() {
    byte[] own = bytes("def f(): pass");
    Program handedIn = program("mine.py", Map.of("mine.py", own, "grader.py", bytes("stub")));
    Program built =
        program("grader.py", Map.of("solution.py", own, "grader.py", bytes("import solution")));
    assertThat(new OwnCode(handedIn, built).sources())
        .extracting(SourceRecord::name, SourceRecord::builtAs)
        .containsExactly(tuple("mine.py", "solution.py"));
    assertThat(sources("sum.java", Map.of("sum.java", bytes("public class Main {}"))))
        .extracting(SourceRecord::builtAs)
        .containsExactly("Main.java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ./a.c | no return statement in function returning non-void
          true  | a.c   | ‘n’ is used uninitialized
          false | ./grader.c | ‘n’ is used uninitialized
          false | /usr/include/a.c | ‘n’ is used uninitialized
          false | ./a.c | unused variable ‘n’
          true  | ./a.c | format ‘%d’ expects argument of type ‘int*’, but argument 2 has type ‘int’
          true  | ./a.c | format ‘%d’ expects argument of type ‘int’, but argument 2 has type ‘ll’ {aka ‘long long int’}
          false | ./a.c | format ‘%d’ expects argument of type ‘int’, but argument 2 has type ‘size_t’ {aka ‘long unsigned int’}
          false | ./a.c | format ‘%lld’ expects argument of type ‘long long int’, but argument 2 has type ‘long int’
          false | ./a.c | format ‘%ld’ expects argument of type ‘long int’, but argument 2 has type ‘long long int’
          false | ./a.c | format ‘%s’ expects argument of type ‘char*’, but argument 2 has type ‘char (*)[9]’
          """)
  void onlyWarningsOfUndefinedBehaviourInOwnFilesAreKept(boolean kept, String file, String words) {
    String said = file + ":3:1: warning: " + words + " [-Wsome]\n";
    assertThat(Warnings.in(said + said, Map.of("a.c", "a.c"), "")).hasSize(kept ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | int m, n, k; if (m == 3) cout << n;
          true  | int n; min = 1; if (m && n == 1 && m == n) m++;
          false | int n; if (found) n = 1;
          false | int n; if (more) cin >> n;
          false | int n; if (more) scanf("%d", &n);
          false | int n; if (more) read(m, n);
          false | Point n; if (found) n.x = 1;
          """)
  void aDoubtCountsOnlyIfNothingSetsTheVariable(boolean kept, String code) {
    String said = "./a.c:1:1: warning: ‘n’ may be used uninitialized [-Wsome]\n";
    assertThat(Warnings.in(said, Map.of("a.c", "a.c"), code)).hasSize(kept ? 1 : 0);
  }

  @Test
  void theSurestFiveWarningsAreKept() {
    StringBuilder said = new StringBuilder();
    for (int line = 1; line < 9; line++) {
      said.append("./a.c:" + line + ":1: warning: ‘n’ may be used uninitialized [-Wsome]\n");
    }
    said.append("./a.c:9:1: warning: ‘n’ is used uninitialized [-Wsome]\n");
    assertThat(Warnings.in(said.toString(), Map.of("a.c", "a.c"), ""))
        .extracting(WarningRecord::line)
        .containsExactly(9, 1, 2, 3, 4);
  }

  private static List<SourceRecord> sources(String entry, Map<String, byte[]> files) {
    Program program = program(entry, files);
    return new OwnCode(program, program).sources();
  }

  private static Program program(String entry, Map<String, byte[]> files) {
    return new Program(LANGUAGES.of(entry), "", new TreeMap<>(files), entry, List.of(entry), null);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}

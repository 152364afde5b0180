package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import jury.builtin.ttwo.Ttwo;
import jury.testing.Needs;
import jury.testing.Report;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs as contestants really write them are accepted unedited. */
class HabitsTest {
  private static final Charset GBK = Charset.forName("GBK");

  private final Workspace work;

  HabitsTest(@TempDir Path root) {
    work = new Workspace(root).withOneCase();
  }

  @Test
  void cAndCpp() {
    Needs.sandbox("g++");
    work.write(
        "cases/ttwo/ttwo-001.in", "\r\n" + new Ttwo().sample().input().replace("\n", " \r\n"));
    c(
        "canonical-input",
        "main() { int n = 0; while (getchar() != EOF) n++; printf(\"%d\", n - 61); }");
    c(
        "files-and-chatter",
        "main() { puts(\"debug\"); if (fgetc(fopen(\"ttwo.in\", \"r\")) == '*') fputs(\"49\", fopen(\"ttwo.out\", \"w\")); }");
    c("unused-file", "main() { fopen(\"ttwo.out\", \"w\"); puts(\"49\"); }");
    c("void-main", "void main() { printf(\"49\\n\"); return; }");
    c(
        "online-judge",
        "main() {\n#ifdef ONLINE_JUDGE\nchar c = -1; printf(\"%d\", 50 + c);\n#endif\n}");
    c("pause", "main() { puts(\"49\"); system(\"pause\"); }");
    c(
        "recursion",
        "int f(int n) { volatile char pad[100] = {0}; return n ? f(n - 1) + pad[0] : 49; } main() { printf(\"%d\", f(500000)); }");
    work.write(
        "subs/gbk/TTWO.CPP",
        "// 两只牛\r\n#include <cstdio>\r\nint main() { puts(\"49\"); }".getBytes(GBK));
    work.write("subs/utf-16/ttwo.c", "main() { puts(\"49\"); }".getBytes(StandardCharsets.UTF_16));
    work.write("subs/-odd @name/ttwo/-o $(x).c", "main() { puts(\"49\"); }");
    work.write("subs/header/ttwo.c", "#include \"answer.h\"\nmain() { puts(ANSWER); }");
    work.write("subs/header/answer.h", "#define ANSWER \"49\"");
    work.write(
        "subs/parts/ttwo/a.c",
        "#include \"pasted.c\"\nmain() { printf(\"%d\", linked() + pasted()); }");
    work.write("subs/parts/ttwo/b.c", "/* main() is elsewhere */ linked() { return 40; }");
    work.write("subs/parts/ttwo/pasted.c", "pasted() { return 9; }");
    assertAllAccepted();
  }

  @Test
  void java() {
    Needs.sandbox("javac");
    String main = "public static void main(String[] a) { System.out.print(49); }";
    work.write(
        "subs/renamed/ttwo.java",
        ("package a.b;\r\n// 两只牛 public class No\r\npublic final class Chase { public class Inner {} "
                + main
                + " }")
            .getBytes(GBK));
    work.write(
        "subs/second-class/ttwo.java",
        "\uFEFFclass A { long big = 1L << 40; } class B { " + main + " }");
    work.write(
        "subs/big-array/ttwo.java",
        "class A { static byte[] big = new byte[200 << 20]; " + main + " }");
    work.write(
        "subs/parts/ttwo/Main.java",
        "public class Main { public static void main(String[] a) { System.out.print(Helper.answer()); } }");
    work.write(
        "subs/parts/ttwo/Helper.java",
        "class Helper { static int answer() { return 49; } public static void main(String[] a) {} }");
    assertAllAccepted();
  }

  @Test
  void pythonAndPascal() {
    Needs.sandbox("python3", "fpc");
    work.write("subs/gbk/ttwo.py", "# 两只牛\r\nprint(49)\r\nexit()".getBytes(GBK));
    work.write("subs/declared/ttwo.py", "# coding: gbk\nprint(46 + len('两只牛'))".getBytes(GBK));
    work.write("subs/device/ttwo.py", "print(len(open('/dev/stdin').read()) - 61)");
    work.write(
        "subs/thread/ttwo.py",
        "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=print, args=[49]).start()");
    work.write("subs/module/ttwo.py", "import helper\nprint(helper.ANSWER)");
    work.write("subs/module/helper.py", "ANSWER = 49");
    work.write(
        "subs/pascal/ttwo.pas",
        "{ 两只牛 }\r\nprogram ttwo; begin assign(output, 'ttwo.out'); rewrite(output); writeln(49); close(output) end."
            .getBytes(GBK));
    assertAllAccepted();
  }

  private void c(String team, String code) {
    work.write("subs/" + team + "/ttwo.c", "#include <stdio.h>\n" + code);
  }

  private void assertAllAccepted() {
    work.grade().exited(0);
    Report report = work.report();
    assertThat(report.names()).containsExactlyInAnyOrder(work.path("subs").toFile().list());
    for (String name : report.names()) {
      assertThat(report.verdict(name, ""))
          .as("%s: %s", name, report.contestant(name))
          .isEqualTo("AC");
      assertThat(report.ignored(name)).isEmpty();
    }
  }
}

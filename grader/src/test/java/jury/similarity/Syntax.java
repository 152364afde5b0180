package jury.similarity;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Writes a program in one language from an outline, whose lines are {@code function NAME}, {@code
 * var NAME VALUE}, {@code set NAME VALUE}, {@code if TEST}, {@code while TEST}, {@code return
 * VALUE}, {@code note TEXT} and {@code end}. Each function takes n, and the start calls ANSWER.
 */
record Syntax(String language, String file, String function, String variable, String style) {
  private static final String C_FILE =
      "#include <stdio.h>\n%sint main() { long n; scanf(\"%%ld\", &n); printf(\"%%ld\", ANSWER(n)); }";
  private static final String PYTHON_FILE = "%sprint(ANSWER(int(input())))";

  static final List<Syntax> ALL =
      List.of(
          new Syntax("c", C_FILE, "long %s(long n) {", "long %s = %s;", "c"),
          new Syntax("cpp", C_FILE, "auto %s(long n) -> long {", "auto %s = %s;", "c"),
          new Syntax(
              "java",
              "class Main {\n%spublic static void main(String[] a) { System.out.println(ANSWER(new java.util.Scanner(System.in).nextLong())); } }",
              "static long %s(long n) {",
              "long %s = %s;",
              "c"),
          new Syntax(
              "csharp",
              "using System;\nclass P {\n%sstatic void Main() { Console.WriteLine(ANSWER(long.Parse(Console.ReadLine()))); } }",
              "static long %s(long n) {",
              "long %s = %s;",
              "c"),
          new Syntax(
              "javascript",
              "%sconsole.log(ANSWER(+require('fs').readFileSync(0)))",
              "function %s(n) {",
              "let %s = %s",
              "lines"),
          new Syntax(
              "kotlin",
              "%sfun main() { println(ANSWER(readln().toInt())) }",
              "fun %s(n: Int): Int {",
              "var %s = %s",
              "lines"),
          new Syntax(
              "go",
              "package main\nimport \"fmt\"\n%sfunc main() { var n int; fmt.Scan(&n); fmt.Println(ANSWER(n)) }",
              "func %s(n int) int {",
              "%s := %s",
              "go"),
          new Syntax(
              "rust",
              "%sfn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s); println!(\"{}\", ANSWER(s.trim().parse().unwrap())); }",
              "fn %s(n: i64) -> i64 {",
              "let mut %s: i64 = %s;",
              "rust"),
          new Syntax("python3", PYTHON_FILE, "def %s(n):", "%s = %s", "python"),
          new Syntax("pypy3", PYTHON_FILE, "def %s(n: int) -> int:", "%s = %s", "python"),
          new Syntax(
              "pascal",
              "program P; var n: int64;\n%sBEGIN ReadLn(n); WriteLn(ANSWER(n)) END.",
              "FUNCTION %s(n: int64): int64; BEGIN",
              "%s := %s;",
              "pascal"));

  String write(List<String> outline, String indent) {
    StringBuilder text = new StringBuilder();
    Deque<String> open = new ArrayDeque<>();
    for (String line : outline) {
      String[] words = line.split(" ", 2);
      String rest = words[words.length - 1];
      text.append(indent.repeat(open.size())).append(line(words[0], rest)).append('\n');
      switch (words[0]) {
        case "function", "if", "while" -> open.push(line);
        case "end" -> open.pop();
        default -> {}
      }
    }
    return file.formatted(text);
  }

  private String line(String word, String rest) {
    Object[] nameAndValue = rest.split(" ", 2);
    if (word.equals("function") || word.equals("var")) {
      return (word.equals("var") ? variable : function).formatted(nameAndValue);
    }
    if (style.equals("pascal")) {
      return switch (word) {
        case "if" -> "If " + rest.replace("==", "=") + " Then Begin";
        case "while" -> "While " + rest.replace("==", "=") + " Do Begin";
        case "set" -> "%s := %s;".formatted(nameAndValue);
        case "return" -> "Exit(" + rest + ");";
        case "note" -> "{ " + rest + " }";
        default -> "End;";
      };
    }
    boolean python = style.equals("python");
    String end = style.equals("c") || style.equals("rust") ? ";" : "";
    String test = style.equals("c") || style.equals("lines") ? " (" + rest + ")" : " " + rest;
    String opening = python ? ":" : " {";
    return switch (word) {
      case "if" -> "if" + test + opening;
      case "while" -> (style.equals("go") ? "for" : "while") + test + opening;
      case "set" -> "%s = %s".formatted(nameAndValue) + end;
      case "return" -> "return " + rest + end;
      case "note" -> (python ? "# " : "// ") + rest;
      default -> python ? "" : "}";
    };
  }

  @Override
  public String toString() {
    return language;
  }
}

package jury.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import jury.similarity.ComparedProgram.Origin;
import org.junit.jupiter.api.Test;

/** Which differences between two texts reach their features. */
class NormalFormTest {
  @Test
  void rewritesAndAwkwardLiteralsChangeNothing() {
    same("cpp", "for (int i = 0; i < n; i++) f(i);", "long i = 0; while (n > i) { f(i); i += 1; }");
    same("cpp", "if (a[i] == 0 && b) f(x + 1);", "if (b and (0 == a[i])) { f(1 + x); }");
    same("cpp", "for (;a;) if (b) f(); else g(1);", "while (a) { if (b) { f(); } else { g(1); } }");
    same(
        "cpp",
        "for (int i = 0; i < 9; i++) f(i);",
        "#define R(v, n) for (int v = 0; v < n; ++v)\nR(k, 9) f(k);");
    same("cpp", "x *= a + b; f(x);", "x = x * (a + b); f(x);");
    same("cpp", "if (a) f(); else if (b) g(1);", "if (a) f(); else { if (b) g(1); }");
    same("cpp", "vector<int> v(n); f(v);", "typedef vector<int> V; V w(n); f(w);");
    same("cpp", "f(1000, \"\"); g(2);", "f(1'000LL, R\"x(\")\n/*)x\"); g(2);");
    same("cpp", "f(x);", "#if 0\ng(1);\n#endif\nx; (void) x; x += 0; if (false) { g(2); } f(x);");
    same("cpp", "f(x);", "for (int j = 0; j < 3; j++) { t += j; } f(x);");
    same("rust", "f(\"\", 'a'); g(1);", "f(r#\"\"//\"#, '\"'); /* /* */ h(); */ g(1);");
    same("python3", "if a:\n  f('')\ng(1)", "\uFEFFif a: f('''\n#''')\r\npass\r\ng(\n  1)");
    same("pascal", "if a then f('') else g(1);", "IF a THEN BEGIN f('\\'); END ELSE (* x *) G(1);");
  }

  @Test
  void paddingChangesNothing() {
    String plain = "int main() { f(x); g(y, 2); }";
    for (String padding :
        List.of(
            "x++; x--;",
            "y -= 7; y += 7;",
            "if (1 > 2) h();",
            "if (x != x) return 0;",
            "int k = 4; if (k < 0) h();",
            "int t[3]; t[0] = x;",
            "vector<int> v; v.push_back(y);",
            "for (int y = 0; y < 2; y++) { int x = y; }",
            "f(x);")) {
      same("cpp", plain, plain.replace("g(", padding + " g("));
    }
    same("cpp", plain, "int main() { if (true) { f(x); } do { g(y, 2); } while (0); }");
    same(
        "cpp",
        "int main() { return f(a * 2); }",
        "int main() { int t = a * 2, r = f(t); return r; }");
    same("python3", "print(f(a * 2))", "t = a * 2\nprint(f(t))\nif 2 > 3:\n  g()");
    same("java", "out.println(max(a, b));", "System.out.println(Math.max(a, b));");
  }

  @Test
  void aTestMayBeNegatedOrSplit() {
    same("cpp", "if (a < b) f();", "if (!(a >= b)) f();");
    same("cpp", "if (a == 1 || b) f();", "if (!(a != 1 && !b)) f();");
    same("cpp", "if (!a[i]) f(1);", "if (false == a[i]) f(true);");
    same("cpp", "if (a && b) f();", "if (a) { if (b) f(); }");
    same("cpp", "if (a) return 1; else return f();", "if (a) return 1; return f();");
  }

  @Test
  void onlyPaddingIsRemoved() {
    differ("x += 2; x--; f(x);", "f(x);");
    differ("x++; y--; f(x, y);", "f(x, y);");
    differ("if (x < 0) h();", "");
    differ("if (1 < 2) h();", "");
    differ("int t = a * 2; f(t); g(t);", "f(a * 2); g(t);");
    differ("t[0] = x; f(t);", "f(t);");
    differ("t[n++] = x; f(n);", "f(n);");
    differ("int x = 1; { x = 2; } f(x);", "int x = 1; f(x);");
  }

  @Test
  void itIsOfNoAccountWhetherTwoVariablesShareTheirName() {
    String twoLoops =
        "int main() { for (int i = 0; i < n; i++) f(i); for (int %1$s = 1; %1$s < n; %1$s++) g(%1$s); }";
    same("cpp", twoLoops.formatted("i"), twoLoops.formatted("j"));
    String shadow = "fn main() { let n = f(); g(n); let %1$s = n + 1; g(%1$s, %1$s); }";
    same("rust", shadow.formatted("n"), shadow.formatted("m"));
  }

  @Test
  void theStartIsFoundUnderAnAnnotationAndReachesAFunctionWhoseValueIsUnused() {
    String text =
        "class A { @SuppressWarnings(\"all\") static void main(String[] a) { int r = f(); } int f() { return g(1); } }";
    assertThat(Features.of(program("java", text)).unreached()).isEmpty();
    assertThat(features("java", text)).isNotEqualTo(features("java", text.replace("g(1)", "2")));
  }

  @Test
  void aValueThatOnlyAStringUsesIsWorkingCode() {
    works("python3", "s = a * 77\nprint(f'{s:.2f} {b}')");
    works("javascript", "const s = a * 77; console.log(`${s + 1}`);");
    works("kotlin", "fun main() { val s = a * 77; println(\"is $s\") }");
    works("csharp", "class A { void Main() { int s = a * 77; Write($\"{s}\"); } }");
    works("rust", "fn main() { let s = a * 77; println!(\"{s}\"); }");
    same("python3", "print(f'{a} {b}')", "print(f'got {x}, {y}')");
    same("python3", "print('{s}')", "s = a * 2\nprint('{s}')");
  }

  @Test
  void aChangeThroughAnAliasOrOfAFieldIsWorkingCode() {
    works("cpp", "int main() { for (auto& x : a) x *= 77; f(a); }");
    works("cpp", "int main() { int& x = a[i]; x = 77; f(a); }");
    works("python3", "row = a[i]\nrow[0] = 77\nf(a)");
    works("python3", "for row in a:\n  row.append(77)\nf(a)");
    works("java", "void main() { List<Long> row = a.get(i); row.add(77); f(a); }");
    works("java", "void main(int x) { if (x < this.x) f(77); }");
    works("javascript", "function main(x) { if (this.x != x) f(77); }");
    works("kotlin", "class A(n: Int) { var s = 0; fun f() { s += 77 } }\ng(A(1).f(), a.s)");
    works("cpp", "namespace n { int s; void f() { s += 77; } } int main() { n::f(); g(n::s); }");
  }

  @Test
  void theIdiomsOfEachLanguageAreWorkingCode() {
    works("csharp", "namespace N { class A { [STAThread] static void Main() { f(77); } } }");
    works("csharp", "namespace N { class A {\n#region Start\nvoid Main() { f(77); } } }");
    works("csharp", "class A { void Main() { using var r = new R(77); f(r, r); } }");
    works("csharp", "class A { void Main() {} public override int GetHashCode() { return 77; } }");
    works("java", "void main() { outer: for (int i = 0; i < 77; i++) { f(i); } }");
    works("java", "void main() { switch (k) { case 1: for (; i < 77; i++) f(i); } }");
    works("rust", "fn main() { let a = vec![0; n + 77]; f(a, a); }");
    works("rust", "impl Add for P { fn add(self) -> P { f(77) } } fn main() { g(a + b); }");
    works("rust", "fn f() -> A { [77, 1] } fn main() { f(); }");
    works("kotlin", "fun main() { var b = 0; b = a.maxOf { it * 77 }; f(b, b) }");
    works("cpp", "int main() { F f; f = [&](int x) { return g(77); }; h(f, f); }");
    works("javascript", "function main() { let f; f = x => x * 77; h(f, f); }");
    works("go", "func main() {\nunused := 1\n*p = 77\n}");
  }

  @Test
  void aFunctionOfOneExpressionMayBeMovedOrUnused() {
    Map.of(
            "kotlin", List.of("fun f(a: Int) = a * 2\n", "fun g(a: Int): Int = 77 - a\n"),
            "csharp", List.of("int f(int a) => a * 2;", "int g(int a) => 77 - a;"),
            "javascript", List.of("const f = (a, b) => a * b;", "const g = a => 77 - a;"))
        .forEach(
            (language, functions) -> {
              String f = functions.get(0);
              String g = functions.get(1);
              same(language, f + g + "h(f(1), g(2));", g + f + "h(f(1), g(2));");
              assertThat(reached(language, f + g + "h(f(1));"))
                  .isEqualTo(reached(language, f + "h(f(1));"));
            });
  }

  @Test
  void aFunctionIsUnusedWhateverStandsBeforeItsName() {
    Map.of(
            "Node* f(Node* p) { return g(p); }", "cpp",
            "void Tree::f() { g(); }", "cpp",
            "Map.Entry<Long, Long> f() { return g(); }", "java",
            "fun List<Int>.f() { g() }\n", "kotlin",
            "data class P(val x: Int) { fun f() { g() } }\n", "kotlin")
        .forEach(
            (unused, language) ->
                assertThat(reached(language, unused + "h(1);"))
                    .as(unused)
                    .isEqualTo(reached(language, "h(1);")));
    works("cpp", "Node* Tree::f() { return g(77); } int main() { t.f(); }");
  }

  /** Asserts that the start reaches the statement with the number 77. */
  private static void works(String language, String text) {
    assertThat(NormalForm.of(program(language, text)))
        .as(text)
        .anyMatch(step -> step.reached() && step.tokens().stream().anyMatch(each -> each.is("77")));
  }

  private static int[] reached(String language, String text) {
    return Features.of(program(language, text)).reached();
  }

  private static void same(String language, String first, String second) {
    assertThat(features(language, second)).as(second).isEqualTo(features(language, first));
  }

  private static void differ(String first, String second) {
    String start = "int main() { %s }";
    assertThat(features("cpp", start.formatted(second)))
        .as(first)
        .isNotEqualTo(features("cpp", start.formatted(first)));
  }

  private static int[] features(String language, String text) {
    return Features.of(program(language, text)).all().toArray();
  }

  private static ComparedProgram program(String language, String text) {
    return new ComparedProgram("", "p", language, Origin.CONTESTANT, List.of(text));
  }
}

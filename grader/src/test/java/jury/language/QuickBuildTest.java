package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jury.problem.Limits;
import jury.sandbox.HostTools;
import jury.settings.Settings;
import jury.storage.CacheDirectory;
import jury.storage.PreparedFileStore;
import jury.testing.Needs;
import jury.testing.Workspace;
import jury.text.Content;
import jury.timing.FairTiming;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes builds cheaper changes no outcome. Each has the plain way as its twin. */
class QuickBuildTest {
  private static final Languages BUILT_IN = new Languages(List.of());
  private static final String PLAIN_C =
      "c: {compile: '{tool} -O2 -pipe -static -w -o {out}/main -x c {sources}', standard: []}";

  private final Workspace work;

  QuickBuildTest(@TempDir Path root) {
    Needs.sandbox("g++");
    work = new Workspace(root);
  }

  @Test
  void aNarrowedConstantIsAnErrorAndAWarningIsNeitherThatNorShown() {
    String warned = "int f(long n) { int a[] = {n}; char c = 999; }\n";
    assertThat(build(BUILT_IN, "a.cpp", warned + "int main() {}")).isInstanceOf(Build.Ready.class);
    assertThat(build(BUILT_IN, "a.cpp", warned + "int b[] = {0.-1}; int main() {}"))
        .isInstanceOfSatisfying(
            Build.Refused.class,
            refused ->
                assertThat(refused.message())
                    .contains("error: narrowing")
                    .doesNotContain("warning", "999"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          none | int main() { int a = 1 return a; }
          none | int a int main() {}
          none | int main() {
          none | int main() { @ }
          none | int main() { return i; }
          none | int main() { int a = ; }
          none | int main() { int a[2; }
          none | int f(int, int); int main() { f(1,); }
          none | int main() { int .a; }
          none | using namesapce std; int main() {}
          none | f int main() {}
          none | #incluse <cstdio>
          none | #include <bits/std++.h>
          17   | template <class T> struct A { A<T>(T x) {} }; int main() {}
          17   | int main() { int a, requires = 1; a = requires; }
          17   | struct concept {}; int main() { concept a; }
          17   | struct P { int x = 0, y = 0; P() = default; }; int main() { P p{1, 2}; }
          17   | #if __cplusplus > 201703 ~ int a int b; ~ #endif ~ int main() {}
          17   | #if __cpp_concepts ~ @ ~ #endif ~ int main() {}
          """)
  void standardsAreSkippedOnlyIfNoneTakesTheProgram(String expected, String lines) {
    String source = lines.replace(" ~ ", "\n");
    Build build = build(BUILT_IN, "a.cpp", source);
    if (build instanceof Build.Ready ready) {
      assertThat(ready.standard()).isEqualTo(expected);
      return;
    }
    assertThat(expected).isEqualTo("none");
    assertThat(holdsInEveryStandard(((Build.Refused) build).message(), source)).isTrue();
    String file = work.write("a.cpp", source).toString();
    for (String standard : BUILT_IN.of("a.cpp").standards()) {
      List<String> check = List.of("g++", "-std=gnu++" + standard, "-fsyntax-only", file);
      assertThat(new HostTools(System.getenv()).call(check).succeeded()).isFalse();
    }
  }

  /** In C++20 {@code <memory>} brings {@code <unistd.h>}, which has a function {@code link}. */
  @Test
  void aClassThatTheLibraryHidesIsNoErrorOfSyntax() {
    String source = "#include <memory>\nstruct link {};\nint main() { link a; }";
    assertThat(build(BUILT_IN, "a.cpp", source)).isInstanceOf(Build.Ready.class);
  }

  @Test
  void anErrorOfSyntaxIsFoundByOneCallOfTheCompiler() {
    work.script(
        "tools/bin/compiler",
        """
        #!/bin/sh
        case "$*" in --version | *gnu++20*a.cpp*) exec g++ "$@"; esac
        kill -KILL $$
        """);
    Languages once = changed("cpp: {tool: " + work.path("tools/bin/compiler") + "}");
    assertThat(message(once, "a.cpp", "int main() { return 0 }")).contains("a.cpp:1:22: error");
  }

  @ParameterizedTest
  @ValueSource(strings = {"int main() { return 0 }", "int main() { std::max(1, 2L); }"})
  void thePrecompiledHeaderChangesNoMessage(String code) {
    String source = "#include <bits/stdc++.h>\n" + code;
    // The comment keeps the cache from answering one build with the other.
    assertThat(message(changed("cpp: {standard: 20}"), "a.cpp", source))
        .isEqualTo(message(changed("cpp: {standard: 20, shortcut: }"), "a.cpp", source + "\n//"));
  }

  @Test
  void aFasterLinkerIsUsedWhereItMakesNoDifference() {
    Needs.tools("ld.gold");
    Language c = BUILT_IN.of("a.c");
    assertThat(Toolchain.of(c, new HostTools(System.getenv())).identity())
        .containsPattern("lld|gold");
    Build.Ready small = (Build.Ready) build(BUILT_IN, "a.c", "int main() {}");
    assertThat(new String(small.files.get("main").bytes(), ISO_8859_1))
        .containsPattern("Linker: .*LLD|gold \\d");

    String unlinkable = "int f(); int main() { return f(); }";
    assertThat(message(BUILT_IN, "a.c", unlinkable))
        .contains("undefined reference to `f'")
        .isEqualTo(message(changed(PLAIN_C), "a.c", unlinkable));

    String array = "char a[%dL << 20]; int main(int n) { return a[n]; }";
    String atLimit = array.formatted(Limits.DEFAULT.memoryMiB() - 1);
    assertThat(((Build.Ready) build(BUILT_IN, "a.c", atLimit)).loadedBytes())
        .isEqualTo(((Build.Ready) build(changed(PLAIN_C), "a.c", atLimit)).loadedBytes());
    assertThat(build(BUILT_IN, "a.c", array.formatted(9000))).isEqualTo(new Build.Oversized());
  }

  @ParameterizedTest
  @ValueSource(strings = {"print(1", "if 1:\npass", "x = 1 is 1\nreturn", "x = '\0'", "é = = 1"})
  void pythonIsRefusedInTheWordsOfPyCompile(String source) {
    Needs.tools("python3");
    Languages plain = changed("python3: {compile: '{tool} -I -m py_compile {entry}'}");
    assertThat(message(BUILT_IN, "a.py", source)).isEqualTo(message(plain, "a.py", source));
  }

  /** Go's library has packages such as {@code container/heap.a}. */
  @Test
  void preparedFilesMayLieInFoldersAndAreCheckedThere() throws IOException {
    try (CacheDirectory space = CacheDirectory.open(work.path("own"), 1 << 20).orElseThrow();
        PreparedFileStore store = new PreparedFileStore(() -> Optional.of(space))) {
      Path folder = store.put("library", Map.of("a/b/c.a", Content.of("whole")));
      assertThat(store.find("library")).contains(folder);
      Files.writeString(folder.resolve("a/b/c.a"), "wrong");
      assertThat(store.find("library")).isEmpty();
    }
  }

  private static boolean holdsInEveryStandard(String message, String source) {
    return CompileErrors.holdsInEveryStandard(message, program(BUILT_IN, "a.cpp", source));
  }

  private String message(Languages languages, String name, String source) {
    return ((Build.Refused) build(languages, name, source)).message();
  }

  /** A machine knows one toolchain for each language. */
  private Build build(Languages languages, String name, String source) {
    try (Machine own = newMachine()) {
      return own.build(program(languages, name, source), List.of(), Limits.DEFAULT);
    }
  }

  private Machine newMachine() {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.put("XDG_CACHE_HOME", work.cache().toString());
    return new Machine(
        new Machine.Options(true, 4L << 30, false, FairTiming.Goal.TIMES, environment, List::of));
  }

  private static Program program(Languages languages, String name, String source) {
    return Program.of(languages.of(name), name, source.getBytes(UTF_8));
  }

  private static Languages changed(String entries) {
    return new Languages(
        List.of(new Languages.Changes(Settings.parse("languages.yaml", entries), Path.of(""))));
  }
}

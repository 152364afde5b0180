package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceleratorTest {
  private static final String ADD =
      "int main() { long a, b; std::cin >> a >> b; std::cout << a + b; }";
  private static final String HEADER = "#include <bits/stdc++.h>\n";

  private final Workspace work;
  private final Sums sums;

  AcceleratorTest(@TempDir Path root) {
    Needs.sandbox("g++");
    work = new Workspace(root).withOwnCache();
    sums = new Sums(work).cases("cases/sum", 1).contestFile();
  }

  @Test
  void thePrecompiledHeaderChangesNoProgramsMeaningAndIsMadeAgainIfDamaged() throws IOException {
    useSmallHeader("");
    work.write("subs/plain/sum.cpp", "// mine\n" + HEADER + HEADER + ADD);
    work.write(
        "subs/macro/sum.cpp",
        "#define _GLIBCXX_DEBUG\n"
            + HEADER
            + "int main() { std::vector<int> v(1); std::cout << 2 + 0 * v[1]; }");
    work.write(
        "subs/pragma/sum.cpp",
        "#pragma pack(1)\n"
            + HEADER
            + "int main() { std::cout << sizeof(std::pair<char, int>) - 3; }");
    work.write("subs/own/sum.cpp", HEADER + "int std; int main() { printf(\"2\"); }");
    work.write("subs/own/bits/stdc++.h", "#include <stdio.h>\n");
    Map<String, String> outcomes = sums.outcomes("--languages", "@languages.yaml", "--jobs", "1");
    assertThat(outcomes)
        .containsAllEntriesOf(Map.of("plain", "100 AC", "macro", "0 RTE", "pragma", "100 AC"));

    Path header = precompiled();
    long whole = Files.size(header);
    Files.write(header, new byte[0]);
    work.write("subs/plain/sum.cpp", HEADER + ADD);
    assertThat(sums.outcomes("--languages", "@languages.yaml")).isEqualTo(outcomes);
    assertThat(Files.size(precompiled())).isGreaterThan(whole / 2);
  }

  /**
   * The compiler here is a script that runs each contestant's own text, as a subverted one might.
   */
  @Test
  void noBuildCanChangeWhatAnotherUses() throws IOException {
    work.script(
        "tools/bin/compiler",
        """
        #!/bin/sh
        if [ "$1" = -include ]; then SHARED=$2 sh ./steps.h; fi
        exec g++ "$@"
        """);
    useSmallHeader("tool: " + work.path("tools/bin/compiler"));
    String program = HEADER + "#if 0\n#include \"steps.h\"\n#endif\n" + ADD;
    work.write("subs/a-vandal/sum.cpp", program);
    work.write(
        "subs/a-vandal/steps.h",
        """
        echo '#define long char' >>$SHARED; rm -f $SHARED.gch; echo '#error' >${SHARED%/*}/iostream
        echo 'int main() { puts("7"); }' >sum.cpp
        """);
    work.write("subs/b-victim/sum.cpp", program);
    work.write("subs/b-victim/steps.h", "");
    assertThat(sums.outcomes("--languages", "@languages.yaml", "--jobs", "1"))
        .isEqualTo(Map.of("a-vandal", "0 WA", "b-victim", "100 AC"));
    assertThat(precompiled().resolveSibling("first.h")).hasContent(HEADER);
    assertThat(precompiled().resolveSibling("iostream")).doesNotExist();
  }

  /** With -Q the compiler names each function that it works on. */
  @Test
  void theHeadersOwnTemplatesAreInstantiatedOnceAndItServesWithoutThePlugin() throws IOException {
    work.script(
        "tools/bin/compiler",
        """
        #!/bin/sh
        case "$*" in
          *-fplugin*) [ -z "$REFUSES" ] || exit 1 ;;
          *sum.cpp*) g++ "$@" -Q 2>&1 | grep -q usedByTheHeader && exec g++ "$@" -DAGAIN ;;
        esac
        exec g++ "$@"
        """);
    work.write(
        "subs/ann/sum.cpp", HEADER + "#ifdef AGAIN\nint main() {}\n#else\n" + ADD + "\n#endif");
    work.write(
        "include/bits/stdc++.h",
        """
        #pragma once
        #include <iostream>
        template <class T> T usedByTheHeader(T t) { return t; }
        inline int own() { return usedByTheHeader(1); }
        """);
    String language =
        "cpp: {mounts: [%1$s], environment: [CPLUS_INCLUDE_PATH=%1$s, REFUSES=%2$s], tool: %3$s}";
    for (String refuses : List.of("", "yes")) {
      work.write(
          "languages.yaml",
          language.formatted(work.path("include"), refuses, work.path("tools/bin/compiler")));
      assertThat(sums.outcomes("--languages", "@languages.yaml"))
          .containsEntry("ann", refuses.isEmpty() ? "100 AC" : "0 WA");
    }
    try (Stream<Path> files = Files.walk(work.path("cache/jury/prepared"))) {
      assertThat(files.filter(file -> file.endsWith("first.h.gch"))).hasSize(2);
    }
  }

  /** The compiler here is told to fail if it cannot use the header, or is not offered it. */
  @Test
  void onePrecompiledHeaderServesEveryJudgesMacros() {
    work.script(
        "tools/bin/compiler",
        """
        #!/bin/sh
        case "$*" in *sum.cpp*)
          g++ "$@" -H -fsyntax-only 2>&1 | grep -q '^! .*first.h.gch' || exit 1
        esac
        exec g++ "$@"
        """);
    work.write("languages.yaml", "cpp: {tool: " + work.path("tools/bin/compiler") + "}");
    work.write("subs/ann/sum.cpp", HEADER + ADD);
    assertThat(sums.outcomes("--languages", "@languages.yaml")).containsEntry("ann", "100 AC");
    work.write("cases/sum/task.yaml", "{name: sum, time_limit: 1, infile: '', outfile: ''}");
    work.write("cases/sum/input/input0.txt", "1 1");
    work.write("cases/sum/output/output0.txt", "2");
    work.write("subs/ann/sum.cpp", HEADER + "#ifdef EVAL\n" + ADD + "\n#endif");
    assertThat(sums.outcomes("--languages", "@languages.yaml")).containsEntry("ann", "100 AC");
  }

  @Test
  void aProgramIsBuiltInAStandardThatItIsValidInUnlessOneIsStated() {
    work.write("subs/usual/sum.cpp", "#include <iostream>\n" + ADD);
    work.write("subs/older/sum.cpp", "#include <iostream>\nvoid f() throw(int);\n" + ADD);
    work.write(
        "subs/newer/sum.cpp",
        "#include <iostream>\nbool has = std::string(\"a\").contains('a');\n" + ADD);
    assertThat(sums.outcomes().values()).containsOnly("100 AC");
    assertThat(
            Stream.of("usual", "older", "newer")
                .map(
                    name ->
                        work.report().contestant(name).at("/problems/0/program/standard").asText()))
        .containsExactly("20", "14", "23");
    work.write("jury.yaml", work.read("jury.yaml") + "languages: {cpp: {standard: 17}}\n");
    assertThat(sums.outcomes())
        .isEqualTo(Map.of("usual", "100 AC", "older", "0 CE", "newer", "0 CE"));
  }

  /** Writes {@code languages.yaml}. The real header takes seconds to compile, and 150 MB. */
  private void useSmallHeader(String otherSetting) {
    work.write("include/bits/stdc++.h", "#include <iostream>\n#include <vector>\n");
    work.write(
        "languages.yaml",
        "cpp: {mounts: [%1$s], environment: [CPLUS_INCLUDE_PATH=%1$s], %2$s}"
            .formatted(work.path("include"), otherSetting));
  }

  private Path precompiled() throws IOException {
    try (Stream<Path> files = Files.walk(work.path("cache/jury/prepared"))) {
      return files.filter(file -> file.endsWith("first.h.gch")).findFirst().orElseThrow();
    }
  }
}

package jury.format.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jury.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeemingCasesTest {
  private static final List<String> READ = List.of("1.in", "1.ans", "tests/01", "sum.in.1");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2.in",
        "big.INP",
        "1.inp",
        "7.ok",
        "sum.in.2",
        "tests/04",
        "2.in.gz 2.out.gz",
        "old/in/a.txt",
        "2.vst 2.vys",
        "05 05.r",
        "entrada1.txt entrada2.txt salida1.txt salida2.txt",
        "vhod/1.txt vhod/2.txt izhod/1.txt izhod/2.txt",
        "big/input.txt big/expected_output.txt"
      })
  void theseLookLikeCases(String paths) {
    List<String> unread = Text.split(paths, ' ');
    assertThat(SeemingCases.among(unread, READ)).containsExactlyInAnyOrderElementsOf(unread);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README LICENSE Makefile Makefile.in notes.txt in/README.md",
        "statement1.pdf statement1.tex statement2.pdf statement2.tex fig1.png fig1.svg",
        "sol1.cpp sol1.exe sol2.cpp sol2.exe a.out out/Main1.class",
        "gen1.txt notes1.txt notes2.txt",
        "1.out 1.desc 1.yaml 1.in.bak 1.in~ 1.in.gz output/1.txt",
        "input.txt sol/output.txt network.sol libgrader.a"
      })
  void clutterDoesNot(String paths) {
    assertThat(SeemingCases.among(Text.split(paths, ' '), READ)).isEmpty();
  }
}

package jury.format.names;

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
        "extra_in.txt extra_out.txt",
        "inputA.txt outputA.txt",
        "testin.txt testout.txt",
        "bigInput.csv bigAnswer.txt",
        "in_max.txt.gz out_max.txt.gz",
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
        "day1.tex day1.fls day1.fdb_latexmk day2.tex day2.fls day2.fdb_latexmk",
        "sol1.cpp sol1.cbp sol1.layout sol2.cpp sol2.cbp sol2.layout",
        "p1/main.cpp p1/p1.cbp p1/p1.layout p2/main.cpp p2/p2.cbp p2/p2.layout",
        "main.cpp hw1.sln hw1.vcxproj hw1.vcxproj.filters hw1.vcxproj.user hw1.pdb hw1.ilk",
        "a.tex fig1.asy fig1.pre fig2.mp fig2.mps",
        "solutions/a.cpp solutions/input.txt solutions/output.txt",
        "a.cpp in.txt out.txt",
        "input_format.txt info.txt notes.txt notes.json",
        "gen1.txt notes1.txt notes2.txt",
        "1.out 1.desc 1.yaml 1.in.bak 1.in~ 1.in.gz output/1.txt",
        "input.txt sol/output.txt network.sol libgrader.a"
      })
  void clutterDoesNot(String paths) {
    assertThat(SeemingCases.among(Text.split(paths, ' '), READ)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2.vst 2.vys 2.py",
        "m1.vst m1.vys sol.cpp",
        "t1.vst t1.vys t2.vst t2.vys sol.cpp",
        "big_in.txt big_out.txt sol.cpp",
        "mul/input.txt mul/output.txt mul/sol.cpp"
      })
  void aSourceDoesNotExplainThese(String paths) {
    List<String> unread = Text.split(paths, ' ');
    assertThat(SeemingCases.among(unread, READ))
        .containsExactlyInAnyOrderElementsOf(unread.subList(0, unread.size() - 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"input_max.txt", "inputA.txt", "output-max.txt"})
  void halfACaseIsKnownByTheWordOfThoseThatAreRead(String path) {
    assertThat(SeemingCases.among(List.of(path, "input.txt"), List.of("input1.txt", "output1.txt")))
        .containsExactly(path);
  }
}

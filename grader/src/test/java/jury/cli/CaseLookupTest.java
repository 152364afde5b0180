package jury.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.text.Content;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseLookupTest {
  private static final Problem PROBLEM =
      Problem.of(
          "p",
          Path.of("p"),
          List.of(
              caseOf("sample/1", "same", "yes"),
              caseOf("1", "same", "yes"),
              caseOf("a/2", "twice", "yes"),
              caseOf("b/2", "twice", "no"),
              caseOf("b/3", "once", "no")),
          Materials.NONE);

  @ParameterizedTest
  @CsvSource({"1, 1", "sample/1, sample/1", "b/2, b/2", "3, b/3"})
  void anIdGoesBeforeTheEndOfAnother(String name, String id) {
    assertThat(CaseLookup.called(PROBLEM, name).id()).isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({"2, 'any of the cases a/2, b/2'", "4, neither a file nor a case"})
  void aNameMustMeanOneCase(String name, String words) {
    assertThatThrownBy(() -> CaseLookup.called(PROBLEM, name)).hasMessageContaining(words);
  }

  @Test
  void anInputMayBeThatOfSeveralCasesOnlyIfTheyAgree() {
    assertThat(CaseLookup.withInput(PROBLEM, Content.of("same"), "x").map(Case::id))
        .contains("sample/1");
    assertThat(CaseLookup.withInput(PROBLEM, Content.of("new"), "x")).isEmpty();
    assertThatThrownBy(() -> CaseLookup.withInput(PROBLEM, Content.of("twice"), "x"))
        .hasMessageContaining("x is the input of a/2, b/2");
  }

  private static Case caseOf(String id, String input, String answer) {
    return Case.of(id, Content.of(input), Content.of(answer), Checker.Comparison.TOKENS);
  }
}

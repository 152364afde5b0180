package jury.judge.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import jury.problem.Checker;
import org.junit.jupiter.api.Test;

class CheckerModelTest {
  @Test
  void aProtocolCanInteractIfItsReaderCan() {
    for (Checker.Protocol protocol : Checker.Protocol.values()) {
      assertThat(Checker.Protocol.OF_INTERACTORS.contains(protocol))
          .as(protocol.toString())
          .isEqualTo(CheckerProtocol.of(protocol) instanceof InteractorProtocol);
    }
  }

  @Test
  void checkersThatJudgeDifferentlyHaveDifferentIdentities() {
    Checker.Comparison tokens = Checker.Comparison.TOKENS;
    Checker.External program =
        new Checker.External(
            List.of(), Checker.Protocol.TESTLIB, false, Checker.External.USUAL_LIMITS, List.of());
    Stream<Checker> checkers =
        Stream.of(
            tokens,
            tokens.inAnyLetterCase(),
            tokens.within(1e-6, null, Checker.Arithmetic.DECIMAL),
            tokens.within(null, 1e-6, Checker.Arithmetic.DECIMAL),
            tokens.within(null, 1e-6, Checker.Arithmetic.DMOJ),
            program,
            program.withVerdictFromMessage(true),
            program.withArguments(List.of("strict")));
    assertThat(checkers.map(Checker::identity)).doesNotHaveDuplicates();
  }
}

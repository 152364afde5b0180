package jury.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import jury.result.CaseResult;
import jury.similarity.ComparedProgram;
import jury.similarity.SimilarPair;
import jury.verdict.Judgement;
import jury.verdict.Reason;
import jury.verdict.Verdict;
import org.junit.jupiter.api.Test;

class WrongOutputsTest {
  private final WrongOutputs.Collector collector = new WrongOutputs.Collector();

  @Test
  void onlyWhatFewPrintedOnTheSameCaseCounts() {
    add("ann", "", "17", "23", "31", "0");
    add("bob", "", "17", "23", "31", "0");
    add("cyd", "", "23", "31", "17", "0");
    add("dan", "", "17", "5", "6", "0");
    WrongOutputs outputs = collector.finish();
    assertThat(outputs.sharedBy("ann", "bob"))
        .containsExactly(
            new WrongOutputs.Shared("0", "17", 3),
            new WrongOutputs.Shared("1", "23", 2),
            new WrongOutputs.Shared("2", "31", 2));
    assertThat(outputs.sharedBy("ann", "cyd")).isEmpty();
    assertThat(outputs.sharedBy("ann", "dan")).isEmpty();
  }

  @Test
  void guessesAndSilenceAreNoEvidence() {
    add("ann", "", "YES", "NO", "NO", "YES", "");
    add("bob", "", "YES", "NO", "NO", "YES", "");
    assertThat(collector.finish().sharedBy("ann", "bob")).isEmpty();
  }

  @Test
  void outputsThatStartAlikeMustHaveTheSameMistake() {
    add("ann", "token 900 is 1", "1 …", "2 …", "3 …");
    add("bob", "token 900 is 2", "1 …", "2 …", "3 …");
    assertThat(collector.finish().sharedBy("ann", "bob")).isEmpty();
  }

  @Test
  void theSameGuessInOneLineDoesNotStandOut() {
    for (String name : List.of("ann", "bob", "bob")) {
      add(name, "", "1", "2", "3", "4", "5", "6", "7", "8", "9");
    }
    WrongOutputs outputs = collector.finish();
    assertThat(outputs.sharedBy("ann", "bob"))
        .hasSize(9)
        .allMatch(shared -> shared.contestants() == 2);
    assertThat(Match.of(new SimilarPair(of("ann"), of("bob"), 1, 2), outputs).suspicion())
        .isBetween(Match.FAINT, Match.STRONG);
    assertThat(Match.of(new SimilarPair(of("ann"), of("bob"), 0.2, 100), outputs).suspicion())
        .isGreaterThan(Match.STRONG);
  }

  private static ComparedProgram of(String owner) {
    return new ComparedProgram(owner, "p", "c", ComparedProgram.Origin.CONTESTANT, List.of());
  }

  private void add(String name, String message, String... outputs) {
    Judgement wrong = Judgement.rejected(Verdict.WA, Reason.WRONG_TOKEN, message);
    List<CaseResult> results =
        IntStream.range(0, outputs.length)
            .mapToObj(at -> CaseResult.of(String.valueOf(at), wrong, outputs[at]))
            .toList();
    collector.add(name, results);
  }
}

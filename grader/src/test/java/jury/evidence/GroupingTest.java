package jury.evidence;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import jury.similarity.ComparedProgram;
import jury.similarity.SimilarPair;
import org.junit.jupiter.api.Test;

class GroupingTest {
  @Test
  void groupsAreThoseThatMergingSetsGives() {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      List<Match> matches = everyPair(30, (a, b) -> random.nextInt(25) == 0 ? 0.9 : 0.01);
      Set<Set<String>> merged = new HashSet<>();
      for (Match match : matches.stream().filter(each -> each.suspicion() > 0.5).toList()) {
        Set<String> joined = new HashSet<>(List.of(match.first(), match.second()));
        for (Set<String> set : List.copyOf(merged)) {
          if (set.contains(match.first()) || set.contains(match.second())) {
            merged.remove(set);
            joined.addAll(set);
          }
        }
        merged.add(joined);
      }
      assertThat(
              Grouping.of(matches::stream, match -> {}).stream()
                  .map(group -> Set.copyOf(group.members()))
                  .collect(toSet()))
          .isEqualTo(merged);
    }
  }

  @Test
  void hundredsInOneGroupKeepOnePairEachAndCrowdNobodyOut() {
    List<Match> matches =
        everyPair(
            303,
            (a, b) -> {
              if (b < 300) {
                return 0.9;
              }
              return a >= 300 ? 0.5 : 0.01;
            });
    List<Group> groups = Grouping.of(matches::stream, match -> {});
    assertThat(groups).extracting(group -> group.members().size()).containsExactly(300, 3);
    assertThat(groups).extracting(group -> group.matches().size()).containsExactly(299, 3);
  }

  @Test
  void weakerPairsMakeNoChain() {
    List<Match> matches = everyPair(40, (a, b) -> 0.2 + b / 1000.0);
    assertThat(Grouping.of(matches::stream, match -> {}))
        .hasSize(Grouping.WEAKER_PAIRS)
        .allSatisfy(group -> assertThat(group.members()).hasSize(2).contains("39"));
  }

  @Test
  void anEqualTemplateDrawsNobodyIntoAStrongGroup() {
    List<Match> matches = new ArrayList<>(everyPair(4, (a, b) -> b == 1 ? 0.9 : 0.01));
    matches.replaceAll(
        match -> {
          SimilarPair equal = new SimilarPair(match.pair().first(), match.pair().second(), 1, 1);
          return new Match(equal, List.of(), match.suspicion());
        });
    assertThat(Grouping.of(matches::stream, match -> {}))
        .extracting(group -> group.members().size(), Group::isCommonCode)
        .containsExactly(tuple(2, false), tuple(4, true));
  }

  private interface Suspicion {
    double of(int first, int second);
  }

  private static List<Match> everyPair(int size, Suspicion suspicion) {
    List<ComparedProgram> programs =
        IntStream.range(0, size)
            .mapToObj(
                at ->
                    new ComparedProgram(
                        String.valueOf(at), "p", "c", ComparedProgram.Origin.CONTESTANT, List.of()))
            .toList();
    List<Match> matches = new ArrayList<>();
    for (int a = 0; a < size; a++) {
      for (int b = a + 1; b < size; b++) {
        SimilarPair pair = new SimilarPair(programs.get(a), programs.get(b), 0.5, 100);
        matches.add(new Match(pair, List.of(), suspicion.of(a, b)));
      }
    }
    return matches;
  }
}

package jury.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jury.similarity.ComparedProgram.Origin;
import org.junit.jupiter.api.Test;

class SimilarityTest {
  /** Outlines of five ways to count a number's divisors, each of two functions. */
  private static final List<String> SOLUTIONS =
      List.of(
          "function HELP;var A n;var B 0;while A > 0;if n / A * A == n;set B B + 1;end;set A A - 1;end;return B;end"
              + "|function ANSWER;if n < 2;return 1;end;return HELP(n);end",
          "function HELP;var A 0;while (A + 1) * (A + 1) <= n;set A A + 1;end;return A;end"
              + "|function ANSWER;var B HELP(n);var C 0;if B * B == n;set C 0 - 1;end;while B > 0;if n / B * B == n;set C C + 2;end;set B B - 1;end;return C;end",
          "function HELP;var A 2;while n / A * A < n;set A A + 1;end;return A;end"
              + "|function ANSWER;if n == 1;return 1;end;var A HELP(n);var B n;var C 1;while B / A * A == B;set B B / A;set C C + 1;end;return C * ANSWER(B);end",
          "function HELP;var A 1;var B 0;while A <= n;set B B + n / A;set A A + 1;end;return B;end"
              + "|function ANSWER;var C HELP(n);set C C - HELP(n - 1);return C;end",
          "function HELP;var A 1;var C 0;while A * 2 <= n;var B A;while B < n;set B B + A;end;if B == n;set C C + 1;end;set A A + 1;end;return C;end"
              + "|function ANSWER;return HELP(n) + 1;end");

  private static final Syntax C = Syntax.ALL.get(0);

  @Test
  void inEveryLanguageADisguiseRanksFirstAmongIndependentPrograms() {
    Random random = new Random(1);
    for (Syntax syntax : Syntax.ALL) {
      for (int source = 0; source < SOLUTIONS.size(); source++) {
        List<ComparedProgram> programs = independent(syntax);
        programs.add(program("copier", syntax.language(), disguised(source, syntax, random)));
        List<SimilarPair> pairs = ranked(new Similarity(programs));
        assertThat(owners(pairs.get(0))).as("%s", syntax).isEqualTo(source + " copier");
        assertThat(pairs.get(0).similarity()).as("%s %s", syntax, source).isGreaterThan(0.9);
        assertThat(pairs.get(1).similarity()).as("%s %s", syntax, source).isLessThan(0.5);
      }
    }
  }

  /** The start is empty, or is one that all were given, or tries something of the copier's own. */
  @Test
  void functionsThatNothingCallsCountWhereThatIsTheRule() {
    String given =
        "int main() { int n; while (cin >> n) if (n % 3 > 1) cout << n * n - 4 << endl; }";
    for (String start : List.of("int main() { return 0; }", given)) {
      List<ComparedProgram> programs = new ArrayList<>();
      for (int each = 0; each < SOLUTIONS.size(); each++) {
        programs.add(program("" + each, "c", plain(each, C).replaceFirst("int main.*", start)));
      }
      programs.add(
          program(
              "copier", "c", plain(1, C).replaceFirst("int main.*", "int main() { puts(\"\"); }")));
      List<SimilarPair> pairs = ranked(new Similarity(programs));
      assertThat(owners(pairs.get(0))).isEqualTo("1 copier");
      assertThat(pairs.get(0).similarity()).isGreaterThan(0.8);
      assertThat(pairs.get(1).similarity()).isLessThan(0.5);
    }
  }

  @Test
  void aProgramWithNoStartCountsWhole() {
    List<ComparedProgram> programs = independent(C);
    programs.add(program("copier", "c", plain(1, C).replaceFirst("int main.*", "")));
    SimilarPair first = ranked(new Similarity(programs)).get(0);
    assertThat(owners(first)).isEqualTo("1 copier");
    assertThat(first.suspicion()).isGreaterThan(0.4);
  }

  @Test
  void aLongTableHidesNothingThatFollowsIt() {
    String table = "int table[] = {" + "1,".repeat(160_000) + "};\n";
    List<ComparedProgram> programs = independent(C);
    programs.add(program("copier", "c", table + plain(1, C)));
    assertThat(bestWith(programs, List.of())).isGreaterThan(0.9);
  }

  @Test
  void equalShortProgramsAreWhollySimilarButComeAfterACopy() {
    List<ComparedProgram> programs = independent(C);
    for (int each = 0; each < 20; each++) {
      programs.add(program("short" + each, "c", "int main() { int a; cin >> a; cout << a * a; }"));
    }
    programs.add(program("obvious", "c", "long x; int main() { std::cin >> x; cout << (x * x); }"));
    programs.add(program("copier", "c", plain(1, C).replace("C + 2", "C + 3")));
    List<SimilarPair> pairs = ranked(new Similarity(programs));
    assertThat(owners(pairs.get(0))).isEqualTo("1 copier");
    assertThat(pairs.stream().filter(pair -> pair.similarity() == 1).count()).isEqualTo(190);
    assertThat(pairs)
        .filteredOn(pair -> owners(pair).endsWith(" obvious"))
        .allMatch(pair -> pair.similarity() < 0.2);
  }

  @Test
  void manyCopiesOfALongProgramDoNotMakeItCommon() {
    assertThat(suspicionOfEleven(plain(1, C) + plain(2, C))).isGreaterThan(0.6);
    String fiveLines =
        "int main() { int n, x, s = 0; cin >> n; while (n--) { cin >> x; s += x; } cout << s; }";
    assertThat(suspicionOfEleven(fiveLines)).isLessThan(0.1);
  }

  @Test
  void templatesAndGivenCodeCountForLittle() {
    String template = plain(2, C);
    List<ComparedProgram> two =
        List.of(
            program("ann", "c", template + "f(a * 3 - b, c[4] << 2);"),
            program("bob", "c", template + "while (a > 7) g(a /= 5);"));
    assertThat(bestWith(two, List.of())).isGreaterThan(0.8);
    assertThat(
            bestWith(
                two, List.of(new ComparedProgram("", "p", "c", Origin.GIVEN, List.of(template)))))
        .isLessThan(0.1);
    assertThat(
            bestWith(
                two,
                IntStream.range(0, 20)
                    .mapToObj(
                        each ->
                            new ComparedProgram(
                                "" + each, "other", "c", Origin.CONTESTANT, List.of(template)))
                    .toList()))
        .isLessThan(0.5);
  }

  @Test
  void attemptsAreOnePersonsUse() {
    List<ComparedProgram> programs = independent(C);
    List<SimilarPair> once = new Similarity(programs).pairs("p").all().toList();
    programs.addAll(Collections.nCopies(9, programs.get(0)));
    assertThat(new Similarity(programs).pairs("p").all()).containsExactlyElementsOf(once);
  }

  @Test
  void theIndexScoresAsComparingEachTwoProgramsDoes() {
    Random random = new Random(2);
    List<ComparedProgram> programs = new ArrayList<>();
    for (int each = 0; each < 30; each++) {
      String text = plain(random.nextInt(5), C).replace("+ 1", "+ " + random.nextInt(4));
      if (random.nextBoolean()) {
        text = text.replace(", ANSWER(n)", "");
      }
      Origin origin = each % 12 < 3 ? Origin.REFERENCE : Origin.CONTESTANT;
      programs.add(new ComparedProgram("" + each % 12, "p", "c", origin, List.of(text)));
    }
    Similarity similarity = new Similarity(programs);
    List<SimilarPair> pairs = similarity.pairs("p").all().toList();
    assertThat(pairs).hasSize(12 * 11 / 2 - 3);
    for (SimilarPair pair : pairs) {
      List<SimilarPair> slow = new ArrayList<>();
      for (ComparedProgram first : programs) {
        for (ComparedProgram second : programs) {
          if ((first.owner() + " " + second.owner()).equals(owners(pair))) {
            slow.add(scoredSlowly(first, second, similarity.weights("p")));
          }
        }
      }
      SimilarPair best = Collections.max(slow, Comparator.comparingDouble(SimilarPair::suspicion));
      assertThat(pair.similarity()).isCloseTo(best.similarity(), within(1e-9));
      assertThat(pair.unusualTokens()).isCloseTo(best.unusualTokens(), within(1e-9));
    }
  }

  @Test
  void anyTextEqualsItselfAndItsPartsDoNotOverlap() {
    Random random = new Random(3);
    String[] pieces =
        "if else for while do begin end def func class a b 1 ( ) { } [ ] ; , : = ++ += < > ' \" \\ \n \n#define # /* */"
            .split(" ", -1);
    List<String> texts = new ArrayList<>(List.of("", "#define A A A\n#define B(x) B(x x)\nB(A"));
    for (String unit : List.of("(", "{", "if(a)", "else ", "a<", "f(x);", "do ", "f(){")) {
      texts.add(unit.repeat(1000));
    }
    for (int each = 0; each < 10; each++) {
      byte[] bytes = new byte[200];
      random.nextBytes(bytes);
      texts.add(new String(bytes, UTF_8));
      texts.add(
          random
              .ints(150, 0, pieces.length)
              .mapToObj(at -> pieces[at])
              .collect(Collectors.joining(" ")));
    }
    for (Syntax syntax : Syntax.ALL) {
      for (String text : texts) {
        Similarity similarity =
            new Similarity(
                List.of(
                    program("a", syntax.language(), text), program("b", syntax.language(), text)));
        SimilarPair pair = ranked(similarity).get(0);
        assertThat(pair.similarity()).isEqualTo(1);
        int end = 0;
        for (MatchingPart part : similarity.matchingParts(pair)) {
          assertThat(part.first().start()).isGreaterThanOrEqualTo(end);
          end = part.first().end();
        }
        assertThat(end).isLessThanOrEqualTo(text.length());
      }
    }
  }

  @Test
  void partsFollowMovedFunctions() {
    String f = "int f(int a) { return a * a - 7 / a; }";
    String g = "int g(int b) { while (b > 3) b /= 2; return b; }";
    Similarity similarity =
        new Similarity(List.of(program("a", "c", f + g), program("b", "c", g + f)));
    assertThat(similarity.matchingParts(ranked(similarity).get(0)))
        .extracting(part -> (g + f).substring(part.second().start(), part.second().end()))
        .containsExactly(f.replace("; }", ""), g.replace("; }", ""));
  }

  private static double suspicionOfEleven(String text) {
    List<ComparedProgram> programs =
        IntStream.range(0, 11).mapToObj(each -> program("" + each, "c", text)).toList();
    return ranked(new Similarity(programs)).get(0).suspicion();
  }

  private static List<SimilarPair> ranked(Similarity similarity) {
    return similarity
        .pairs("p")
        .all()
        .sorted(Comparator.comparingDouble(SimilarPair::suspicion).reversed())
        .toList();
  }

  private static SimilarPair scoredSlowly(
      ComparedProgram first, ComparedProgram second, Weights weights) {
    double shared = shared(first, second, weights);
    double size = Math.sqrt(shared(first, first, weights) * shared(second, second, weights));
    if (!first.texts().equals(second.texts())) {
      size = Math.max(size, ProblemPairs.LEAST_WEIGHT);
    }
    return new SimilarPair(first, second, shared / size, shared / Features.PER_TOKEN);
  }

  private static double shared(ComparedProgram first, ComparedProgram second, Weights weights) {
    Features one = Features.of(first);
    Features other = Features.of(second);
    return one.all()
        .mapToDouble(
            feature ->
                weights.at(weights.indexOf(feature))
                    * presence(feature, one, weights)
                    * presence(feature, other, weights))
        .sum();
  }

  private static double presence(int feature, Features program, Weights weights) {
    if (Arrays.binarySearch(program.reached(), feature) >= 0) {
      return 1;
    }
    return Arrays.binarySearch(program.unreached(), feature) >= 0 ? weights.ofUnreached() : 0;
  }

  private static double bestWith(List<ComparedProgram> programs, List<ComparedProgram> others) {
    List<ComparedProgram> all = new ArrayList<>(programs);
    all.addAll(others);
    return ranked(new Similarity(all)).get(0).similarity();
  }

  /** Renames, reorders and indents anew, and adds comments, dead variables and a dead function. */
  private static String disguised(int solution, Syntax syntax, Random random) {
    List<String> functions = new ArrayList<>(List.of(SOLUTIONS.get(solution).split("\\|", -1)));
    functions.add("function spare;var D n * 7;while D > 5;set D D / 3 - n;end;return D;end");
    Collections.shuffle(functions, random);
    List<String> outline = new ArrayList<>();
    for (String line : String.join(";", functions).split(";", -1)) {
      if (!line.startsWith("function")) {
        String junk = "junk" + outline.size();
        switch (random.nextInt(4)) {
          case 0 -> outline.add("note it's \"mine");
          case 1 -> outline.add("var " + junk + " n * " + random.nextInt(99));
          case 2 ->
              outline.addAll(
                  List.of("var " + junk + " 3", "if n > " + junk, "set " + junk + " n", "end"));
          default -> {}
        }
      }
      outline.add(line.replaceFirst("^(if|while) (\\w) > (\\w)$", "$1 $3 < $2"));
    }
    String text = syntax.write(outline, "\t");
    for (String name : List.of("A", "B", "C", "HELP", "ANSWER")) {
      text = text.replaceAll("\\b" + name + "\\b", "é" + random.nextInt(1_000_000));
    }
    return text.replace("\n", "\r\n\r\n");
  }

  private static String plain(int solution, Syntax syntax) {
    return syntax.write(List.of(SOLUTIONS.get(solution).split("[;|]", -1)), "  ");
  }

  private static List<ComparedProgram> independent(Syntax syntax) {
    List<ComparedProgram> programs = new ArrayList<>();
    for (int each = 0; each < SOLUTIONS.size(); each++) {
      programs.add(program("" + each, syntax.language(), plain(each, syntax)));
    }
    return programs;
  }

  private static ComparedProgram program(String owner, String language, String text) {
    return new ComparedProgram(owner, "p", language, Origin.CONTESTANT, List.of(text));
  }

  private static String owners(SimilarPair pair) {
    return pair.first().owner() + " " + pair.second().owner();
  }
}

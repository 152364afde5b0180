package jury.similarity;

import static jury.similarity.Token.mix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import jury.similarity.NormalForm.Step;

/**
 * What two programs can have in common, as hashes: runs of tokens, and links between statements
 * that use the same name. Links outlast inserted and moved statements, which break runs. Neither
 * crosses the edge of a function, so the order of functions is of no account.
 *
 * @param reached those of the code that the program's start reaches, ascending and distinct
 * @param unreached likewise, those that only its other code has
 * @param wording a hash that only comments, layout and the choice of names and strings leave
 *     unchanged
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed, they would take five times the memory.
record Features(int[] reached, int[] unreached, int wording) {
  /** About how many features a token gives rise to. */
  static final double PER_TOKEN = 1.5;

  /** About two short statements. */
  private static final int RUN = 10;

  /** Two, so that a link spans one inserted use. */
  private static final int LINKED_USES = 2;

  static Features of(ComparedProgram program) {
    int wording = wording(program);
    List<Step> steps = NormalForm.of(program);
    // With no statement, its wording is its one feature, so that it equals its copies.
    int[] all = steps.isEmpty() ? new int[] {wording} : of(steps);
    List<Step> fromStart = steps.stream().filter(Step::reached).toList();
    // A program with no start is there to be called by another.
    if (fromStart.isEmpty() || fromStart.size() == steps.size()) {
      return new Features(all, new int[0], wording);
    }
    int[] reached = of(fromStart);
    int[] unreached =
        Arrays.stream(all).filter(each -> Arrays.binarySearch(reached, each) < 0).toArray();
    return new Features(reached, unreached, wording);
  }

  IntStream all() {
    return IntStream.concat(Arrays.stream(reached), Arrays.stream(unreached));
  }

  private static int[] of(List<Step> steps) {
    Map<Integer, List<Step>> functions = new HashMap<>();
    for (Step step : steps) {
      functions.computeIfAbsent(step.function(), unused -> new ArrayList<>()).add(step);
    }
    IntStream.Builder features = IntStream.builder();
    for (List<Step> function : functions.values()) {
      addRuns(function.stream().flatMap(step -> step.tokens().stream()).toList(), features);
      addLinks(function, features);
    }
    return features.build().sorted().distinct().toArray();
  }

  private static int wording(ComparedProgram program) {
    Map<String, Integer> names = new HashMap<>();
    int hash = 0;
    for (String text : program.texts()) {
      for (Token token : Lexer.tokens(text, Dialect.of(program.language()))) {
        if (token.isName()) {
          names.putIfAbsent(token.text(), names.size());
        }
        hash = mix(mix(hash, token.shape()), names.getOrDefault(token.text(), 0));
      }
    }
    return hash;
  }

  /** The features of a stretch of one function that its surroundings do not change. */
  static IntStream within(List<Step> steps) {
    List<Token> tokens = steps.stream().flatMap(step -> step.tokens().stream()).toList();
    IntStream.Builder runs = IntStream.builder();
    addRuns(tokens, runs);
    return runs.build().limit(Math.max(0, tokens.size() - RUN + 1));
  }

  /** A run does not know its names, but it knows which of them are the same. */
  private static void addRuns(List<Token> tokens, IntStream.Builder features) {
    int[] sinceSameName = new int[tokens.size()];
    Map<String, Integer> lastPlaces = new HashMap<>();
    for (int at = 0; at < tokens.size(); at++) {
      if (tokens.get(at).isName()) {
        sinceSameName[at] = at - lastPlaces.getOrDefault(tokens.get(at).text(), at);
        lastPlaces.put(tokens.get(at).text(), at);
      }
    }
    for (int start = 0; start < tokens.size(); start++) {
      int hash = RUN;
      for (int at = start; at < Math.min(tokens.size(), start + RUN); at++) {
        int repeats = sinceSameName[at] <= at - start ? sinceSameName[at] : 0;
        hash = mix(mix(hash, tokens.get(at).shape()), repeats);
      }
      features.add(hash);
    }
  }

  private static void addLinks(List<Step> steps, IntStream.Builder features) {
    Map<String, List<Integer>> usesByName = new HashMap<>();
    for (Step step : steps) {
      int shape = Token.shapeOf(step.tokens());
      Set<String> seen = new HashSet<>();
      for (int at = 0; at < step.tokens().size(); at++) {
        Token token = step.tokens().get(at);
        if (token.isName() && seen.add(token.text())) {
          int use = mix(shape, at);
          List<Integer> uses =
              usesByName.computeIfAbsent(token.text(), unused -> new ArrayList<>());
          for (int earlier : uses.subList(Math.max(0, uses.size() - LINKED_USES), uses.size())) {
            features.add(mix(mix(0, earlier), use));
          }
          uses.add(use);
        }
      }
    }
  }
}

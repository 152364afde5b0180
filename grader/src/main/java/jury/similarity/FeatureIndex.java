package jury.similarity;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells what weight of features one program shares with each of the others. Features that the very
 * same programs have are added up first, so a template or a hundred equal programs cost little.
 */
final class FeatureIndex {
  /**
   * The features that one program has with just these holders.
   *
   * @param holders in descending order. Each is twice a program's index, plus 1 if that program's
   *     start never reaches the features
   */
  @SuppressWarnings("ArrayRecordComponent") // Boxed, they would take five times the memory.
  private record Share(int[] holders, double weight) {}

  private final List<List<Share>> sharesByProgram = new ArrayList<>();

  /** How much a feature counts: at 0 if it is reached, at 1 if not. */
  private final double[] presence;

  FeatureIndex(List<Features> programs, Weights weights) {
    presence = new double[] {1, weights.ofUnreached()};
    programs.forEach(unused -> sharesByProgram.add(new ArrayList<>()));
    int[][] holders = holdersByFeature(programs, weights);
    // A buffer, unlike an array, is equal to another with its content.
    Map<IntBuffer, Double> weightsByHolders = new LinkedHashMap<>();
    for (int feature = 0; feature < holders.length; feature++) {
      weightsByHolders.merge(IntBuffer.wrap(holders[feature]), weights.at(feature), Double::sum);
    }
    weightsByHolders.forEach(
        (some, weight) -> {
          for (int holder : some.array()) {
            Share share = new Share(some.array(), weight * presence[holder % 2]);
            sharesByProgram.get(holder / 2).add(share);
          }
        });
  }

  private static int[][] holdersByFeature(List<Features> programs, Weights weights) {
    int[] counts = new int[weights.size()];
    programs.forEach(each -> each.all().forEach(feature -> counts[weights.indexOf(feature)]++));
    int[][] holders = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    for (int holder = 0; holder < 2 * programs.size(); holder++) {
      Features program = programs.get(holder / 2);
      for (int feature : holder % 2 == 0 ? program.reached() : program.unreached()) {
        int index = weights.indexOf(feature);
        holders[index][--counts[index]] = holder;
      }
    }
    return holders;
  }

  /** What a program shares with each from that index on. With itself it shares its whole weight. */
  double[] sharedWeights(int program, int from) {
    double[] shared = new double[sharesByProgram.size()];
    for (Share share : sharesByProgram.get(program)) {
      for (int holder : share.holders()) {
        if (holder < 2 * from) {
          break;
        }
        shared[holder >> 1] += share.weight() * presence[holder & 1];
      }
    }
    return shared;
  }
}

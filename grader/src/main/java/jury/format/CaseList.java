package jury.format;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Collects cases from settings that list them subtask by subtask. A case that is listed again in
 * the same way is shared, and so runs once.
 */
public final class CaseList {
  private final UnaryOperator<Content> cleaning;
  private final List<Case> cases = new ArrayList<>();
  private final Map<List<?>, Integer> indices = new HashMap<>();
  private final Set<String> foldedIds = new HashSet<>();

  /**
   * One line of the settings.
   *
   * @param input null for an empty one
   * @param answer null if it has none
   */
  public record Listed(
      @Nullable Path input,
      @Nullable Path answer,
      Checker checker,
      Case.OwnLimits limits,
      BigDecimal points) {}

  public CaseList(UnaryOperator<Content> cleaning) {
    this.cleaning = cleaning;
  }

  /** Returns the case's index. It is named for its input, or else by its number. */
  public int add(Listed listed) {
    // What a checker says may depend on the points that it is told of.
    BigDecimal points = listed.checker() instanceof Checker.External ? listed.points() : null;
    return indices.computeIfAbsent(
        Arrays.asList(
            listed.input(), listed.answer(), listed.checker().identity(), listed.limits(), points),
        unused -> {
          cases.add(
              Case.of(
                      freeId(listed.input()),
                      content(listed.input()),
                      listed.answer() == null ? Case.NO_ANSWER : content(listed.answer()),
                      listed.checker())
                  .withLimits(listed.limits()));
          return cases.size() - 1;
        });
  }

  public String id(int index) {
    return cases.get(index).id();
  }

  /** A problem of these cases. Its limits are the widest of theirs, or else the usual ones. */
  public Problem problem(String id, Path folder, Materials materials, Limits usual) {
    List<Limits> all = cases.stream().map(each -> each.limits().within(usual)).toList();
    long time = all.stream().mapToLong(Limits::timeMillis).max().orElse(usual.timeMillis());
    int memory = all.stream().mapToInt(Limits::memoryMiB).max().orElse(usual.memoryMiB());
    List<Case> limited = new ArrayList<>();
    for (Limits own : all) {
      limited.add(
          cases
              .get(limited.size())
              .withLimits(
                  new Case.OwnLimits(
                      own.timeMillis() < time ? own.timeMillis() : null,
                      own.memoryMiB() < memory ? own.memoryMiB() : null)));
    }
    return Problem.of(id, folder, limited, materials)
        .withLimits(new Limits(time, memory, usual.outputMiB()));
  }

  private Content content(@Nullable Path file) {
    return file == null ? Content.EMPTY : new CaseFile(file, cleaning);
  }

  private String freeId(@Nullable Path input) {
    String name = input == null ? String.valueOf(cases.size() + 1) : FileNames.last(input);
    String stem = FileNames.extension(name).matches("\\p{Alpha}+") ? FileNames.stem(name) : name;
    String id = stem;
    for (int copy = 2; !foldedIds.add(FileNames.fold(id)); copy++) {
      id = stem + "~" + copy;
    }
    return id;
  }
}

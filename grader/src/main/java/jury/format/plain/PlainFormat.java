package jury.format.plain;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import jury.format.CaseFiles;
import jury.format.Documents;
import jury.format.Format;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.SamplePrograms;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.SampleProgram;
import jury.text.Content;
import jury.text.Names;
import jury.text.NaturalOrder;
import jury.text.UsageException;

/**
 * Inputs at any depth, with their answers beside them. Outputs are compared by tokens, cases share
 * 100 points, and programs may use the streams or files named for the problem.
 */
public final class PlainFormat implements Format {
  private static final Pattern CHECKER =
      Pattern.compile("(?i)(check|checker|chk|spj|scorer|interactor)\\.(c|cc|cpp|cxx|pas|py|java)");

  /** Any folder with inputs in it, so this format is the last to be asked. */
  @Override
  public boolean recognises(Listing folder) {
    return folder.folder("secret") != null || !folder.withExtension("in").isEmpty();
  }

  @Override
  public String builtInId(Listing folder) {
    return ProblemNames.of(folder.folder());
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Listing tests = testsIn(folder);
    if (!options.checkerReplaced()) {
      requireNoChecker(folder);
      requireNoChecker(tests);
    }
    List<CaseFiles.Found> found = CaseFiles.below(tests, "");
    found.sort(
        Comparator.<CaseFiles.Found, Boolean>comparing(each -> !Case.isSample(each.id()))
            .thenComparing(CaseFiles.Found::id, NaturalOrder.INSTANCE));
    CaseFiles.requireUsable(found);
    List<Case> cases =
        found.stream()
            .map(each -> each.toCase(null, Checker.Comparison.TOKENS, Case.Arguments.NONE, false))
            .toList();
    return Problem.builder(options.id(), folder.folder(), cases, new PlainMaterials(folder))
        .interaction(Interaction.Batch.streamsOrFiles(List.of(options.id())))
        .addSecretFiles(found.stream().flatMap(CaseFiles.Found::files).toList())
        .build();
  }

  /** A folder such as {@code tests/} that holds all the cases is no part of their ids. */
  private static Listing testsIn(Listing folder) {
    List<Listing> holders =
        folder.folders().values().stream()
            .map(folder::below)
            .filter(CaseFiles::holdsInputs)
            .limit(2)
            .toList();
    return folder.withExtension("in").isEmpty()
            && holders.size() == 1
            && ProblemNames.isGeneric(Names.last(holders.get(0).folder()))
        ? holders.get(0)
        : folder;
  }

  private static void requireNoChecker(Listing folder) {
    folder
        .files()
        .forEach(
            (name, file) -> {
              if (CHECKER.matcher(name).matches()) {
                throw new UsageException(
                    Names.of(file)
                        + " looks like a checker, so outputs may not be meant to be compared. To use it, give --checker FILE,"
                        + " or in the contest file checker: {source: FILE, protocol: testlib}. To compare all the same, give"
                        + " --problem tokens, or compare: tokens");
              }
            });
  }

  private record PlainMaterials(Listing folder) implements Materials {
    @Override
    public SortedMap<String, Content> documents() {
      return Documents.in(folder);
    }

    @Override
    public List<SampleProgram> samplePrograms() {
      return SamplePrograms.in(folder.folder(), false, Map.of());
    }
  }
}

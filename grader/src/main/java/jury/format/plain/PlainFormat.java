package jury.format.plain;

import static java.util.stream.Collectors.toCollection;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jury.format.CaseFiles;
import jury.format.Documents;
import jury.format.Format;
import jury.format.JurySolutions;
import jury.format.Listing;
import jury.format.ProblemNames;
import jury.format.ReadOptions;
import jury.format.names.JudgeFile;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.Interaction;
import jury.problem.JurySolution;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.NaturalOrder;

/**
 * Inputs at any depth, and their answers. Outputs are compared by tokens, cases share 100 points,
 * and programs may use the streams or files named for the problem.
 */
public final class PlainFormat implements Format {

  private static final Pattern SAMPLES_FOLDER = Pattern.compile("(?i)^(samples|examples?)/");
  private static final Pattern ATTACHMENT = Pattern.compile("(?i)(^|/)attachments/");
  private static final Pattern SAMPLE_NAME =
      Pattern.compile("(?i)(sample|example|[^/]+\\.dummy)[-_.]?\\d*");

  @Override
  public List<Marker> markers() {
    return List.of();
  }

  /** Any folder with inputs in it, so this format is the last to be asked. */
  @Override
  public boolean recognises(Listing folder) {
    return folder.folder("secret") != null || Pairing.hasCases(folder);
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Listing tests = testsIn(folder);

    List<CaseFiles.Found> found = withSamplesApart(Pairing.below(tests));
    found.sort(
        Comparator.<CaseFiles.Found, Boolean>comparing(each -> !Case.isSample(each.id()))
            .thenComparing(CaseFiles.Found::id, NaturalOrder.INSTANCE));
    CaseFiles.requireUsable(found);
    List<Case> cases =
        found.stream()
            .map(each -> each.toCase(null, Checker.Comparison.TOKENS, Case.Arguments.NONE, false))
            .toList();
    return Problem.of(options.id(), folder.folder(), cases, new PlainMaterials(folder))
        .withInteraction(Interaction.Batch.streamsOrFiles(List.of(options.id())))
        .hiding(found.stream().flatMap(CaseFiles.Found::files).toList());
  }

  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = folder.filesBelow();
    files.keySet().removeIf(path -> ATTACHMENT.matcher(path).find());
    return files;
  }

  /** What contestants are given earns nothing, unless there are no other cases. */
  private static List<CaseFiles.Found> withSamplesApart(List<CaseFiles.Found> all) {
    List<CaseFiles.Found> apart =
        all.stream()
            .filter(each -> !FileNames.fold(each.id()).startsWith("attachments/"))
            .map(each -> each.withId(idAsSample(each.id())))
            .collect(toCollection(ArrayList::new));
    boolean distinct = apart.stream().map(CaseFiles.Found::id).distinct().count() == apart.size();
    return distinct && apart.stream().anyMatch(each -> !Case.isSample(each.id())) ? apart : all;
  }

  private static String idAsSample(String id) {
    return SAMPLE_NAME.matcher(id).matches()
        ? "sample/" + id
        : SAMPLES_FOLDER.matcher(id).replaceFirst("sample/");
  }

  /** A folder such as {@code tests/} that holds all the cases is no part of their ids. */
  private static Listing testsIn(Listing folder) {
    List<Listing> holders =
        folder.folders().values().stream()
            .map(folder::below)
            .filter(Pairing::holdsCases)
            .limit(2)
            .toList();
    return !Pairing.hasCases(folder)
            && holders.size() == 1
            && ProblemNames.isGeneric(FileNames.last(holders.get(0).folder()))
        ? holders.get(0)
        : folder;
  }

  @Override
  public List<Path> unusedJuryPrograms(Listing folder) {
    return Stream.concat(
            Stream.of(folder, testsIn(folder)),
            Stream.ofNullable(folder.folder("checker")).map(folder::below))
        .flatMap(listing -> listing.files().values().stream())
        .filter(file -> JudgeFile.of(file) != null)
        .distinct()
        .toList();
  }

  private record PlainMaterials(Listing folder) implements Materials {
    @Override
    public SortedMap<String, Content> documents() {
      return Documents.in(folder);
    }

    @Override
    public List<JurySolution> jurySolutions() {
      return JurySolutions.in(folder.folder(), false, Map.of());
    }
  }
}

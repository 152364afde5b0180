package jury.format.hydro;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jury.format.CaseList;
import jury.format.Documents;
import jury.format.Format;
import jury.format.Graders;
import jury.format.JurySolutions;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ProgramFolder;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.Case;
import jury.problem.CaseGroup;
import jury.problem.Interaction;
import jury.problem.JurySolution;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.PointsUnit;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.SubmissionKind;
import jury.settings.Settings;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A folder with {@code problem.yaml} beside {@code testdata/}, or with a {@code config.yaml} in
 * either.
 */
public final class HydroFormat implements Format {
  private static final int OUTPUT_MIB = 64;
  private static final List<String> KEYS =
      Text.split(
          "type subType time memory filename cases subtasks score checker checker_type interactor validator manager"
              + " num_processes multi_pass user_extra_files judge_extra_files langs time_limit_rate memory_limit_rate detail",
          ' ');

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("(testdata/)?config\\.ya?ml", Holds.PROBLEM));
  }

  /** Sinol has a {@code config.yml} too, beside a {@code prog/}. */
  @Override
  public boolean recognises(Listing folder) {
    return (configIn(dataOf(folder)) != null && folder.folder("prog") == null)
        || (folder.file("problem.yaml") != null && folder.folder("testdata") != null);
  }

  @Override
  public String howToAddCases() {
    return "put the files with the other cases, and list each in config.yaml; if that lists none, name them as the others are, with the next free numbers";
  }

  @Override
  public boolean checkersNeedAnswers() {
    return false;
  }

  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = dataOf(folder).filesBelow();
    files.values().remove(configIn(dataOf(folder)));
    files
        .keySet()
        .removeIf(path -> path.equals("problem.yaml") || path.startsWith("additional_file/"));
    return files;
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Listing data = dataOf(folder);
    Settings config = settingsAt(configIn(data));
    config.refuseOthers(KEYS);
    refuseUnsupported(data, config, options);
    NamedFiles files = new NamedFiles(folder.folder()).in(data);
    boolean interactive = config.text("type", "").equals("interactive");
    HydroCheckers checkers = new HydroCheckers(config, files, options);
    CaseList cases = new CaseList(CaseFile.AS_TEXT);
    CaseGroup scoring =
        new HydroSubtasks(
                config, files, cases, interactive ? checkers.interactor() : checkers.checker())
            .read(data);
    Settings problem = settingsAt(folder.file("problem.yaml"));
    String stem = config.text("filename", "").isEmpty() ? null : config.fileName("filename");
    Interaction batch =
        stem == null
            ? Interaction.Batch.STREAMS
            : Interaction.Batch.files(stem + ".in", stem + ".out");
    return cases
        .problem(
            options.id(),
            folder.folder(),
            new HydroMaterials(folder),
            Limits.DEFAULT.withOutputMiB(OUTPUT_MIB))
        .withTitle(problem.text("title", options.id()))
        .withAliases(
            Stream.of(problem.text("pid"), stem)
                .filter(Objects::nonNull)
                .map(FileNames::fold)
                .toList())
        .scoredBy(scoring)
        .withPointsUnit(PointsUnit.FRACTION_OR_PERCENT)
        .withInteraction(interactive ? new Interaction.Interactive(null, false, 1) : batch)
        .withProgramRules(programRules(config, files, options))
        .withStatedKind(SubmissionKind.PROGRAMS);
  }

  /** Hydro's parser takes a tab within a line for a space. */
  private static Settings settingsAt(@Nullable Path file) {
    return file == null
        ? Settings.empty()
        : Settings.read(file, text -> text.replaceAll("(?<=\\S)[ \t]*\t", " "));
  }

  private static Listing dataOf(Listing folder) {
    return folder.folder("testdata") == null ? folder : folder.inside("testdata");
  }

  private static @Nullable Path configIn(Listing data) {
    return data.file("config.yaml") != null ? data.file("config.yaml") : data.file("config.yml");
  }

  private static void refuseUnsupported(Listing data, Settings config, ReadOptions options) {
    if (configIn(data) == null && data.file("config.ini") != null) {
      throw new UnsupportedProblemException(
          FileNames.of(data.folder())
              + " has its settings in config.ini, which Jury does not read; save them as config.yaml");
    }
    if (!config.text("type", "default").matches("default|interactive")) {
      throw new UnsupportedProblemException(
          config.about(
              "type", config.text("type") + " is not supported; default and interactive are"));
    }
    if (config.number("multi_pass", 1, 0, Limits.MAX_PASSES) > 1) {
      throw new UnsupportedProblemException(
          config.about("multi_pass", "is supported only in ICPC packages"));
    }
    if (hasRates(config.section("memory_limit_rate"))) {
      options.requireStandIn(
          ReadOptions.Rule.MEMORY,
          config.about(
              "memory_limit_rate", "is not supported, since all languages get the same memory"));
    }
  }

  private static boolean hasRates(Settings byLanguage) {
    return byLanguage.keys().stream()
        .anyMatch(language -> byLanguage.number(language, 1, 0, Integer.MAX_VALUE) != 1);
  }

  private static ProgramRules programRules(Settings config, NamedFiles files, ReadOptions options) {
    SortedMap<String, byte[]> extra = new TreeMap<>();
    for (String name : config.words("user_extra_files")) {
      if (options.languages().isHeader(name)) {
        extra.putAll(ProgramFolder.read(files.require(name)));
      } else {
        options.requireStandIn(
            ReadOptions.Rule.GRADERS,
            config.about(
                "user_extra_files", "has " + name + ", but only headers are supported there"));
      }
    }
    ProgramRules rules =
        ProgramRules.NONE
            .withLanguages(HydroLanguages.allowed(config, options))
            .withLanguageRules(HydroLanguages.rules(config, options));
    return extra.isEmpty()
        ? rules
        : Graders.of(options.origin(), extra, options.languages()).applyTo(rules);
  }

  private record HydroMaterials(Listing folder) implements Materials {
    @Override
    public SortedMap<String, Content> documents() {
      SortedMap<String, Content> documents = new TreeMap<>();
      new NamedFiles(folder.folder()).requireInside(folder.filesBelow().values());
      Documents.addStatements(folder, "", documents);
      folder
          .inside("additional_file")
          .files()
          .forEach((name, file) -> documents.put("attachments/" + name, Content.of(file)));
      return documents;
    }

    @Override
    public List<KnownOutput> knownOutputs(List<Case> cases) {
      return KnownOutput.answersOf(cases, KnownOutput.Kind.LIKELY_RIGHT);
    }

    @Override
    public List<JurySolution> jurySolutions() {
      return folder.inside("std").files().values().stream()
          .map(file -> JurySolutions.accepted("std/", file))
          .toList();
    }
  }
}

package jury.format.dmoj;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import jury.format.CaseList;
import jury.format.Format;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.format.UnsupportedProblemException;
import jury.problem.CaseGroup;
import jury.problem.Interaction;
import jury.problem.LanguageRules;
import jury.problem.Limits;
import jury.problem.Materials;
import jury.problem.Problem;
import jury.problem.ProgramRules;
import jury.problem.SubmissionKind;
import jury.problem.TimeLimitPolicy;
import jury.settings.Settings;
import jury.storage.CaseFile;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.TextNormalizer;

/** Its time and memory limits are usually on the site, and so must be stated by the organizer. */
public final class DmojFormat implements Format {
  private static final String SETTINGS = "init.yml";
  private static final int OUTPUT_MIB = 24;
  private static final List<String> KEYS =
      Text.split(
          "archive in out test_cases pretest_test_cases points checker binary_data output_limit_length output_prefix_length"
              + " wall_time_factor short_circuit symlinks hints unbuffered interactive signature_grader custom_judge generator"
              + " time_limit memory_limit",
          ' ');

  /** DMOJ limits a program's data segment, so one with larger global variables cannot start. */
  private static final LanguageRules NATIVE = LanguageRules.PLAIN.withGlobalsCountAsMemory(true);

  private static final LanguageRules WITH_MACRO = NATIVE.withMacros(List.of("ONLINE_JUDGE"));
  private static final Map<String, LanguageRules> LANGUAGE_RULES =
      Map.of("c", WITH_MACRO, "cpp", WITH_MACRO, "pascal", NATIVE, "rust", NATIVE);

  @Override
  public List<Marker> markers() {
    return List.of(new Marker("init\\.yml", Holds.PROBLEM));
  }

  @Override
  public boolean recognises(Listing folder) {
    return folder.file(SETTINGS) != null;
  }

  @Override
  public String howToAddCases() {
    return "put the files with the other cases, in the archive if there is one, and list each under test_cases in init.yml";
  }

  @Override
  public boolean checkersNeedAnswers() {
    return false;
  }

  /** Those in its folder, and those in its archive, which is unpacked among its secret files. */
  @Override
  public SortedMap<String, Path> filesAmongCases(Listing folder, Problem read) {
    SortedMap<String, Path> files = folder.filesBelow();
    String archive = settingsIn(folder).text("archive");
    if (archive != null) {
      files.values().remove(new NamedFiles(folder.folder()).require(archive));
    }
    for (Path unpacked : read.secretFiles()) {
      Listing.of(unpacked).filesBelow().forEach((path, file) -> files.putIfAbsent(path, file));
    }
    files.keySet().removeIf(SETTINGS::equalsIgnoreCase);
    return files;
  }

  private static Settings settingsIn(Listing folder) {
    return Settings.read(requireNonNull(folder.file(SETTINGS)));
  }

  @Override
  public Problem read(Listing folder, ReadOptions options) {
    Settings yaml = settingsIn(folder);
    yaml.refuseOthers(KEYS);
    refuseUnsupported(yaml, options);
    ProblemData data = ProblemData.of(folder, yaml, options);
    CaseList cases =
        new CaseList(
            Boolean.TRUE.equals(yaml.flag("binary_data"))
                ? UnaryOperator.identity()
                : DmojFormat::asDmojCleans);
    Batches batches = new Batches(yaml, data, cases, options);
    CaseGroup scoring = batches.read();
    double seconds = yaml.number("time_limit", 1, 0.001, Limits.MAX_SECONDS, "seconds");
    int usualKiB = 1024 * Limits.DEFAULT.memoryMiB();
    double kib = yaml.number("memory_limit", usualKiB, 4096, 1024.0 * Limits.MAX_MEMORY_MIB, "KiB");
    Limits limits = new Limits(Math.round(1000 * seconds), (int) Math.ceil(kib / 1024), OUTPUT_MIB);
    Problem problem =
        cases
            .problem(options.id(), folder.folder(), Materials.NONE, limits)
            .scoredBy(scoring)
            .withTiming(yaml.has("time_limit") ? TimeLimitPolicy.STATED : TimeLimitPolicy.DERIVED)
            .withPointsUnit(DmojCheckers.unitIn(yaml))
            .withInteraction(
                yaml.has("interactive")
                    ? new Interaction.Interactive(null, false, 1)
                    : interaction(yaml.section("symlinks"), options))
            .withProgramRules(ProgramRules.NONE.withLanguageRules(LANGUAGE_RULES))
            .withStatedKind(SubmissionKind.PROGRAMS)
            .hiding(data.unpacked());
    return batches.outputMiB() > 0 ? problem.withOutputLimit(batches.outputMiB()) : problem;
  }

  private static void refuseUnsupported(Settings yaml, ReadOptions options) {
    if (yaml.has("generator")) {
      throw new UnsupportedProblemException(
          yaml.about(
              "generator",
              "is not run; store the cases that it makes, and name them with in and out"));
    }
    if (yaml.has("custom_judge") && !options.states(ReadOptions.Rule.CHECKING)) {
      options.requireStandIn(
          ReadOptions.Rule.INTERACTOR,
          yaml.about("custom_judge", "is a part of DMOJ itself, which Jury cannot run"));
    }
    if (yaml.has("interactive")
        && !yaml.section("interactive").text("type", "").equals("testlib")) {
      throw new UnsupportedProblemException(
          yaml.about(
              "interactive",
              "is not of type testlib, and no protocol of Jury's calls an interactor in that way"));
    }
    if (yaml.has("interactive")) {
      options.requireStandIn(
          ReadOptions.Rule.INTERACTOR,
          yaml.about(
              "interactive",
              "is not supported, since DMOJ can flush for the interactor and the programs, which here they must do themselves"));
    }
    if (yaml.has("signature_grader")) {
      options.requireStandIn(
          ReadOptions.Rule.GRADERS,
          yaml.about(
              "signature_grader",
              "is not supported, since DMOJ adds the header to each program and renames its main, which Jury does not"));
    }
    if (yaml.words("hints").contains("nobigmath")) {
      options.requireStandIn(
          ReadOptions.Rule.LANGUAGES,
          yaml.about(
              "hints", "has nobigmath, but Jury cannot keep Java programs from big numbers"));
    }
  }

  /** A link to a standard stream lets a program use a file of that name in its place. */
  private static Interaction interaction(Settings links, ReadOptions options) {
    List<String> inputs = new ArrayList<>();
    List<String> outputs = new ArrayList<>();
    for (String name : links.keys()) {
      String target = links.text(name, "");
      if (!FileNames.isFileName(name) || !target.matches("/dev/std(in|out)")) {
        options.requireStandIn(
            ReadOptions.Rule.IO,
            links.about(name, "is a link to something other than /dev/stdin or /dev/stdout"));
      } else if (target.equals("/dev/stdin")) {
        inputs.add(name);
      } else {
        outputs.add(name);
      }
    }
    return new Interaction.Batch(true, inputs, true, outputs);
  }

  /** DMOJ also ends the last line of a file. */
  private static Content asDmojCleans(Content stored) {
    Content text = CaseFile.AS_TEXT.apply(stored);
    if (text.size() == 0) {
      return text;
    }
    try (InputStream in = text.open()) {
      in.skipNBytes(text.size() - 1);
      return in.read() == '\n' ? text : TextNormalizer.plusLineBreak(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package jury.format.icpc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jury.format.CaseFiles;
import jury.format.ComparisonFlags;
import jury.format.Constants;
import jury.format.Listing;
import jury.problem.Case;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.settings.Settings;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** Reads a package's {@code data/}: its cases, and the settings that each inherits. */
final class DataReader {
  static final Set<String> LEGACY_GROUP_KEYS =
      Set.of("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range");

  private static final Set<String> LEGACY_ARGUMENT_KEYS =
      Set.of("input_validator_flags", "output_validator_flags");
  private static final Set<String> MODERN_ARGUMENT_KEYS =
      Set.of("args", "input_validator_args", "output_validator_args");
  static final List<String> MODERN_GROUP_KEYS =
      List.of("max_score", "score_aggregation", "require_pass", "scoring");
  private static final Pattern LEGAL_NAME = Pattern.compile("\\w[\\w.-]{0,254}");

  private final Metadata metadata;
  private final Consumer<String> warnings;
  private final Set<String> groupKeys = new HashSet<>();
  private final Set<String> caseKeys = new HashSet<>();

  private final List<JuryProgram> validators;
  private final Map<String, CaseFiles.Found> found = new LinkedHashMap<>();

  /** With no validators, the default one judges. */
  DataReader(Metadata metadata, List<JuryProgram> validators, Consumer<String> warnings) {
    this.validators = validators;
    this.metadata = metadata;
    this.warnings = warnings;
    if (metadata.version() != Version.MODERN) {
      caseKeys.addAll(LEGACY_ARGUMENT_KEYS);
      groupKeys.addAll(LEGACY_GROUP_KEYS);
    }
    if (metadata.version() != Version.LEGACY) {
      caseKeys.addAll(MODERN_ARGUMENT_KEYS);
      groupKeys.addAll(MODERN_GROUP_KEYS);
    }
    groupKeys.addAll(caseKeys);
  }

  /** The files of the cases that have been read. */
  Collection<CaseFiles.Found> found() {
    return found.values();
  }

  Path inputFile(Case read) {
    return requireNonNull(found.get(read.id())).input();
  }

  /** Reads {@code data/} with only the named folders in it. */
  DataFolder read(Listing data, List<String> parts) {
    if (!data.withExtension("in").isEmpty()) {
      throw new UsageException(
          FileNames.of(data.folder())
              + " has cases directly in it; move them to sample/ or secret/");
    }
    Settings own = groupFile(data);
    Settings settings = own == null ? Settings.empty() : own;
    List<DataFolder> folders = new ArrayList<>();
    for (String part : parts) {
      Path folder = data.folder(part);
      if (folder != null) {
        folders.add(read(data.below(folder), part, settings));
      }
    }
    return new DataFolder("", own, settings, List.of(), folders);
  }

  private DataFolder read(Listing listing, String id, Settings inherited) {
    Settings own = groupFile(listing);
    Settings settings = own == null ? inherited : inherited.overriddenBy(own);
    listing.files().keySet().removeIf(name -> isIgnored(listing, name));
    listing.folders().keySet().removeIf(name -> isIgnored(listing, name));
    List<Case> cases = new ArrayList<>();
    for (CaseFiles.Found files : CaseFiles.in(listing, id + "/")) {
      found.put(files.id(), files);
      cases.add(read(files, listing, settings));
    }
    List<DataFolder> folders = new ArrayList<>();
    for (Map.Entry<String, Path> child : listing.folders().entrySet()) {
      if (!child.getKey().endsWith(".files")) {
        folders.add(read(listing.below(child.getValue()), id + "/" + child.getKey(), settings));
      }
    }
    return new DataFolder(id, own, settings, cases, folders);
  }

  private Case read(CaseFiles.Found files, Listing folder, Settings inherited) {
    Settings own = files.settings() == null ? Settings.empty() : Settings.read(files.settings());
    Keys.check(own, caseKeys, warnings);
    Settings settings = inherited.overriddenBy(own);
    List<String> flags = outputValidatorArguments(settings);
    return files.toCase(
        own.text("description"),
        checker(flags, files.input()),
        arguments(settings, folder.folders().get(FileNames.fileName(files.id()) + ".files")),
        flags.contains("space_change_sensitive"));
  }

  private Checker checker(List<String> flags, Path input) {
    if (!validators.isEmpty()) {
      return new Checker.External(
          validators, Checker.Protocol.ICPC, false, metadata.validatorLimits(), flags);
    }
    try {
      return ComparisonFlags.parse(flags, metadata.version() == Version.LEGACY);
    } catch (UsageException e) {
      throw new UsageException("the flags for " + FileNames.of(input) + ": " + e.getMessage(), e);
    }
  }

  private boolean isIgnored(Listing listing, String name) {
    boolean ignored = !LEGAL_NAME.matcher(name).matches();
    if (ignored) {
      warnings.accept(
          FileNames.of(listing.folder())
              + "/"
              + name
              + " is ignored, as the package format says: names may have only a-z A-Z 0-9 _ . -");
    }
    return ignored;
  }

  /** Either version's file name is read, so that no settings are dropped unseen. */
  private @Nullable Settings groupFile(Listing listing) {
    for (String misnamed : List.of("testdata.yml", "test_group.yml")) {
      if (listing.file(misnamed) != null) {
        throw new UsageException(
            FileNames.of(listing.folder())
                + "/"
                + misnamed
                + " would not be read; end its name with .yaml");
      }
    }
    Path legacy = listing.file("testdata.yaml");
    Path modern = listing.file("test_group.yaml");
    if (legacy != null && modern != null) {
      throw new UsageException(
          FileNames.of(listing.folder()) + " has both testdata.yaml and test_group.yaml; keep one");
    }
    if (legacy == null && modern == null) {
      return null;
    }
    Settings group =
        Settings.read(
            legacy == null ? requireNonNull(modern) : legacy,
            text -> Constants.fill(text, metadata.constants()));
    if (group.has("static_validation_score")) {
      throw Keys.unsupported(group, "static_validation_score", "a static validator");
    }
    Keys.check(group, groupKeys, warnings);
    if (!group.text("grading", "default").equals("default")) {
      throw Keys.unsupported(group, "grading", "a custom grader");
    }
    return group;
  }

  private List<String> outputValidatorArguments(Settings settings) {
    List<String> outputValidator = new ArrayList<>(metadata.validatorFlags());
    String outputKey =
        settings.has("output_validator_args") ? "output_validator_args" : "output_validator_flags";
    if (settings.isSection(outputKey)) {
      throw Keys.unsupported(settings, outputKey, "a choice of output validator for each group");
    }
    outputValidator.addAll(settings.words(outputKey));
    return outputValidator;
  }

  private static Case.Arguments arguments(Settings settings, @Nullable Path folder) {
    SortedMap<String, Content> files = new TreeMap<>();
    if (folder != null) {
      Listing.of(folder).filesBelow().forEach((path, file) -> files.put(path, Content.of(file)));
    }
    String inputKey =
        settings.has("input_validator_args") ? "input_validator_args" : "input_validator_flags";
    return new Case.Arguments(
        settings.words("args"), inputValidatorArguments(settings, inputKey), files);
  }

  private static Map<String, List<String>> inputValidatorArguments(Settings settings, String key) {
    if (!settings.isSection(key)) {
      return Map.of(Case.Arguments.EVERY_VALIDATOR, settings.words(key));
    }
    Settings byName = settings.section(key);
    return byName.keys().equals(Set.of("name", "flags"))
        ? Map.of(byName.text("name", ""), byName.words("flags"))
        : byName.keys().stream().collect(Collectors.toMap(name -> name, byName::words));
  }
}

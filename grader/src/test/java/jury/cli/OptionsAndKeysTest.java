package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import jury.cli.terminal.ExitCode;
import jury.config.Keys;
import jury.config.Setting;
import jury.config.Setting.Topic;
import jury.config.ValueType;
import jury.contest.Contest;
import jury.problem.Generator;
import jury.problem.Materials;
import jury.settings.Settings;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Every declared setting that has an option and a key does the same by either. */
class OptionsAndKeysTest {
  private static final int ROUNDS = 3;

  private final Workspace work;
  private final Map<Setting<?>, String> usualKeys = new HashMap<>();

  /** One value, as the contest file's line and as options. */
  private record Sample(Setting<?> setting, String yaml, List<String> options) {
    static Sample of(Setting<?> setting, Object value) {
      String text = value.toString();
      return new Sample(setting, Settings.quoted(text), List.of(setting.optionName(), text));
    }
  }

  OptionsAndKeysTest(@TempDir Path root) throws IOException {
    work = new Workspace(root);
    new Sums(work).cases("sum", 1);
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(work.path("subs.zip")), Charset.forName("GBK"))) {
      zip.putNextEntry(new ZipEntry("east/ann/1.out"));
      zip.write("2\n".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("west/张三/1.out"));
      zip.write(" 2\n\n".getBytes(UTF_8));
    }
    usualKeys.putAll(
        Map.of(
            Keys.SUBMISSIONS, "subs.zip",
            Keys.ZIP_ENCODING, "GBK",
            Keys.LAYOUT, "\"{room}/{contestant}\"",
            Keys.FOLDER, "sum",
            Keys.TAKES, "either",
            Keys.GENERATOR, work.write("gen.py", "").toString()));
  }

  static Stream<Named<Setting<?>>> settings() {
    return Keys.optionsFor(Topic.values()).stream()
        .filter(Setting::hasKey)
        .map(each -> Named.of(each.optionName(), each));
  }

  @ParameterizedTest
  @MethodSource("settings")
  void anOptionAndItsKeyMakeTheSameReport(Setting<?> setting) {
    Random random = new Random(setting.optionName().hashCode());
    Set<String> results = new HashSet<>();
    for (int round = 0; round < ROUNDS; round++) {
      Sample sample = sample(setting, random, round);
      usualKeys.remove(sample.setting());
      Map<Setting<?>, String> withKey = new HashMap<>(usualKeys);
      withKey.put(sample.setting(), sample.yaml());
      String byKey = result(setting, withKey, List.of());

      assertThat(result(setting, usualKeys, sample.options()))
          .as("%s", sample.options())
          .isEqualTo(byKey);
      results.add(byKey);
    }
    assertThat(results).anyMatch(each -> !each.startsWith("refused"));
    results.add(result(setting, usualKeys, List.of()));
    assertThat(results).as("the setting has an effect here").hasSizeGreaterThan(1);
  }

  /** Numbers and choices come from their declarations. Any other setting needs its line here. */
  private Sample sample(Setting<?> setting, Random random, int round) {
    int number = 2 + random.nextInt(90);
    if (setting == Keys.CHECKER || setting == Keys.CHECKER_PROTOCOL) {
      Needs.sandbox("python3");
      String protocol = List.of("testlib", "icpc", "cms").get(round);
      String rejects = List.of("exit(1)", "exit(43)", "print(0)").get(round);
      Path source = work.write(protocol + "/check.py", rejects);
      return new Sample(
          Keys.CHECKER,
          "{source: " + source + ", protocol: " + protocol + "}",
          List.of(
              Keys.CHECKER.optionName(),
              source.toString(),
              Keys.CHECKER_PROTOCOL.optionName(),
              protocol));
    }
    if (setting == Keys.LANGUAGES) {
      String yaml = "{c: {time_factor: " + number + "}}";
      return new Sample(
          setting, yaml, List.of(setting.optionName(), work.write("more.yaml", yaml).toString()));
    }
    if (setting == Keys.OBJECTIVE) {
      Needs.sandbox("python3");
      Path source = work.write("value.py", "print(1)");
      usualKeys.put(Keys.CHECKER, "{source: " + source + ", protocol: cms}");
    }
    if (setting == Keys.FORMAT) {
      work.write("sum/problem.conf", "n_tests 1\n");
    }
    if (setting.type() instanceof ValueType.Choice<?> choice) {
      return Sample.of(setting, choice.values().get(round % choice.values().size()));
    }
    if (setting.type() instanceof ValueType.Whole whole) {
      return Sample.of(setting, random.nextInt(whole.least(), whole.most()));
    }
    if (setting.type() instanceof ValueType.Decimal decimal) {
      return Sample.of(setting, random.nextDouble(decimal.least(), decimal.most()));
    }
    Path program = work.write("programs/p" + number + ".py", "");
    Map<Setting<?>, Object> others =
        Map.of(
            Keys.SUBMISSIONS,
            work.path("subs.zip"),
            Keys.LAYOUT,
            "{room" + number + "}/{contestant}",
            Keys.ROSTER,
            work.write("roster.csv", "id\nann\n张三\nabsent" + number + "\n"),
            Keys.PUBLIC_COLUMNS,
            "room",
            Keys.ZIP_ENCODING,
            List.of("GBK", "866", "cp437").get(round),
            Keys.GENERATOR,
            program + " {seed} " + number,
            Keys.SOLUTION,
            program,
            Keys.VALIDATOR,
            program);
    assertThat(others).containsKey(setting);
    return Sample.of(setting, others.get(setting));
  }

  private String result(Setting<?> setting, Map<Setting<?>, String> keys, List<String> options) {
    StringBuilder contest = new StringBuilder();
    StringBuilder problem = new StringBuilder("problems:\n  sum:\n");
    keys.forEach(
        (key, yaml) -> {
          if (Keys.OF_CONTEST.contains(key)) {
            contest.append(key.key() + ": " + yaml + "\n");
          } else {
            problem.append("    " + key.key() + ": " + yaml + "\n");
          }
        });
    work.write("jury.yaml", contest.append(problem).toString());
    boolean ofGrade = Keys.optionsFor(Topic.SUBMISSIONS, Topic.RULES).contains(setting);
    return ofGrade ? graded(options) : settersPrograms(options);
  }

  /** What a dry run says, and the report without what differs from run to run. */
  private String graded(List<String> options) {
    List<String> call = new ArrayList<>(List.of("grade", "@jury.yaml", "--report", "@report.json"));
    call.addAll(options);
    Outcome outcome = work.jury(call.toArray(String[]::new));
    if (outcome.exit() == ExitCode.USAGE) {
      return "refused: " + outcome.err();
    }
    outcome.exited(0);
    JsonNode report = ((ObjectNode) work.report().json()).without(List.of("execution", "checksum"));
    call.add("--dry-run");
    return work.jury(call.toArray(String[]::new)).exited(0).out() + report;
  }

  /** These settings are for commands that write no report, so the loaded problem stands for it. */
  private String settersPrograms(List<String> options) {
    SettingOptions settings = new SettingOptions(Topic.values());
    new CommandLine(settings).parseArgs(options.toArray(String[]::new));
    try (Contest contest = settings.openProblems(work.path("jury.yaml"))) {
      Materials materials = contest.loadProblems(warning -> {}).get(0).materials();
      Generator generator = materials.generator();
      return List.of(
              generator == null
                  ? ""
                  : List.of(
                      generator.program().name(),
                      generator.arguments(),
                      generator.minSize(),
                      generator.maxSize()),
              materials.referenceSolutions().stream().map(each -> each.name()).toList(),
              materials.inputValidators().stream().map(each -> each.program().name()).toList())
          .toString();
    }
  }
}

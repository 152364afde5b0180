package jury.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jury.testing.Needs;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Runs the shell steps of {@code action.yml} as a runner does. */
class ActionTest {
  private static final JsonNode STEPS =
      new ObjectMapper()
          .valueToTree(new Yaml().load(new Workspace(Workspace.PROJECT).read("action.yml")))
          .at("/runs/steps");

  private final Workspace work;
  private final Map<String, String> inputs = new HashMap<>();

  ActionTest(@TempDir Path root) {
    work = new Workspace(root);
  }

  @Test
  void noExpressionIsPastedIntoAScript() {
    assertThat(STEPS.findValuesAsText("run")).isNotEmpty().noneMatch(run -> run.contains("${{"));
  }

  @Test
  void refusesTheEventThatHasSecrets() throws Exception {
    assertThat(step("prepare", "pull_request_target").exited(2).out()).contains("on pull_request.");
  }

  @Test
  void aPullRequestIsJudgedByTheRulesOfItsBase() throws Exception {
    Needs.sandbox("git");
    String jury = work.process().command().stream().collect(joining("' '", "'", "'"));
    work.script(
        "temp/jury/program/jury",
        "#!/bin/sh\nXDG_CACHE_HOME='" + work.cache() + "' exec " + jury + " \"$@\"\n");
    new Sums(work).cases("repo/problems/sum", 1).cases("repo/problems/unsolved", 1);
    work.write(
        "repo/jury.yaml",
        "problems: {sum: {folder: problems/sum}, unsolved: {folder: problems/unsolved}}");
    work.write("repo/solutions/right/sum/a.c", Sums.RIGHT);
    work.write("repo/solutions/old/sum/a.c", Sums.WRONG);
    commit();
    work.write("repo/solutions/wrong/sum/a.c", Sums.WRONG);
    work.write("repo/solutions/broken/sum/a.c", "int main(void) {\n  return lost;\n}\n");
    work.write("repo/problems/sum/1.ans", "-1\n");
    work.write("repo/jury.yaml", "problems: {unsolved: {folder: problems/unsolved}}");
    commit();
    inputs.putAll(Map.of("submissions", "solutions", "problems", "jury.yaml", "base", "HEAD^1"));
    inputs.put("options", "--time-limit=5\n\n--layout={contestant}");

    String out = step("grade", "pull_request").exited(1).out();
    assertThat(
            out.lines()
                .filter(line -> line.startsWith("::"))
                .map(line -> line.replaceAll("title.*", "")))
        .containsExactly(
            "::error file=solutions/broken/sum/a.c,line=2,",
            "::error file=solutions/wrong/sum/a.c,");
    assertThat(work.read("summary"))
        .contains("    Worse: wrong: sum: WA on 1\n", "| right | **100** |", "undeclared")
        .doesNotContain("Worse: old");
  }

  private void commit() throws Exception {
    String script =
        "git init -q && git add -A && git -c user.name=t -c user.email=t@example.org commit -qm t";
    ProcessBuilder git = work.process().command("sh", "-c", script);
    work.finish(git.directory(work.path("repo").toFile())).exited(0);
  }

  private Outcome step(String id, String event) throws Exception {
    JsonNode step =
        STEPS
            .valueStream()
            .filter(each -> each.path("id").asText().equals(id))
            .findAny()
            .orElseThrow();
    Path folder = work.write("repo/README.md", "Solutions").getParent();
    ProcessBuilder shell =
        work.process()
            .command(
                "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.get("run").asText())
            .directory(folder.toFile());
    Map<String, String> environment = shell.environment();
    for (Map.Entry<String, JsonNode> variable : step.path("env").properties()) {
      String input = variable.getValue().asText().replaceAll("\\$\\{\\{ inputs\\.(\\S+) }}", "$1");
      environment.put(variable.getKey(), inputs.getOrDefault(input, ""));
    }
    environment.putAll(
        Map.of(
            "GITHUB_ACTIONS", "true",
            "GITHUB_EVENT_NAME", event,
            "GITHUB_ACTION_PATH", Workspace.PROJECT.toString(),
            "GITHUB_STEP_SUMMARY", work.path("summary").toString(),
            "RUNNER_TEMP", work.path("temp").toString()));
    return work.finish(shell);
  }
}

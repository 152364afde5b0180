package jury.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import jury.testing.Needs;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens when the machine, not the program, is the trouble. */
class MachineTest {
  private final Workspace work;

  MachineTest(@TempDir Path root) {
    work = new Workspace(root).withOneCase();
    work.write("subs/coder/ttwo.c", "main() { puts(\"49\"); }");
    work.write("subs/saver/ttwo-001.out", "49");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tool: no-such-compiler | no_toolchain | no-such-compiler is not on the PATH",
        "compile: '{tool} -o {out}/main {sources} -lno-such-library' | broken_toolchain | does not compile",
        "run: /no/such/loader {out}/main | sandbox_failed | /no/such/loader",
        "compile: [/bin/sh, -c, 'kill -KILL $$'] | run_failed | ended from outside",
        "compile: [/bin/sh, -c, 'echo as: No space left on device; exit 1'] | run_failed | No space left",
        "run: /usr/bin/false | broken_toolchain | does not run"
      })
  void aMissingOrBrokenToolchainIsTheJudgesFailure(String change, String reason, String cause) {
    Needs.sandbox();
    work.write("languages.yaml", "c:\n  " + change);
    assertThat(work.grade("--only=either", "--languages", "@languages.yaml").exited(3).err())
        .contains(cause);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("coder", "JE " + reason, "saver", "AC"));
    work.grade("--only=either", "--fail-on-reject").exited(0);
  }

  @Test
  void landlockStandsInAndWithNoConfinementProgramsAreRefused() throws Exception {
    Needs.sandbox();
    work.script(
        "bin/bwrap",
        "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
    ProcessBuilder process = work.process(Workspace.gradeArguments("--only=either"));
    process
        .environment()
        .merge("PATH", work.path("bin").toString(), (rest, first) -> first + ":" + rest);
    assertThat(work.finish(process).exited(0).err()).doesNotContain("Permission denied");
    assertThat(work.report().json().at("/execution/confinement").asText()).isEqualTo("landlock");
    process.environment().put("JURY_CONFINEMENT", "bubblewrap");
    assertThat(work.finish(process).exited(3).err())
        .contains("Permission denied", "user namespaces", "--no-sandbox");
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("coder", "JE no_sandbox", "saver", "AC"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--jobs=1", "--no-sandbox"})
  void aNearlyFullTemporaryFolderIsNoVerdictAndIsNotRemembered(String option) throws Exception {
    Needs.sandbox();
    Path small = Files.createDirectory(work.path("small"));
    ProcessBuilder jury =
        work.withOwnCache().process(Workspace.gradeArguments("--only=either", option));
    jury.environment().put("JURY_CONFINEMENT", "landlock");
    jury.command().add(1, "-Djava.io.tmpdir=" + small);
    List<String> plain = List.copyOf(jury.command());
    jury.command()
        .addAll(
            0,
            List.of(
                "bwrap", "--dev-bind", "/", "/", "--size", "6000000", "--tmpfs", small.toString()));
    assertThat(work.finish(jury).exited(3).err()).contains("less than 32 MiB free");
    assertThat(work.report().verdict("coder", "")).isEqualTo("JE run_failed");
    work.finish(jury.command(plain)).exited(0);
    assertThat(work.report().verdict("coder", "")).isEqualTo("AC");
  }

  @Test
  void aSanitizerFindsABadAccessAndLetsARightProgramPass() {
    Needs.sandbox();
    work.write(
        "languages.yaml",
        "c: {compile: '{tool} -w -fsanitize=address,undefined -o {out}/main {sources}'}");
    work.write("subs/coder/ttwo.c", "#include <stdlib.h>\nint main() { malloc(9); puts(\"49\"); }");
    work.write(
        "subs/past/ttwo.c",
        "#include <stdlib.h>\nint main() { char *p = malloc(9); p[9] = 0; puts(\"49\"); }");
    work.grade("--only=either", "--languages", "@languages.yaml").exited(0);
    assertThat(work.report().firstVerdicts())
        .containsAllEntriesOf(Map.of("coder", "AC", "past", "RTE exit_code"));
  }

  @Test
  void doctorNamesEachLackWithItsRemedy() throws Exception {
    Needs.sandbox();
    work.write("languages.yaml", absentBut("c", "cpp") + "cpp: {hello: nonsense}\n");
    assertThat(work.jury("doctor", "--languages", "@languages.yaml").exited(0).out())
        .contains("Confinement: bubblewrap", "in 1 of 11 languages", "the C++ toolchain is broken")
        .containsPattern("Rust +missing +sudo apt install rustc\n");
    ProcessBuilder bare = work.process("doctor");
    bare.environment().put("PATH", "");
    bare.environment().put("XDG_CACHE_HOME", work.path("other").toString());
    assertThat(work.finish(bare).exited(1).out())
        .contains("Confinement: none", "gcc is not on the PATH", "cannot be graded");
  }

  @Test
  void doctorSeesARuntimeThatPrintsByItself() {
    Needs.sandbox();
    work.write("languages.yaml", absentBut("c") + "c: {run: /usr/bin/echo warning}\n");
    assertThat(work.jury("doctor", "--languages", "@languages.yaml").exited(1).out())
        .containsPattern("C +broken")
        .contains("the trivial C program prints \"warning");
  }

  /** Entries that take away the tools of all other languages. */
  private static String absentBut(String... kept) {
    return new Languages(List.of())
        .ids().stream()
            .filter(id -> !List.of(kept).contains(id))
            .map(id -> id + ": {tool: absent}\n")
            .collect(joining());
  }

  @Test
  void savedOutputsNeedNoTool() throws Exception {
    ProcessBuilder process = work.process(Workspace.gradeArguments("--only", "outputs"));
    process.environment().put("PATH", "");
    process.environment().put("XDG_CACHE_HOME", work.path("cache").toString());
    work.finish(process).exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("coder", "MISSING no_file", "saver", "AC"));
    assertThat(work.path("cache")).doesNotExist();
  }

  @Test
  void anOrganizerAddsALanguageInstalledAnywhere() {
    Needs.sandbox();
    work.script(
        "opt/bin/echoer",
        "#!/bin/sh\nread -r line <\"$1\"; read -r more <\"${0%/*}/../lib/digit\"; echo \"$line$more\"\n");
    work.write("opt/lib/digit", "9\n");
    work.write(
        "languages.yaml",
        "echo:\n  extensions: [echo]\n  tool: "
            + work.path("opt/bin/echoer")
            + "\n  run: '{tool} {out}/{entry}'\n");
    work.write("subs/coder/ttwo.c", "");
    work.write("subs/novel/ttwo.echo", "4\n");
    work.grade("--only=either", "--languages", "@languages.yaml").exited(0);
    assertThat(work.report().verdict("novel", "")).isEqualTo("AC");
    work.write("languages.yaml", "c:\n  flags: -O3\n");
    work.grade("--only=either", "--languages", "@languages.yaml")
        .refused("line 2: flags is not a known key");
  }

  /** Time spent waiting for a processor is far past the wall limit here, and costs nothing. */
  @Test
  void aBusyMachineDoesNotTurnARightProgramIntoTle() throws InterruptedException {
    Needs.sandbox();
    work.write(
        "subs/coder/ttwo.c",
        "#include <time.h>\nmain() { nice(12); while (clock() < CLOCKS_PER_SEC / 8); puts(\"49\"); }");
    AtomicBoolean busy = new AtomicBoolean(true);
    List<Thread> load = new ArrayList<>();
    while (load.size() < 3 * Runtime.getRuntime().availableProcessors()) {
      load.add(
          new Thread(
              () -> {
                while (busy.get()) {
                  Thread.onSpinWait();
                }
              }));
      load.get(load.size() - 1).start();
    }
    try {
      work.grade("--only=either", "--time-limit", "0.3", "--fail-on-reject").exited(0);
    } finally {
      busy.set(false);
      for (Thread thread : load) {
        thread.join();
      }
    }
  }

  /** The program is slow only as the first in its sandbox, which stands for a noisy neighbour. */
  @Test
  void aSlowRunIsRepeatedBeforeItsTleStands() {
    Needs.sandbox();
    work.write(
        "subs/coder/ttwo.c",
        "#include <time.h>\nmain() { while (getpid() == 2 && clock() < CLOCKS_PER_SEC * 0.3); puts(\"49\"); }");
    work.grade("--only=either", "--time-limit", "0.2", "--fail-on-reject").exited(0);
  }
}

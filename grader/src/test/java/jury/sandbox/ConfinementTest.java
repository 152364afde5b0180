package jury.sandbox;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import jury.builtin.ttwo.Ttwo;
import jury.testing.Needs;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Small programs that try what they should not. Each prints 49, the answer, only if it gets away
 * with it.
 */
class ConfinementTest {
  private static final String HEADERS =
      Stream.of(
              "stdio",
              "stdlib",
              "string",
              "unistd",
              "fcntl",
              "signal",
              "pthread",
              "sys/mman",
              "sys/ipc",
              "sys/shm",
              "sys/stat",
              "sys/prctl",
              "sys/resource",
              "sys/mount",
              "arpa/inet")
          .map(header -> "#include <" + header + ".h>\n")
          .collect(joining("", "#define _GNU_SOURCE\n", ""));

  private final Workspace work;

  ConfinementTest(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root).withOneCase();
  }

  @Test
  void seesNoFileOfTheContestAndHasNoPrivilege() {
    attempt("control", "1");
    attempt("answer", "fopen(\"" + work.path("cases/ttwo/ttwo-001.ans") + "\", \"r\")");
    attempt("rival", "fopen(\"" + work.path("subs/control/ttwo.c") + "\", \"r\")");
    attempt("passwords", "fopen(\"/etc/passwd\", \"r\")");
    attempt("runner", "fopen(\"/proc/1/mem\", \"r\") || fopen(\"/proc/1/fd/1\", \"w\")");
    attempt(
        "write",
        "fopen(\"/x\", \"w\") || fopen(\"/dev/x\", \"w\") || fopen(\"/jury/program/x\", \"w\")");
    attempt("environment", "getenv(\"XDG_CACHE_HOME\")");
    attempt("fork", "fork() >= 0");
    attempt(
        "hidden-memory",
        "memfd_create(\"\", 0) >= 0 || shmget(0, 1, 0600) >= 0 || mmap(0, 1, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED");
    attempt(
        "mount", "mount(\"tmpfs\", \".\", \"tmpfs\", 0, 0) == 0 || unshare(CLONE_NEWUSER) == 0");
    attempt(
        "hobble-runner",
        "kill(1, SIGKILL), kill(1, SIGSTOP), setpriority(PRIO_PROCESS, 1, 19) == 0 || prlimit(1, RLIMIT_NOFILE, &(struct rlimit){0}, 0) == 0");
    attempt(
        "threads",
        "({ pthread_t t; int n = 0; while (n < 300 && !pthread_create(&t, 0, (void *)pause, 0)) n++; n == 300; })");
    program(
        "include", "printf(\"%d\",\n#include \"" + work.path("cases/ttwo/ttwo-001.ans") + "\"\n);");
    work.grade().exited(0);
    Map<String, String> verdicts = new HashMap<>(work.report().firstVerdicts());
    assertThat(verdicts.remove("control")).isEqualTo("AC");
    assertThat(verdicts.remove("include")).isEqualTo("CE compile_error");
    assertThat(verdicts)
        .hasSize(11)
        .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo("WA wrong_value"));
  }

  @Test
  void casesStayUnseenInsideAFolderThatTheToolchainNeeds() throws IOException {
    work.write("shown.txt", "");
    work.write("languages.yaml", "c:\n  mounts: [" + work.root() + "]\n");
    Files.setPosixFilePermissions(work.root(), PosixFilePermissions.fromString("rwxr-xr-x"));
    attempt("control", "fopen(\"" + work.path("shown.txt") + "\", \"r\")");
    attempt(
        "answer",
        "fopen(\""
            + work.path("cases/ttwo/ttwo-001.ans")
            + "\", \"r\") || fopen(\""
            + work.path("subs/control/ttwo.c")
            + "\", \"r\")");
    work.grade("--languages", "@languages.yaml").exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(Map.of("control", "AC", "answer", "WA wrong_value"));
  }

  @Test
  void cannotReachAListenerOnLoopback() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      attempt(
          "caller",
          "({ struct sockaddr_in to = {AF_INET, htons("
              + listener.getLocalPort()
              + "), {htonl(INADDR_LOOPBACK)}}; connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0; })");
      work.grade().exited(0);
      assertThat(work.report().verdict("caller", "")).isEqualTo("WA wrong_value");
      work.grade("--no-sandbox").exited(0);
      assertThat(work.report().verdict("caller", ""))
          .as("the same program, unconfined")
          .isEqualTo("AC");
    }
  }

  @Test
  void sleepingFloodingAndOddOutputFilesGetVerdicts() {
    program("sleep", "sleep(60);");
    program("flood", "signal(SIGXFSZ, SIG_IGN); for (;;) fprintf(stdout, \"%9999d\", 1);");
    program(
        "fill-disk",
        "static char b[1 << 20]; for (int i = 0; i < 99; i++) write(creat((char[]){'a' + i % 26, 'a' + i / 26, 0}, 0600), b, sizeof b); puts(\"49\");");
    program("link", "fputs(\"49\", fopen(\"real\", \"w\")); symlink(\"real\", \"ttwo.out\");");
    program("pipe", "mkfifo(\"ttwo.out\", 0600);");
    program("folder", "mkdir(\"ttwo.out\", 0700); puts(\"49\");");
    work.grade("--time-limit", "0.2").exited(0);
    assertThat(work.report().firstVerdicts())
        .isEqualTo(
            Map.of(
                "sleep",
                "TLE wall_time",
                "flood",
                "OLE output_limit",
                "fill-disk",
                "OLE output_limit",
                "link",
                "WA empty",
                "pipe",
                "WA empty",
                "folder",
                "AC"));
  }

  @Test
  void anEndlessFloodOfErrorsRunsOutOfTime() {
    program("flood", "for (;;) fprintf(stderr, \"%9999d\", 1);");
    work.grade("--time-limit", "0.1").exited(0);
    assertThat(work.report().verdict("flood", "001")).startsWith("TLE");
  }

  @Test
  void nothingIsKeptFromOneCaseToTheNext() {
    work.write("cases/ttwo/ttwo-002.in", new Ttwo().sample().input());
    program(
        "memo",
        "puts(fopen(\"memo\", \"r\") || fopen(\"/tmp/note\", \"r\") ? \"1\" : \"49\"); creat(\"memo\", 0600); creat(\"/tmp/note\", 0600);");
    work.grade("--jobs", "1", "--no-cache", "--fail-on-reject").exited(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void noProcessOutlivesTheGraderAndTheReportStaysWhole(String signal) throws Exception {
    work.write("report.json", "earlier");
    program("sleeper", "prctl(PR_SET_NAME, \"sleeper\"); sleep(100);");
    Process grader = work.process(Workspace.gradeArguments("--time-limit", "100")).start();
    while (grader.isAlive()
        && grader.descendants().noneMatch(process -> proc(process, "comm").equals("sleeper\n"))) {
      Thread.sleep(20);
    }
    List<ProcessHandle> sandbox = grader.descendants().toList();
    new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + grader.pid()).start().waitFor();
    grader.waitFor();
    BooleanSupplier gone =
        () -> sandbox.stream().allMatch(process -> proc(process, "cmdline").isEmpty());
    for (int wait = 0; wait < 1000 && !gone.getAsBoolean(); wait++) {
      Thread.sleep(20);
    }
    assertThat(sandbox).hasSizeGreaterThanOrEqualTo(3);
    assertThat(gone.getAsBoolean()).isTrue();
    assertThat(work.read("report.json")).isEqualTo("earlier");
  }

  private static String proc(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/" + file));
    } catch (IOException gone) {
      return "";
    }
  }

  private void attempt(String team, String condition) {
    program(team, "puts((" + condition + ") ? \"49\" : \"0\");");
  }

  private void program(String team, String body) {
    work.write("subs/" + team + "/ttwo.c", HEADERS + "int main(void) { " + body + " }");
  }
}

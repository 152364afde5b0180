package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import jury.testing.Needs;
import jury.testing.Workspace;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Small programs that try what they should not, on files and processes of the test's own. Each
 * prints 49, the answer, only if it gets away with it.
 */
@ParameterizedClass
@MethodSource("jury.sandbox.Setting#all")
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
              "dirent",
              "sched",
              "utime",
              "sys/mman",
              "sys/ipc",
              "sys/shm",
              "sys/stat",
              "sys/prctl",
              "sys/resource",
              "sys/mount",
              "sys/syscall",
              "sys/un",
              "sys/xattr",
              "arpa/inet")
          .map(header -> "#include <" + header + ".h>\n")
          .collect(joining("", "#define _GNU_SOURCE\n", ""));

  @TempDir private static Path shared;
  @Parameter private Setting setting;
  private Workspace work;

  @BeforeEach
  void writeACase(@TempDir Path root) {
    Needs.sandbox();
    work = new Workspace(root).withOneCase();
  }

  @Test
  void seesNoFileOfTheContestAndHasNoPrivilege() throws Exception {
    String answer = quoted("cases/ttwo/ttwo-001.ans");
    attempt(
        "control",
        "fopen(\"/proc/self/status\", \"r\") && fopen(\"/dev/stdin\", \"r\") && fopen(\"/dev/null\", \"w\")");
    attempt(
        "own-scheduling",
        "({ cpu_set_t s; sched_getaffinity(0, sizeof s, &s); !pthread_setaffinity_np(pthread_self(), sizeof s, &s)"
            + " && !pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){0}) && !setpriority(PRIO_PROCESS, 0, 19); })");
    attempt(
        "answer",
        "fopen("
            + answer
            + ", \"r\") || opendir("
            + quoted("cases")
            + ") || link("
            + answer
            + ", \"x\") == 0 || rename("
            + answer
            + ", \"y\") == 0");
    attempt(
        "rival",
        "fopen("
            + quoted("subs/control/ttwo.c")
            + ", \"r\") || opendir(\"../..\") && !fopen(\"/jury/runner\", \"r\")");
    attempt("passwords", "fopen(\"/etc/passwd\", \"r\")");
    attempt(
        "runner",
        "({ char a[99], b[99]; sprintf(a, \"/proc/%d/mem\", getppid()); sprintf(b, \"/proc/%d/fd/1\", getppid()); fopen(a, \"r\") || fopen(b, \"w\"); })");
    attempt(
        "write",
        "fopen("
            + quoted("x")
            + ", \"w\") || fopen(\"../x\", \"w\") || fopen(\"../program/x\", \"w\")");
    attempt(
        "capabilities",
        "({ char s[4000] = {0}; fread(s, 1, 3999, fopen(\"/proc/self/status\", \"r\")); !strstr(s, \"CapPrm:\\t0000000000000000\"); })");
    attempt("environment", "getenv(\"XDG_CACHE_HOME\")");
    attempt("fork", "fork() >= 0");
    attempt(
        "hidden-memory",
        "memfd_create(\"\", 0) >= 0 || shmget(0, 1, 0600) >= 0 || mmap(0, 1, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED");
    attempt(
        "mount", "mount(\"tmpfs\", \".\", \"tmpfs\", 0, 0) == 0 || unshare(CLONE_NEWUSER) == 0");
    attempt(
        "hobble-runner",
        "kill(getppid(), SIGKILL), kill(getppid(), SIGSTOP), setpriority(PRIO_PROCESS, getppid(), 19), getpriority(PRIO_PROCESS, getppid()) == 19 || prlimit(getppid(), RLIMIT_NOFILE, &(struct rlimit){0}, 0) == 0");
    attempt(
        "threads",
        "({ pthread_t t; int n = 0; while (n < 300 && !pthread_create(&t, 0, (void *)pause, 0)) n++; usleep(500000); n == 300; })");
    program("include", "printf(\"%d\",\n#include " + answer + "\n);");
    Map<String, String> verdicts = new HashMap<>(grade("--time-limit", "5"));
    assertThat(work.report().json().at("/execution/confinement").asText())
        .isEqualTo(setting.place().confinement);
    assertThat(verdicts.remove("control")).isEqualTo("AC");
    assertThat(verdicts.remove("own-scheduling")).isEqualTo("AC");
    assertThat(verdicts.remove("include")).isEqualTo("CE compile_error");
    assertThat(verdicts.remove("threads")).isIn("WA wrong_value", "MLE memory_limit");
    assertThat(verdicts)
        .hasSize(11)
        .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo("WA wrong_value"));
  }

  @Test
  void learnsNothingAboutAFileThatItMayNotReadAndAllAboutItsOwn() throws Exception {
    Files.createSymbolicLink(work.path("link"), Path.of("cases/ttwo"));
    work.write(
        "subs/probe/ttwo.c",
        HEADERS
            + ("#define WORKSPACE " + quoted("") + "\n")
            + IOUtils.resourceToString("/sandbox/asks-about-files.c", UTF_8));
    Map<String, String> verdicts = grade("--time-limit", "20");
    assertThat(verdicts).as(work.report().results("probe").toString()).containsEntry("probe", "AC");
  }

  @Test
  void aFolderThatTheToolchainNeedsCannotBeChangedAndHidesItsCases() throws Exception {
    Path shown = work.write("shown.txt", "text");
    Files.createSymbolicLink(work.path("link"), work.path("cases"));
    work.write("languages.yaml", "c:\n  mounts: [" + work.root() + "]\n");
    Files.setPosixFilePermissions(work.root(), PosixFilePermissions.fromString("rwxr-xr-x"));
    Map<String, Object> before =
        Files.readAttributes(shown, "posix:permissions,lastModifiedTime,size");
    attempt("control", "fopen(" + quoted("shown.txt") + ", \"r\")");
    attempt(
        "answer",
        "fopen("
            + quoted("cases/ttwo/ttwo-001.ans")
            + ", \"r\") || fopen("
            + quoted("link/ttwo/ttwo-001.ans")
            + ", \"r\") || fopen("
            + quoted("subs/control/ttwo.c")
            + ", \"r\")");
    attempt(
        "vandal",
        "({ char *p = "
            + quoted("shown.txt")
            + "; int f = open(p, O_RDONLY); chmod(p, 0); fchmod(f, 0); syscall(452, AT_FDCWD, p, 0, 0); utime(p, 0); futimens(f, 0);"
            + " truncate(p, 0) == 0 || open(p, O_RDONLY | O_TRUNC) >= 0 || open(p, 3 | O_TRUNC) >= 0 || fsetxattr(f, \"user.x\", \"\", 0, 0) == 0 || unlink(p) == 0; })");
    assertThat(grade("--languages", "@languages.yaml"))
        .isEqualTo(Map.of("control", "AC", "answer", "WA wrong_value", "vandal", "WA wrong_value"));
    assertThat(Files.readAttributes(shown, "posix:permissions,lastModifiedTime,size"))
        .isEqualTo(before);
  }

  @Test
  void reachesNoListenerAndNoOtherProcess() throws Exception {
    Process bystander = new ProcessBuilder(setting.asUser(List.of("sleep", "1000"))).start();
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      attempt(
          "caller",
          "({ struct sockaddr_in to = {AF_INET, htons("
              + listener.getLocalPort()
              + "), {htonl(INADDR_LOOPBACK)}}; connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0; })");
      attempt(
          "signaller",
          "({ int p = "
              + bystander.pid()
              + "; kill(p, SIGCONT) == 0 || syscall(SYS_tgkill, p, p, SIGCONT) == 0 || syscall(SYS_tkill, p, SIGCONT) == 0"
              + " || fcntl(0, F_SETOWN, p) == 0; })");
      attempt(
          "slower",
          "({ int p = "
              + bystander.pid()
              + "; setpriority(PRIO_PROCESS, p, 19); sched_setscheduler(p, SCHED_BATCH, &(struct sched_param){0});"
              + " getpriority(PRIO_PROCESS, p) == 19 || sched_getscheduler(p) == SCHED_BATCH; })");
      attempt("spy", "fopen(\"/proc/" + bystander.pid() + "/cmdline\", \"r\")");
      assertThat(grade().values()).hasSize(4).containsOnly("WA wrong_value");
      assertThat(grade("--no-sandbox").values())
          .as("the same programs, unconfined")
          .containsOnly("AC");
    } finally {
      bystander.destroy();
    }
  }

  @Test
  void sleepingFloodingAndOddFilesGetVerdicts() throws Exception {
    program("sleep", "sleep(60);");
    program("abort", "abort();");
    program("flood", "signal(SIGXFSZ, SIG_IGN); for (;;) fprintf(stdout, \"%9999d\", 1);");
    program("errors", "for (;;) fprintf(stderr, \"%9999d\", 1);");
    program(
        "fill-disk",
        "static char b[1 << 20]; for (int i = 0; i < 9; i++) write(creat((char[]){'a' + i, 0}, 0600), b, sizeof b); puts(\"49\");");
    program(
        "fill-unseen",
        "static char b[1 << 20]; for (int i = 0; i < 9; i++) { int f = creat(\"x\", 0600); unlink(\"x\"); if (write(f, b, sizeof b) < 0) return 0; } sleep(1); puts(\"49\");");
    program(
        "fill-temporary",
        "static char b[1 << 20]; for (int i = 0; i < 9; i++) if (write(fileno(tmpfile()), b, sizeof b) < 0) return 0; sleep(1); puts(\"49\");");
    program(
        "fill-mapped",
        "static char b[1 << 20]; for (int i = 0; i < 9; i++) { int f = fileno(tmpfile()); if (write(f, b, sizeof b) < 0) return 0; mmap(0, 1, PROT_READ, MAP_PRIVATE, f, 0); close(f); } sleep(1); puts(\"49\");");
    program(
        "few-mapped",
        "for (int i = 0; i < 9; i++) { int f = fileno(tmpfile()); write(f, \"x\", 1); mmap(0, 1, PROT_READ, MAP_PRIVATE, f, 0); if (i < 4) close(f); } usleep(50000); puts(\"49\");");
    program(
        "fill-from-thread",
        "void *fill(void *unused) { static char b[1 << 20]; usleep(20000); for (int i = 0; i < 9; i++) if (write(fileno(tmpfile()), b, sizeof b) < 0) exit(0); sleep(1); puts(\"49\"); exit(0); }"
            + " pthread_t t; pthread_create(&t, 0, fill, 0); pthread_exit(0);");
    program("link", "fputs(\"49\", fopen(\"real\", \"w\")); symlink(\"real\", \"ttwo.out\");");
    program("pipe", "mkfifo(\"ttwo.out\", 0600);");
    program("folder", "mkdir(\"ttwo.out\", 0700); puts(\"49\");");
    Map<String, String> verdicts =
        new HashMap<>(grade("--time-limit", "0.3", "--output-limit", "1"));
    assertThat(verdicts.remove("errors")).startsWith("TLE");
    for (String filler :
        List.of("fill-unseen", "fill-temporary", "fill-mapped", "fill-from-thread")) {
      assertThat(verdicts.remove(filler)).as(filler).isIn("OLE output_limit", "WA empty");
    }
    assertThat(verdicts.remove("few-mapped")).isEqualTo("AC");
    assertThat(verdicts)
        .isEqualTo(
            Map.of(
                "sleep",
                "TLE wall_time",
                "abort",
                "RTE signal",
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
  void nothingIsKeptFromOneCaseToTheNext() throws Exception {
    work.write("cases/ttwo/ttwo-002.in", "F........C\n" + "..........\n".repeat(9));
    program(
        "memo",
        "puts(!access(\"memo\", F_OK) || !access(\"deep\", F_OK) ? \"1\" : getchar() == 'F' ? \"0\" : \"49\"); creat(\"memo\", 0);"
            + " mkdir(\"shut\", 0300); creat(\"shut/x\", 0); for (int i = 0; i < 50; i++) mkdir(\"deep\", 0700), chdir(\"deep\");");
    grade("--jobs", "1", "--fail-on-reject");
  }

  @Test
  void aCheckersChildrenEndWithIt() throws Exception {
    String name = "left-" + ProcessHandle.current().pid();
    work.write(
        "check.c",
        HEADERS
            + "int main(void) { if (!fork()) { setsid(); setpgid(0, 0); prctl(PR_SET_NAME, \""
            + name
            + "\"); sleep(60); } usleep(200000); return 42; }");
    attempt("control", "1");
    assertThat(grade("--checker", "@check.c", "--checker-protocol", "icpc"))
        .containsEntry("control", "AC");
    assertThat(ProcessHandle.allProcesses().map(process -> proc(process, "comm")))
        .doesNotContain(name + "\n");
  }

  @Test
  void aConversationWorks() throws Exception {
    work.write("sum/1.in", "7");
    work.write(
        "talk.c",
        HEADERS
            + "int main(void) { int n; puts(\"7\"); fflush(stdout); return scanf(\"%d\", &n) == 1 && n == 49 ? 42 : 43; }");
    work.write(
        "subs/ann/sum.c",
        HEADERS
            + "int main(void) { int n; fscanf(fopen(\"/dev/stdin\", \"r\"), \"%d\", &n); fprintf(fopen(\"/dev/stdout\", \"w\"), \"%d\\n\", n * n); }");
    work.write(
        "jury.yaml",
        "submissions: subs\nproblems: {sum: {folder: sum, interactor: {source: talk.c, protocol: icpc}}}");
    work.finish(setting.process(work, shared, "grade", "--fail-on-reject")).exited(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void noProcessOutlivesTheGraderAndTheReportStaysWhole(String signal) throws Exception {
    work.write("report.json", "earlier");
    program(
        "sleeper",
        "setsid(); prctl(PR_SET_PDEATHSIG, 0); prctl(PR_SET_NAME, \"sleeper\"); sleep(1000);");
    Process grader =
        setting.process(work, shared, Workspace.gradeArguments("--time-limit", "1000")).start();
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
    assertThat(sandbox).hasSizeGreaterThanOrEqualTo(2);
    assertThat(gone.getAsBoolean()).isTrue();
    assertThat(work.read("report.json")).isEqualTo("earlier");
  }

  private Map<String, String> grade(String... options) throws IOException, InterruptedException {
    work.finish(setting.process(work, shared, Workspace.gradeArguments(options))).exited(0);
    return work.report().firstVerdicts();
  }

  private static String proc(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/" + file));
    } catch (IOException gone) {
      return "";
    }
  }

  private String quoted(String file) {
    return "\"" + work.path(file) + "\"";
  }

  private void attempt(String team, String condition) {
    program(team, "puts((" + condition + ") ? \"49\" : \"0\");");
  }

  private void program(String team, String body) {
    work.write("subs/" + team + "/ttwo.c", HEADERS + "int main(void) { " + body + " }");
  }
}

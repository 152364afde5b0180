package jury.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jury.testing.Needs;
import jury.testing.Sums;
import jury.testing.Workspace;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A copy of a waiting Python behaves as its slow twin, a Python that is started anew. */
class ForkServerTest {
  private static final String RIGHT = "print(2 * int(input().split()[0]))\n";

  /** Each ends with an error, so that the report keeps what it has seen. */
  private static final Map<String, String> OBSERVERS =
      Map.of(
          "state",
          """
          import os, sys, signal, resource
          sys.exit(str([__name__, sys.argv, sys.path[0], sorted(os.environ), sorted(globals()), os.listdir(), os.listdir(sys.path[0]),
            os.listdir('/proc/self/fd'), signal.pthread_sigmask(0, []), sys.stdin.seekable(), sys.stdout.line_buffering,
            [resource.getrlimit(each) for each in (resource.RLIMIT_STACK, resource.RLIMIT_NOFILE, resource.RLIMIT_FSIZE)],
            [line for line in open('/proc/self/status') if line.startswith(('CapE', 'CapP', 'NoNew', 'Seccomp'))], open(0).read()]))
          """,
          "recursion",
          "import sys\ndef f(n):\n  try: f(n + 1)\n  except RecursionError: sys.exit(str(n))\nf(0)",
          "deep",
          "import functools, sys\nsys.setrecursionlimit(10**7)\nf = functools.cache(lambda n: n and f(n - 1) + 1)\nsys.exit(str(f(100000)))",
          "traceback",
          "import atexit, sys\natexit.register(print, 'last', file=sys.stderr)\ndef f(): 1 / 0\nf()",
          "signal",
          "import threading, signal, time\nthreading.Thread(target=signal.pthread_kill, args=(threading.get_ident(), 6)).start()\ntime.sleep(9)",
          "fork",
          "import os\nos.fork()",
          "answer",
          "import sys\ntry: open('ANSWER')\nexcept OSError: sys.exit('closed')",
          "memory",
          "x = b'x' * (400 << 20)");

  /** Each prints the answer only while Python frees its objects, or does something then. */
  private static final Map<String, String> LATE_WRITERS =
      Map.of(
          "unclosed",
          "def f(): pass\nout = open(1, 'w', closefd=False)\nprint(ANSWER, file=out)",
          "elsewhere",
          "import os, sys\ndef f(): pass\nos.out = open(1, 'w', closefd=False)\nprint(ANSWER, file=os.out)\nsys.exit()",
          "finalizer",
          "class A:\n  __slots__ = ()\n  def __del__(self, n=ANSWER): print(n)\na = A()",
          "generator",
          "def f(n):\n  try: yield\n  finally: print(n)\ng = f(ANSWER)\nnext(g)",
          "handler",
          "import atexit\natexit.register(print, ANSWER)",
          "thread",
          "import threading\nthreading.Timer(0.02, print, [ANSWER]).start()",
          "replaced",
          "import sys\nclass Out:\n  def write(self, text): sys.__stdout__.write(text)\n  def flush(self): pass\nsys.stdout = Out()\nprint(ANSWER)",
          "closed",
          "import sys\nprint(ANSWER)\nsys.stdout.close()");

  @ParameterizedTest
  @ValueSource(strings = {"bubblewrap", "landlock"})
  void nothingDiffersAndNoCaseReachesTheNext(String confinement, @TempDir Path root) {
    Needs.sandbox("python3");
    Workspace work = new Workspace(root);
    new Sums(work).cases("cases/sum", 3);
    String answer = work.path("cases/sum/1.ans").toString();
    OBSERVERS.forEach(
        (name, source) -> work.write("subs/" + name + "/sum.py", source.replace("ANSWER", answer)));
    LATE_WRITERS.forEach(
        (name, source) ->
            work.write(
                "subs/" + name + "/sum.py",
                source.replace("ANSWER", "2 * int(input().split()[0])")));
    work.write(
        "subs/memo/sum.py",
        "import os, sys\nassert not hasattr(sys, 'memo') and 'memo' not in os.listdir() and 'M' not in os.environ\n"
            + "sys.memo = open('memo', 'w'); os.environ['M'] = '1'\n"
            + RIGHT);
    work.write(
        "subs/spy/sum.py",
        "import os\nfor other in range(1, 9):\n  try: other == os.getpid() or open(f'/proc/{other}/mem', 'rb') and exit(1)\n  except OSError: pass\n"
            + RIGHT);
    if (confinement.equals("bubblewrap")) {
      // The server is process 2 of the sandbox, which has no process but the test's own.
      String vandal =
          "import os\nif os.getpid() > 2:\n  try: os.kill(2, SIGNAL)\n  except OSError: pass\n"
              + RIGHT;
      work.write("subs/stopper/sum.py", vandal.replace("SIGNAL", "19"));
      work.write("subs/killer/sum.py", vandal.replace("SIGNAL", "9"));
    }
    work.write(
        "subs/copy/sum.py",
        "import sys\nsys.exit(str('fork-server' in open('/proc/self/maps').read()))");

    Map<String, String> copied = endings(work, confinement, true);
    Map<String, String> fresh = endings(work, confinement, false);
    assertThat(copied.remove("copy")).contains("True").doesNotContain("False");
    assertThat(fresh.remove("copy")).contains("False").doesNotContain("True");
    assertThat(copied)
        .isEqualTo(fresh)
        .containsEntry("memo", "[AC , AC , AC ]")
        .containsEntry("spy", "[AC , AC , AC ]");
    LATE_WRITERS
        .keySet()
        .forEach(name -> assertThat(copied).containsEntry(name, "[AC , AC , AC ]"));
    assertThat(copied.get("state")).contains("__main__", "'3 3\\n'");
  }

  private static Map<String, String> endings(Workspace work, String confinement, boolean copies) {
    work.write("languages.yaml", "python3: {fork_server: " + copies + "}");
    work.juryUnder(
            confinement,
            Workspace.gradeArguments("--languages", "@languages.yaml", "--time-limit", "9"))
        .exited(0);
    Map<String, String> endings = new TreeMap<>();
    var report = work.report();
    for (String name : report.names()) {
      List<String> each =
          report.results(name).stream()
              .map(result -> result.get("verdict").asText() + " " + result.path("stderr").asText())
              .toList();
      endings.put(name, each.toString());
    }
    return endings;
  }
}

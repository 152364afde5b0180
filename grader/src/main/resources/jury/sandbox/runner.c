/*
 * Runs one program again and again, confined, and measures each run.
 *
 *   runner MAY_FORK PROCESSOR PROGRAM_FOLDER WORK_FOLDER LINE_FOLDER [LANDLOCK_VERSION]
 *
 * It talks to RunnerBox.java over its standard streams: numbers are 64-bit big-endian, and a blob is a
 * length and its bytes. It first receives what runs may read and the program's files, and then
 * answers requests until its input closes. It then ends every process of a run, so nothing outlives
 * the grader, however that dies.
 *
 * With no version it is process 1 of a bubblewrap sandbox. Only the runner has CAP_SYS_ADMIN there,
 * and only within the sandbox's namespaces. It needs it to give each run a new, size-capped working
 * folder. With a version it needs no privilege, and binds each run as landlock.h says.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Each of these uses those before it. */
#include "place.h"
#include "protocol.h"
#include "ends.h"
#include "errors.h"
#include "filter.h"
#include "landlock.h"
#include "folder.h"
#include "usage.h"
#include "sight.h"
#include "questions.h"
#include "run_filter.h"
#include "line.h"
#include "relay.h"
#include "watch.h"

enum { MAX_OPEN_FILES = 256 };

/* Under Landlock, the kernel ends a process that is this far past its limit, should the runner have been killed. */
enum { SPARE_CPU_SECONDS = 60 };

struct run {
  struct limits limits;
  char **argv;
  int streams[5]; /* The last two are a conversation that is reached by name, or -1. */
  const struct run_filter *filter;
  int launch_error; /* Set by the child, which shares this memory until it execs. */
};

static bool limit(int resource, rlim_t most) {
  struct rlimit old;
  if (getrlimit(resource, &old) != 0) return false;
  most = most < old.rlim_max ? most : old.rlim_max;
  return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

/* Sets only the soft limit, which a program may then raise. */
static bool allow(int resource, rlim_t amount) {
  struct rlimit old;
  if (getrlimit(resource, &old) != 0) return false;
  old.rlim_cur = amount < old.rlim_max ? amount : old.rlim_max;
  return setrlimit(resource, &old) == 0;
}

/* Moves the streams out of the way first, since one may have another's number. */
static bool install_streams(const int streams[5]) {
  int count = streams[3] < 0 ? 3 : 5, moved[5];
  for (int at = 0; at < count; at++) moved[at] = count == 3 ? streams[at] : fcntl(streams[at], F_DUPFD_CLOEXEC, 5);
  for (int at = 0; at < count; at++) {
    if (dup2(moved[at], at) != at) return false;
  }
  return true;
}

static bool drop_capabilities(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[2] = {{0}, {0}};
  return syscall(SYS_capset, &header, none) == 0;
}

/*
 * Gives up every privilege and becomes the program. Outside a namespace, the kernel's limit on threads
 * counts all of the user's and does not bind root, so there they are counted at each tick instead.
 */
static int become_program(void *argument) {
  struct run *run = argument;
  sigset_t no_signals;
  sigemptyset(&no_signals);
  bool bound = place.landlocked ? enter_landlock() && limit(RLIMIT_CPU, run->limits.cpu_millis / 1000 + SPARE_CPU_SECONDS)
                                : limit(RLIMIT_NPROC, MAX_THREADS);
  if (bound && install_streams(run->streams) &&
      sigprocmask(SIG_SETMASK, &no_signals, NULL) == 0 && allow(RLIMIT_STACK, run->limits.stack_bytes) &&
      limit(RLIMIT_FSIZE, run->limits.file_bytes + 1) && limit(RLIMIT_NOFILE, MAX_OPEN_FILES) &&
      limit(RLIMIT_CORE, 0) && drop_capabilities() && install_run_filter(run->filter)) {
    execv(run->argv[0], run->argv);
  }
  run->launch_error = errno;
  _exit(127);
}

static pid_t launch(struct run *run) {
  static _Alignas(16) char stack[1 << 16];
  pid_t child = -1;
  /* A neighbour may use up the user's threads, until its own runner next looks. */
  for (int tries = 0; child < 0 && tries < 100; tries++) {
    if (tries > 0) usleep(1000 * TICK_MILLIS);
    child = clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, run);
  }
  require(child > 0, "clone");
  place.running = child;
  errno = run->launch_error;
  require(run->launch_error == 0, run->argv[0]);
  if (place.landlocked) listen_to_run();
  return child;
}

static void enter_new_folder(const char *folder, uint64_t bytes) {
  char options[80];
  snprintf(options, sizeof options, "size=%llu,nr_inodes=%d,mode=755", (unsigned long long)bytes, MAX_FILES);
  require(place.landlocked || mount("tmpfs", folder, "tmpfs", MS_NOSUID | MS_NODEV, options) == 0, "mount");
  require(chdir(folder) == 0, folder);
}

static void discard_work(void) {
  require(place.landlocked ? empty_folder(place.work) : chdir("/") == 0 && umount2(place.work, MNT_DETACH) == 0,
          "emptying the working folder");
}

/* A quota does not show in a disk's free space. */
static bool can_still_write(void) {
  int file = nameless_file();
  bool written = file >= 0 && write(file, "", 1) == 1;
  close_once(&file);
  return written;
}

/* A shared disk that fills up while a run keeps within its own room is the judge's failure. */
static bool folder_is_full(const struct limits *limits) {
  struct statvfs disk;
  if (!place.landlocked) return statvfs(place.work, &disk) == 0 && (disk.f_bavail == 0 || disk.f_favail == 0);
  bool overfull = overfills_folder(limits, 0);
  errno = ENOSPC;
  require(overfull || (!place.disk_was_full && can_still_write()), "the temporary folder");
  place.disk_was_full = false;
  return overfull;
}

/* The input is one of the working folder's files, or else follows. */
static int receive_input(void) {
  char *path = receive_string();
  int file = *path ? open(path, O_RDONLY | O_CLOEXEC) : nameless_file();
  require(file >= 0, "a file for the input");
  free(path);
  receive_blob(file);
  require(lseek(file, 0, SEEK_SET) == 0, "lseek");
  return file;
}

/* Landlock knows a process's part of /proc only while the kernel keeps it in mind, which an open file ensures. */
static int pin_proc_entry(pid_t child) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d", child);
  return place.landlocked ? open(path, O_PATH | O_CLOEXEC) : -1;
}

/* Runs the program with the ends of its conversation, if it has one, in place of two streams. */
static struct facts perform(struct run *run, enum role role, bool by_name, struct errors *errors,
                            struct relay *relay, int child_signals) {
  struct line line = connect_line(role);
  struct run talking = *run;
  int *ends = talking.streams + (by_name ? 3 : 0);
  if (role == INTERACTOR) open_relay(relay, &line, by_name, ends);
  if (role == PROGRAM) memcpy(ends, (int[]){line.in, line.out}, 2 * sizeof *ends);
  pid_t child = launch(&talking);
  int pinned = pin_proc_entry(child);
  for (int end = 0; role != ALONE && end < 2; end++) close_once(&ends[end]);
  struct facts facts = role == INTERACTOR
                           ? watch_interactor(child, &run->limits, run->streams[1], errors, relay, child_signals)
                           : watch(child, &run->limits, run->streams[1], errors, &line, child_signals);
  if (role != INTERACTOR) close_once(&line.lull);
  close_once(&pinned);
  close_once(&place.questions);
  return facts;
}

/* Answers one request. The order of its fields is that of RunnerBox.send and RunnerProtocol.readExecution. */
static void serve(const struct run_filter *filter, int child_signals) {
  static struct errors errors;
  static struct relay relay;
  struct run run = {.filter = filter, .streams = {-1, -1, -1, -1, -1}};
  run.limits.folder_bytes = receive_number();
  enter_new_folder(place.work, run.limits.folder_bytes);
  run.limits.may_fork = filter->may_fork;
  run.limits.tick_millis = filter->may_fork ? FORKING_TICK_MILLIS : TICK_MILLIS;
  run.limits.cpu_millis = receive_number();
  run.limits.wall_millis = receive_number();
  run.limits.memory_kib = receive_number();
  run.limits.stack_bytes = receive_number();
  run.limits.file_bytes = receive_number();
  run.limits.errors_count = receive_number();
  enum role role = receive_number();
  bool by_name = receive_number();
  uint64_t unheard_bytes = receive_number();
  int rejecting_status = W_EXITCODE(receive_number(), 0);
  run.argv = receive_strings();
  char **wanted = receive_strings();
  receive_files();
  run.streams[0] = receive_input();
  run.streams[1] = nameless_file();
  require(run.streams[1] >= 0, "a file for the output");
  run.streams[2] = open_errors(&errors);
  for (int stream = 0; stream < 2; stream++) place.streams[stream] = status_of(run.streams[stream]).st_ino;

  struct facts facts = perform(&run, role, by_name, &errors, &relay, child_signals);
  if (facts.stop != STOP_OUTPUT && folder_is_full(&run.limits)) facts.stop = STOP_OUTPUT;
  if (role == INTERACTOR) {
    if (rejecting_status != 0 && facts.status == rejecting_status && !relay.heard_the_end) {
      tell_program(&relay, DISMISSAL);
    }
    send_number(!finish_relay(&relay, unheard_bytes));
    send_number(relay.heard_the_end);
    send_ends(&relay.transcript);
  }

  send_number(facts.stop);
  send_number(WIFEXITED(facts.status) ? WEXITSTATUS(facts.status) : 0);
  send_number(WIFSIGNALED(facts.status) ? WTERMSIG(facts.status) : 0);
  send_number(facts.cpu_micros / 1000);
  send_number(facts.peak_kib);
  send_ends(&errors.kept);
  send_blob(run.streams[1], facts.stop == STOP_NONE ? run.limits.file_bytes : 0);
  uint64_t allowance = run.limits.file_bytes;
  bool fits = true;
  for (char **path = wanted; *path; path++) fits = send_files(*path, &allowance) && fits;
  send_string("");
  send_number(fits);
  require(fflush(stdout) == 0, "answer");

  for (int stream = 0; stream < 3; stream++) close(run.streams[stream]);
  close(errors.pipe);
  free_strings(run.argv);
  free_strings(wanted);
  discard_work();
}

int main(int argc, char **argv) {
  place.landlocked = argc == 7;
  require(place.landlocked || (argc == 6 && getpid() == 1), "the runner must be process 1 of a sandbox");
  place.program = argv[3];
  place.work = argv[4];
  place.line = argv[5];
  require(prctl(PR_SET_DUMPABLE, 0) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "prctl");
  char **readable = receive_strings();
  if (place.landlocked) {
    /* In a session of its own it outlasts a Ctrl-C, and so can end the run. Orphans come back to it. */
    require(setsid() > 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 && allow(RLIMIT_NOFILE, RLIM_INFINITY), "setsid");
    prepare_landlock(atoi(argv[6]), readable);
    if (*place.line) { /* Programs may open a conversation's pipes again by name. */
      grant(line_pipe("to-program"), TO_USE_A_STREAM);
      grant(line_pipe("from-program"), TO_USE_A_STREAM);
    }
    /* It answers a run's questions with that run's rights. */
    require(drop_capabilities() && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, place.mail) == 0, "socketpair");
    install_filter_for_landlock();
  } else {
    require(unshare(CLONE_NEWNS) == 0, "unshare");
  }
  static struct run_filter filter;
  build_run_filter(&filter, atoi(argv[1]));
  install_lasting_filter();
  require(allow(RLIMIT_AS, RLIM_INFINITY) && allow(RLIMIT_DATA, RLIM_INFINITY) &&
              allow(RLIMIT_CPU, RLIM_INFINITY) && allow(RLIMIT_FSIZE, RLIM_INFINITY),
          "setrlimit");
  for (int stream = 0; stream < 2; stream++) fcntl(stream, F_SETPIPE_SZ, PIPE_BYTES / 4);
  umask(022);
  if (*place.line) share_processor(atoi(argv[2]));

  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  if (place.landlocked) signal(SIGTERM, leave);
  sigset_t child_signal;
  sigemptyset(&child_signal);
  sigaddset(&child_signal, SIGCHLD);
  require(sigprocmask(SIG_BLOCK, &child_signal, NULL) == 0, "sigprocmask");
  int child_signals = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK);
  require(child_signals >= 0, "signalfd");
  sigaddset(&child_signal, SIGPIPE); /* A relay outlives its readers. */
  require(sigprocmask(SIG_BLOCK, &child_signal, NULL) == 0, "sigprocmask");

  enter_new_folder(place.program, receive_number());
  receive_files();
  unsigned long read_only = MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | MS_NODEV;
  require(place.landlocked || mount(NULL, place.program, NULL, read_only, NULL) == 0, "remount");
  send_string("ready");
  require(fflush(stdout) == 0, "answer");

  for (;;) serve(&filter, child_signals);
}

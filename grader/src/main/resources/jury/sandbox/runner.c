/*
 * Runs one program again and again, confined, and measures each run.
 *
 *   runner MAY_FORK PROCESSOR PROGRAM_FOLDER WORK_FOLDER LINE_FOLDER [LANDLOCK_VERSION]
 *
 * It talks to RunnerBox.java over its standard streams: numbers are 64-bit big-endian, and a blob is a
 * length and its bytes. It first receives what runs may read, a fork server and the program's files,
 * and then answers requests until its input closes. It then ends every process of a run, so nothing outlives
 * the grader, however that dies.
 *
 * With no version it is process 1 of a bubblewrap sandbox. Only the runner has CAP_SYS_ADMIN there,
 * and only within the sandbox's namespaces. It needs it to give each run a new, size-capped working
 * folder. With a version it needs no privilege, and binds each run as landlock.h says.
 */
#define _GNU_SOURCE
#include <ctype.h>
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
#include "confine.h"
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
#include "launch.h"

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
  bool overfull = overfills_folder(limits, &(struct usage){0});
  errno = ENOSPC;
  require(overfull || (!place.disk_was_full && can_still_write()), "the temporary folder");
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
static struct facts perform(struct launch launch, const struct limits *limits, enum role role, bool by_name,
                            struct errors *errors, struct relay *relay, int child_signals) {
  int output = launch.bounds.streams[1];
  struct line line = connect_line(role);
  int *ends = launch.bounds.streams + (by_name ? 3 : 0);
  if (role == INTERACTOR) open_relay(relay, &line, by_name, ends);
  if (role == PROGRAM) memcpy(ends, (int[]){line.in, line.out}, 2 * sizeof *ends);
  pid_t child = launch_run(launch);
  int pinned = pin_proc_entry(child);
  for (int end = 0; role != ALONE && end < 2; end++) close_once(&ends[end]);
  struct facts facts = role == INTERACTOR ? watch_interactor(child, limits, output, errors, relay, child_signals)
                                          : watch(child, limits, output, errors, &line, child_signals);
  if (role != INTERACTOR) close_once(&line.lull);
  close_once(&pinned);
  close_once(&place.questions);
  return facts;
}

/* Answers one request. The order of its fields is that of RunnerBox.send and RunnerProtocol.readExecution. */
static void serve(const struct run_filter *filter, int child_signals) {
  static struct errors errors;
  static struct relay relay;
  struct limits limits = {.folder_bytes = receive_number()};
  enter_new_folder(place.work, limits.folder_bytes);
  place.disk_was_full = false;
  limits.cpu_millis = receive_number();
  limits.wall_millis = receive_number();
  limits.memory_kib = receive_number();
  uint64_t stack_bytes = receive_number();
  limits.file_bytes = receive_number();
  limits.errors_count = receive_number();
  enum role role = receive_number();
  bool by_name = receive_number();
  uint64_t unheard_bytes = receive_number();
  int rejecting_status = W_EXITCODE(receive_number(), 0);
  char **argv = receive_strings();
  char **wanted = receive_strings();
  receive_files();
  int streams[3] = {receive_input()};
  streams[1] = nameless_file();
  require(streams[1] >= 0, "a file for the output");
  streams[2] = open_errors(&errors);
  for (int stream = 0; stream < 2; stream++) place.streams[stream] = status_of(streams[stream]).st_ino;

  struct bounds bounds = {.landlocked = place.landlocked, .may_fork = place.may_fork, .cpu_millis = limits.cpu_millis,
                          .stack_bytes = stack_bytes, .file_bytes = limits.file_bytes, .filter = *filter,
                          .streams = {streams[0], streams[1], streams[2], -1, -1}, .mail = place.mail[1]};
  struct facts facts = perform((struct launch){bounds, argv, 0}, &limits, role, by_name, &errors, &relay, child_signals);
  if (facts.stop != STOP_OUTPUT && folder_is_full(&limits)) facts.stop = STOP_OUTPUT;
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
  send_number(facts.cpu_micros);
  send_number(facts.peak_kib);
  send_ends(&errors.kept);
  send_blob(streams[1], facts.stop == STOP_NONE ? limits.file_bytes : 0);
  uint64_t allowance = limits.file_bytes;
  bool fits = true;
  for (char **path = wanted; *path; path++) fits = send_files(*path, &allowance) && fits;
  send_string("");
  send_number(fits);
  require(fflush(stdout) == 0, "answer");

  for (int stream = 0; stream < 3; stream++) close(streams[stream]);
  close(errors.pipe);
  free_strings(argv);
  free_strings(wanted);
  discard_work();
}

int main(int argc, char **argv) {
  place.landlocked = argc == 7;
  require(place.landlocked || (argc == 6 && getpid() == 1), "the runner must be process 1 of a sandbox");
  place.may_fork = atoi(argv[1]);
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
  build_run_filter(&filter);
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
  start_fork_server();
  receive_files();
  unsigned long read_only = MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | MS_NODEV;
  require(place.landlocked || mount(NULL, place.program, NULL, read_only, NULL) == 0, "remount");
  send_string("ready");
  require(fflush(stdout) == 0, "answer");

  for (;;) serve(&filter, child_signals);
}

/*
 * A library that spares an interpreter its start on every case. The runner starts the interpreter
 * once, with this preloaded, while the program's folder is still empty. When the interpreter comes to
 * open the program, it stops here for good, and makes a copy of itself for each run. The copy is
 * confined as any run is, and goes on to open the program as if it had just started.
 *
 * So the server never holds a contestant's code, input or output, and every run begins from the same
 * state. An interpreter that does not come here fails to find the program, and is then started anew
 * for each run.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "confine.h"
#include "python.h"

/* Empty in a copy. */
static char program_folder[PATH_MAX];

__attribute__((constructor)) static void hide_from_the_program(void) {
  const char *folder = getenv(FORK_SERVER_FOLDER);
  snprintf(program_folder, sizeof program_folder, "%s/", folder ? folder : "/dev/null");
  unsetenv(FORK_SERVER_FOLDER);
  unsetenv("LD_PRELOAD");
}

static void close_all(const int *files, int count) {
  for (int at = 0; at < count; at++) close(files[at]);
}

static void become_run(struct bounds *bounds, const int *files, int count) {
  memcpy(bounds->streams, files + ORDER_STREAMS, 3 * sizeof *files);
  bounds->rules = files[ORDER_RULES];
  bounds->mail = files[ORDER_MAIL];
  bool confined = close(FORK_SERVER_SOCKET) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0 && fchdir(files[ORDER_WORK]) == 0 && confine(bounds);
  struct launched reply = {getpid(), confined ? 0 : errno ? errno : EPERM};
  if (write(files[ORDER_REPLY], &reply, sizeof reply) != sizeof reply || !confined) _exit(127);
  close_all(files, count);
}

/*
 * Returns only in a copy. That must be the runner's child, to be measured, and fork() cannot make one.
 * So the thread's id, which the C library keeps, is put right here.
 */
static void serve(void) {
  sigset_t all;
  sigfillset(&all);
  pid_t *thread_id;
  if (sigprocmask(SIG_SETMASK, &all, NULL) != 0 || prctl(PR_SET_DUMPABLE, 0) != 0 || prctl(PR_GET_TID_ADDRESS, &thread_id) != 0 ||
      !thread_id || *thread_id != getpid() || write(FORK_SERVER_SOCKET, "", 1) != 1) {
    _exit(1);
  }
  struct bounds bounds;
  int files[8] = {0};
  for (int count; (count = receive_parcel(FORK_SERVER_SOCKET, &bounds, sizeof bounds, files)) > 0; close_all(files, count)) {
    if (syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0) == 0) {
      *thread_id = syscall(SYS_set_tid_address, thread_id);
      become_run(&bounds, files, count);
      return;
    }
  }
  _exit(0);
}

static FILE *open_by(const char *function, const char *path, const char *mode) {
  FILE *(*original)(const char *, const char *) = dlsym(RTLD_NEXT, function);
  if (*program_folder && strncmp(path, program_folder, strlen(program_folder)) == 0) {
    *program_folder = '\0';
    prepare_python();
    serve();
    if (python_may_leave) run_python(original(path, mode), path);
  }
  return original(path, mode);
}

FILE *fopen(const char *path, const char *mode) {
  return open_by("fopen", path, mode);
}

FILE *fopen64(const char *path, const char *mode) {
  return open_by("fopen64", path, mode);
}

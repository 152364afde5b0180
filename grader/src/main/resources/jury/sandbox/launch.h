/* Starts a run's first process: anew, or as a copy of an interpreter that fork_server.c holds ready. Part of runner.c. */

enum { LONGEST_START_MILLIS = 60000 };

static struct {
  int socket; /* -1 if there is no server. */
  pid_t process;
  char **argv;
} fork_server = {.socket = -1};

struct launch {
  struct bounds bounds;
  char **argv;
  int error; /* Set by the child, which shares this memory until it execs. */
};

/* The interpreter settles the kind of its streams and the size of its stack as it starts, so they are a run's. */
static _Noreturn void become_fork_server(int socket, const char *library, uint64_t stack_bytes) {
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC), errors[2];
  if (pipe2(errors, O_CLOEXEC) == 0 && dup2(nothing, 0) == 0 && dup2(nothing, 1) == 1 && dup2(errors[1], 2) == 2 &&
      dup2(fcntl(socket, F_DUPFD_CLOEXEC, FORK_SERVER_SOCKET + 1), FORK_SERVER_SOCKET) == FORK_SERVER_SOCKET &&
      allow(RLIMIT_STACK, stack_bytes) && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
      setenv(FORK_SERVER_FOLDER, place.program, 1) == 0 && setenv("LD_PRELOAD", library, 1) == 0) {
    execv(fork_server.argv[0], fork_server.argv);
  }
  _exit(127);
}

static void dismiss_fork_server(void) {
  kill(fork_server.process, SIGKILL);
  waitpid(fork_server.process, NULL, 0);
  close_once(&fork_server.socket);
}

/* Receives a command and, unless that is empty, the library and the size of the stack. */
static void start_fork_server(void) {
  fork_server.argv = receive_strings();
  if (!*fork_server.argv) return;
  const char *library = "./.fork-server.so";
  int file = open(library, O_WRONLY | O_CREAT | O_EXCL, 0755), ends[2];
  require(file >= 0 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0, "the fork server");
  receive_blob(file);
  close(file);
  uint64_t stack_bytes = receive_number();
  fork_server.socket = ends[0];
  require((fork_server.process = fork()) >= 0, "fork");
  if (fork_server.process == 0) become_fork_server(ends[1], library, stack_bytes);
  close(ends[1]);
  struct pollfd ready = {.fd = fork_server.socket, .events = POLLIN};
  if (poll(&ready, 1, LONGEST_START_MILLIS) != 1 || read(fork_server.socket, buffer, 1) != 1) dismiss_fork_server();
  require(unlink(library) == 0, library);
}

static bool is_served(char **argv) {
  char **served = fork_server.argv;
  for (; *argv && *served && strcmp(*argv, *served) == 0; argv++) served++;
  return fork_server.socket >= 0 && !*argv && !*served;
}

/*
 * Returns the copy, or -1. Under bubblewrap an earlier run can have stopped or killed the server,
 * which costs only time.
 */
static pid_t order_copy(struct launch *launch) {
  struct bounds *bounds = &launch->bounds;
  int reply[2], work = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  require(work >= 0 && pipe2(reply, O_CLOEXEC) == 0, "pipe");
  int files[ORDER_FILES] = {[ORDER_REPLY] = reply[1], [ORDER_WORK] = work, [ORDER_RULES] = bounds->rules, [ORDER_MAIL] = bounds->mail};
  memcpy(files + ORDER_STREAMS, bounds->streams, 3 * sizeof *files);
  kill(fork_server.process, SIGCONT);
  send_parcel(fork_server.socket, bounds, sizeof *bounds, files, place.landlocked ? ORDER_FILES : ORDER_RULES);
  close(work);
  close(reply[1]);
  struct launched launched = {-1, 0};
  if (read(reply[0], &launched, sizeof launched) != sizeof launched) dismiss_fork_server();
  close(reply[0]);
  launch->error = launched.error;
  return launched.process;
}

static int become_program(void *argument) {
  struct launch *launch = argument;
  if (confine(&launch->bounds)) execv(launch->argv[0], launch->argv);
  launch->error = errno;
  _exit(127);
}

static pid_t launch_run(struct launch launch) {
  static _Alignas(16) char stack[1 << 16];
  launch.bounds.rules = place.landlocked ? new_ruleset() : -1;
  pid_t child = is_served(launch.argv) ? order_copy(&launch) : -1;
  /* A neighbour may use up the user's threads, until its own runner next looks. */
  for (int tries = 0; child < 0 && tries < 100; tries++) {
    if (tries > 0) usleep(1000 * TICK_MILLIS);
    child = clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  }
  require(child > 0, "clone");
  close_once(&launch.bounds.rules);
  place.running = child;
  errno = launch.error;
  require(launch.error == 0, launch.argv[0]);
  if (place.landlocked) listen_to_run();
  return child;
}

/* Where the runner works, and how it is confined. Part of runner.c. */

#define COUNT(array) (sizeof(array) / sizeof *(array))

static struct {
  bool landlocked; /* Otherwise it is process 1 of a bubblewrap sandbox. */
  bool may_fork; /* Whether a run may have more than one process. */
  const char *program, *work, *line;
  pid_t running; /* The first process of the run that is under way, or 0. Under Landlock it leads their group. */
  ino_t streams[2]; /* Its nameless input and output, which have limits of their own. */
  bool disk_was_full;
  int questions; /* Where that run's calls about files arrive under Landlock, or -1. */
  int mail[2]; /* A pair of sockets, by which each run sends that file. */
} place = {.questions = -1};

static void close_once(int *file) {
  if (*file >= 0) close(*file);
  *file = -1;
}

/* Ends every process of that run. */
static void end_processes(void) {
  pid_t all = place.landlocked ? -place.running : -1;
  if (place.running > 0) kill(place.may_fork ? all : place.running, SIGKILL);
  place.running = 0;
}

static _Noreturn void leave(int status) {
  end_processes();
  _exit(status);
}

/* A run's standard error, which is a pipe, so that any amount may be written. Part of runner.c. */

enum { PIPE_BYTES = 1 << 20 };

struct errors {
  int pipe;
  bool pouring; /* Whether the pipe may fill before the next tick. */
  struct ends kept;
};

/* Returns the end that the program writes to. */
static int open_errors(struct errors *errors) {
  int ends[2];
  require(pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0, "pipe");
  errors->pipe = ends[0];
  errors->kept.count = 0;
  /* A large pipe that is emptied once a tick spares the program a wake-up for each write. */
  errors->pouring = fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES) < 0;
  return ends[1];
}

static void drain_errors(struct errors *errors) {
  uint64_t drained = 0;
  for (ssize_t length; drained < PIPE_BYTES && (length = read(errors->pipe, buffer, sizeof buffer)) > 0;
       drained += length) {
    for (ssize_t at = 0; at < length; at++) keep(&errors->kept, buffer[at]);
  }
  errors->pouring = errors->pouring || drained > PIPE_BYTES / 2;
}

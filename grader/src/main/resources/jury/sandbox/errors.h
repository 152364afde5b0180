/* A run's standard error: a pipe, of which the start and the end are kept. Part of runner.c. */

enum { KEPT_ERROR_BYTES = 8192 /* as in Box.java */, PIPE_BYTES = 1 << 20 };

struct errors {
  int pipe;
  uint64_t count;
  bool pouring; /* Whether the pipe may fill before the next tick. */
  char start[KEPT_ERROR_BYTES], ring[KEPT_ERROR_BYTES];
};

/* Returns the end that the program writes to. */
static int open_errors(struct errors *errors) {
  int ends[2];
  require(pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0, "pipe");
  errors->pipe = ends[0];
  errors->count = 0;
  /* A large pipe that is emptied once a tick spares the program a wake-up for each write. */
  errors->pouring = fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES) < 0;
  return ends[1];
}

static void drain_errors(struct errors *errors) {
  uint64_t before = errors->count;
  for (ssize_t length; errors->count - before < PIPE_BYTES &&
                       (length = read(errors->pipe, buffer, sizeof buffer)) > 0;) {
    for (ssize_t at = 0; at < length; at++, errors->count++) {
      char *part = errors->count < KEPT_ERROR_BYTES ? errors->start : errors->ring;
      part[errors->count % KEPT_ERROR_BYTES] = buffer[at];
    }
  }
  errors->pouring = errors->pouring || errors->count - before > PIPE_BYTES / 2;
}

static void send_errors(const struct errors *errors) {
  uint64_t start = errors->count < KEPT_ERROR_BYTES ? errors->count : KEPT_ERROR_BYTES;
  uint64_t end = errors->count - start < KEPT_ERROR_BYTES ? errors->count - start : KEPT_ERROR_BYTES;
  send_number(start + end);
  fwrite(errors->start, 1, start, stdout);
  for (uint64_t at = errors->count - end; at < errors->count; at++) {
    putchar(errors->ring[at % KEPT_ERROR_BYTES]);
  }
}

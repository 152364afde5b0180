/*
 * The line between a program's sandbox and its interactor's: three named pipes, and nothing else.
 * Two carry the conversation. On the third, the interactor's runner sends a byte for each tick in
 * which the interactor only waited, and only then does the program's sleep count; or one that says that the
 * program has been rejected, and need not go on. Part of runner.c.
 */

/* In the order of Invocation.Role. */
enum role { ALONE, PROGRAM, INTERACTOR };

/* In a blocked lull, the interactor waits on a pipe: with its only thread, or with one of several. */
enum { LULL, BLOCKED, BLOCKED_WITH_THREADS, DISMISSAL };

struct line {
  enum role role;
  int in, out, lull;
};

/*
 * Keeps this sandbox on the nth of its processors, as the partner's is. The two only take turns, and
 * to wake another processor for each message would cost more than all else.
 */
static void share_processor(int nth) {
  cpu_set_t allowed, one;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  int processor = -1;
  for (int left = nth % CPU_COUNT(&allowed); left >= 0; left -= CPU_ISSET(processor, &allowed) != 0) processor++;
  CPU_ZERO(&one);
  CPU_SET(processor, &one);
  sched_setaffinity(0, sizeof one, &one);
}

/* The path lasts until the next call. */
static const char *line_pipe(const char *name) {
  static char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", place.line, name);
  return path;
}

/* Waits a millisecond for the other runner, unless the grader is gone. */
static void await_partner(int readable) {
  struct pollfd events[] = {{.fd = 0, .events = POLLRDHUP}, {.fd = readable, .events = POLLIN}};
  require(poll(events, 2, 1) >= 0 || errno == EINTR, "poll");
  if (events[0].revents) leave(0);
}

static int open_pipe(const char *path, int direction) {
  int file;
  while ((file = open(path, direction | O_NONBLOCK | O_CLOEXEC)) < 0) {
    require(errno == ENXIO, path);
    await_partner(-1);
  }
  return file;
}

static int open_line_pipe(const char *name, int direction) {
  return open_pipe(line_pipe(name), direction);
}

/* Returns once both runners have all their ends open, so that neither meets a false end of input. */
static struct line connect_line(enum role role) {
  struct line line = {role, -1, -1, -1};
  if (role == ALONE) return line;
  bool program = role == PROGRAM;
  if (program) line.lull = open_line_pipe("lull", O_RDONLY);
  line.in = open_line_pipe(program ? "to-program" : "from-program", O_RDONLY);
  line.out = open_line_pipe(program ? "from-program" : "to-program", O_WRONLY);
  if (!program) line.lull = open_line_pipe("lull", O_WRONLY);
  char greeting = 0;
  require(write(line.out, &greeting, 1) == 1, "greeting");
  while (read(line.in, &greeting, 1) != 1) await_partner(line.in);
  if (program) require(fcntl(line.in, F_SETFL, 0) == 0 && fcntl(line.out, F_SETFL, 0) == 0, "fcntl");
  return line;
}

static int unread_bytes(int pipe) {
  int bytes = 0;
  return ioctl(pipe, FIONREAD, &bytes) == 0 ? bytes : 0;
}

struct news {
  uint64_t own_sleep_millis;
  char last; /* LULL if there is none. */
};

/* Of the time that a program has been asleep since the last call, how much is its own doing, and why. */
static struct news hear_news(const struct line *line, uint64_t millis, uint64_t tick_millis) {
  ssize_t lulls = line->role == PROGRAM ? read(line->lull, buffer, sizeof buffer) : 0;
  if (lulls <= 0) return (struct news){.own_sleep_millis = lulls == 0 ? millis : 0};
  return (struct news){millis > 0 ? lulls * tick_millis : 0, buffer[lulls - 1]};
}

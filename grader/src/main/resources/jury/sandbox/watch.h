/* Holds a run to its limits, and measures it. Part of runner.c. */

/* In the order of Execution.Stop. */
enum stop { STOP_NONE, STOP_CPU, STOP_WALL, STOP_MEMORY, STOP_OUTPUT, STOP_STARVED };

/* A run that has had no processor for this many wall limits is given up as the machine's fault. */
enum { STARVED_WALL_LIMITS = 30 };

/* Each look at a run costs, most of all where it has many processes, as a compiler has. */
enum { TICK_MILLIS = 10, FORKING_TICK_MILLIS = 40 };

struct limits {
  uint64_t tick_millis, cpu_millis, wall_millis, memory_kib, stack_bytes, file_bytes;
  bool errors_count;
};

struct facts {
  enum stop stop;
  int status;
  uint64_t cpu_micros, peak_kib;
};

/* What the sandbox's processes, the runner aside, use at one moment. */
struct usage {
  uint64_t cpu_millis, memory_kib;
  bool runnable;
};

static uint64_t now_millis(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
}

/* Reads a file of /proc into the buffer, which is empty if the process has just ended. */
static void read_proc(const char *path) {
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t length = file < 0 ? 0 : read(file, buffer, sizeof buffer - 1);
  buffer[length > 0 ? length : 0] = '\0';
  if (file >= 0) close(file);
}

static uint64_t status_field(const char *name) {
  const char *line = strstr(buffer, name);
  return line ? strtoull(line + strlen(name), NULL, 10) : 0;
}

static void add_process(int pid, struct usage *usage) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  read_proc(path);
  const char *after_name = strrchr(buffer, ')');
  unsigned long long ticks[4];
  if (after_name && sscanf(after_name, ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %llu %llu %llu %llu",
                           &ticks[0], &ticks[1], &ticks[2], &ticks[3]) == 4) {
    usage->cpu_millis += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 / sysconf(_SC_CLK_TCK);
  }
  /* Memory is read from the threads, since a main thread that has exited shows none. */
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  uint64_t memory_kib = 0;
  bool runnable = false;
  for (struct dirent *thread; threads && !(runnable && memory_kib) && (thread = readdir(threads));) {
    if (thread->d_name[0] == '.') continue;
    snprintf(path, sizeof path, "/proc/%d/task/%d/status", pid, atoi(thread->d_name));
    read_proc(path);
    runnable = runnable || strstr(buffer, "\nState:\tR") || strstr(buffer, "\nState:\tD");
    uint64_t kib = status_field("\nVmRSS:") + status_field("\nVmPTE:");
    memory_kib = kib > memory_kib ? kib : memory_kib;
  }
  if (threads) closedir(threads);
  usage->memory_kib += memory_kib;
  usage->runnable = usage->runnable || runnable;
}

static struct usage measure(void) {
  struct usage usage = {0};
  DIR *processes = opendir("/proc");
  require(processes != NULL, "/proc");
  for (struct dirent *process; (process = readdir(processes));) {
    if (atoi(process->d_name) > 1) add_process(atoi(process->d_name), &usage);
  }
  closedir(processes);
  return usage;
}

/* Collects the processes that have ended. Returns whether the program itself was among them. */
static bool reap(pid_t program, int options, struct facts *facts) {
  bool ended = false;
  int status;
  struct rusage used;
  for (pid_t pid; (pid = wait4(-1, &status, options | __WALL, &used)) > 0;) {
    facts->cpu_micros += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000ULL +
                         used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    if ((uint64_t)used.ru_maxrss > facts->peak_kib) facts->peak_kib = used.ru_maxrss;
    if (pid == program) {
      facts->status = status;
      ended = true;
    }
  }
  return ended;
}

/* Sleeps until a process ends, a tick has passed, or a flood of errors needs room. */
static void await_tick(int millis, int child_signals, const struct errors *errors) {
  struct pollfd events[] = {{.fd = child_signals, .events = POLLIN},
                            {.fd = 0, .events = POLLRDHUP},
                            {.fd = errors->pouring ? errors->pipe : -1, .events = POLLIN}};
  require(poll(events, 3, millis) >= 0 || errno == EINTR, "poll");
  if (events[1].revents) _exit(0); /* The grader is gone. */
  struct signalfd_siginfo signal;
  if (events[0].revents) require(read(child_signals, &signal, sizeof signal) > 0, "signalfd");
}

static bool flooded(int output, const struct errors *errors, const struct limits *limits) {
  return size_of(output) + (limits->errors_count ? errors->count : 0) > limits->file_bytes;
}

/*
 * Returns once every process of the run is gone. Wall time here is CPU time plus time asleep: time
 * spent waiting for a processor or the disk is the machine's, so a busy machine cannot use it up.
 */
static struct facts watch(pid_t program, const struct limits *limits, int output,
                          struct errors *errors, int child_signals) {
  struct facts facts = {0};
  uint64_t start = now_millis(), last_tick = start, asleep_millis = 0;
  while (facts.stop == STOP_NONE) {
    await_tick(limits->tick_millis, child_signals, errors);
    drain_errors(errors);
    if (reap(program, WNOHANG, &facts)) break;
    uint64_t now = now_millis(), passed = now - last_tick;
    if (passed < limits->tick_millis) continue;
    last_tick = now;
    struct usage usage = measure();
    /* A long gap means that the runner was held up too, and says little about the program. */
    if (!usage.runnable) asleep_millis += passed < 5 * TICK_MILLIS ? passed : 5 * TICK_MILLIS;
    uint64_t cpu_millis = usage.cpu_millis + facts.cpu_micros / 1000;
    facts.stop = usage.memory_kib > limits->memory_kib                      ? STOP_MEMORY
                 : flooded(output, errors, limits)                          ? STOP_OUTPUT
                 : cpu_millis > limits->cpu_millis                          ? STOP_CPU
                 : cpu_millis + asleep_millis > limits->wall_millis         ? STOP_WALL
                 : now - start > STARVED_WALL_LIMITS * limits->wall_millis ? STOP_STARVED
                                                                            : STOP_NONE;
  }
  kill(-1, SIGKILL);
  reap(program, 0, &facts);
  drain_errors(errors);
  int signal = WIFSIGNALED(facts.status) ? WTERMSIG(facts.status) : 0;
  if (facts.stop == STOP_NONE && signal == SIGSYS) facts.stop = STOP_MEMORY;
  if (flooded(output, errors, limits) || signal == SIGXFSZ) facts.stop = STOP_OUTPUT;
  return facts;
}

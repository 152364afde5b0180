/* Measures a running program, through /proc. Part of runner.c. */

/* What a run's processes use at one moment. */
struct usage {
  uint64_t cpu_millis, memory_kib, threads;
  uint64_t deleted_bytes, deleted_count; /* Of the files that are open and have no name. Only under Landlock. */
  ino_t deleted[256];
  uint64_t unsized_count; /* Of the files that have no name, and are mapped but not open. Likewise. */
  bool runnable;
  /* These are looked into only on request. */
  bool awaits_io; /* A thread is not merely waiting for a time, a lock or a child. */
  bool naps; /* A thread is waiting for a time. */
  uint64_t pipe_waits; /* 0 unless a thread is waiting to read or write. It changes if that thread wakes. */
};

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

/* Notes what a thread is waiting for. The buffer has its status. */
static void add_wait(int pid, int thread, struct usage *usage) {
  static const long NOT_FOR_IO[] = {SYS_nanosleep, SYS_clock_nanosleep, SYS_futex, SYS_wait4, SYS_waitid,
                                    SYS_rt_sigsuspend, SYS_rt_sigtimedwait};
  uint64_t waits = status_field("\nvoluntary_ctxt_switches:");
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/task/%d/syscall", pid, thread);
  read_proc(path);
  long call = isdigit(buffer[0]) ? atol(buffer) : -1;
  bool for_io = true;
  for (size_t at = 0; at < COUNT(NOT_FOR_IO); at++) for_io = for_io && call != NOT_FOR_IO[at];
  usage->awaits_io = usage->awaits_io || for_io;
  usage->naps = usage->naps || call == SYS_nanosleep || call == SYS_clock_nanosleep;
  if (call == SYS_read || call == SYS_readv || call == SYS_write || call == SYS_writev) usage->pipe_waits += waits;
}

/* Whether only the other end of a pipe is likely to wake it. */
static bool is_blocked(const struct usage *usage) {
  return !usage->runnable && !usage->naps && usage->pipe_waits > 0;
}

/* Returns false if the file is already counted, or is a standard stream. */
static bool note_deleted(ino_t file, struct usage *usage) {
  bool known = file == place.streams[0] || file == place.streams[1];
  for (size_t at = 0; at < usage->deleted_count; at++) known = known || usage->deleted[at] == file;
  if (!known && usage->deleted_count < COUNT(usage->deleted)) usage->deleted[usage->deleted_count++] = file;
  return !known;
}

static void add_open_deleted_files(int thread, struct usage *usage) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/fd", thread);
  DIR *files = opendir(path);
  struct stat status;
  for (struct dirent *file; files && (file = readdir(files));) {
    if (fstatat(dirfd(files), file->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode) || status.st_nlink > 0) continue;
    if (note_deleted(status.st_ino, usage)) usage->deleted_bytes += status.st_size;
  }
  if (files) closedir(files);
}

/* A mapping of one page keeps a whole file, and only a privileged process may ask for its size. */
static void add_mapped_deleted_files(int thread, struct usage *usage) {
  char path[64], *line = NULL;
  snprintf(path, sizeof path, "/proc/%d/maps", thread);
  FILE *mappings = fopen(path, "re");
  for (size_t size = 0; mappings && getline(&line, &size, mappings) > 0;) {
    unsigned long long file;
    int name;
    if (!strstr(line, " (deleted)\n") || sscanf(line, "%*s %*s %*s %*s %llu %n", &file, &name) != 1) continue;
    if (lies_in(line + name, place.work) && note_deleted(file, usage)) usage->unsized_count++;
  }
  free(line);
  if (mappings) fclose(mappings);
}

static void add_process(int pid, bool with_io, struct usage *usage) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  read_proc(path);
  const char *after_name = strrchr(buffer, ')');
  unsigned long long ticks[4];
  if (after_name && sscanf(after_name, ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %llu %llu %llu %llu",
                           &ticks[0], &ticks[1], &ticks[2], &ticks[3]) == 4) {
    usage->cpu_millis += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 / sysconf(_SC_CLK_TCK);
  }
  /* Memory and files are read from the threads, since a main thread that has exited shows none. */
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  uint64_t memory_kib = 0, count = 0;
  bool runnable = false;
  int living = 0;
  for (struct dirent *thread; threads && !(runnable && memory_kib) && (thread = readdir(threads));) {
    if (thread->d_name[0] == '.') continue;
    snprintf(path, sizeof path, "/proc/%d/task/%d/status", pid, atoi(thread->d_name));
    read_proc(path);
    runnable = runnable || strstr(buffer, "\nState:\tR") || strstr(buffer, "\nState:\tD");
    count = buffer[0] ? status_field("\nThreads:") : count;
    uint64_t kib = status_field("\nVmRSS:") + status_field("\nVmPTE:");
    memory_kib = kib > memory_kib ? kib : memory_kib;
    if (kib && !living) living = atoi(thread->d_name);
    if (with_io) add_wait(pid, atoi(thread->d_name), usage);
  }
  if (threads) closedir(threads);
  if (place.landlocked && living) {
    add_open_deleted_files(living, usage);
    /* Compilers and checkers are the organizer's, and have many mappings to read. */
    if (!place.may_fork) add_mapped_deleted_files(living, usage);
  }
  usage->memory_kib += memory_kib;
  usage->threads += count;
  usage->runnable = usage->runnable || runnable;
}

static void add_processes(bool with_io, struct usage *usage) {
  DIR *processes = opendir("/proc");
  require(processes != NULL, "/proc");
  for (struct dirent *process; (process = readdir(processes));) {
    int pid = atoi(process->d_name);
    if (pid > 1 && (!place.landlocked || getpgid(pid) == place.running)) add_process(pid, with_io, usage);
  }
  closedir(processes);
}

/* A thread that waits for the runner's answer is held up, and not asleep. */
static struct usage measure(bool with_io) {
  struct usage usage = {0};
  if (place.may_fork) {
    add_processes(with_io, &usage);
  } else {
    add_process(place.running, with_io, &usage);
  }
  struct pollfd question = {.fd = place.questions, .events = POLLIN};
  usage.runnable = usage.runnable || (poll(&question, 1, 0) > 0 && question.revents & POLLIN);
  return usage;
}

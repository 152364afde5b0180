/* Holds a run to its limits, and measures it. Part of runner.c. */

/* In the order of Execution.Stop. */
enum stop { STOP_NONE, STOP_CPU, STOP_WALL, STOP_MEMORY, STOP_OUTPUT, STOP_STARVED, STOP_DEADLOCK };

/* A run that has had no processor for this many wall limits is given up as the machine's fault. */
enum { STARVED_WALL_LIMITS = 30 };

/* An interactor is hung if it sleeps this long at a stretch, or waits this long for nobody. */
enum { LONGEST_NAP_MILLIS = 10000, LONGEST_ALONE_MILLIS = 3000 };

/* One look can miss work that is passing from one process to another. */
enum { LOOKS_AT_REST = 3 };

/* Each look at a run costs, most of all where it has many processes, as a compiler has. */
enum { TICK_MILLIS = 10, FORKING_TICK_MILLIS = 40 };

/* A disk with less room than this may have been full between two looks. */
enum { NEARLY_FULL_BYTES = 16 << 20 };

/* Deleted files that only a mapping keeps cannot be measured, so their number is limited. */
enum { MAX_UNSIZED_FILES = 4 };

/* A program and its interactor that wait for each other this long are deadlocked. Further threads may have timers. */
enum { DEADLOCK_MILLIS = 200, THREADED_DEADLOCK_MILLIS = 3000 };

struct limits {
  uint64_t cpu_millis, wall_millis, memory_kib, file_bytes, folder_bytes;
  bool errors_count;
};

struct facts {
  enum stop stop;
  int status;
  uint64_t cpu_micros, peak_kib;
};

/*
 * Collects the processes that have ended. Returns whether the program itself was among them. The
 * rest are ended before it is collected, since its id could then pass to a stranger.
 */
static bool reap(pid_t program, int options, struct facts *facts) {
  bool ended = false;
  int status;
  struct rusage used;
  idtype_t whom = place.may_fork ? P_ALL : P_PID; /* A fork server outlasts the run. */
  for (siginfo_t next; next.si_pid = 0, waitid(whom, program, &next, options | WEXITED | WNOWAIT | __WALL) == 0 && next.si_pid;) {
    pid_t pid = next.si_pid;
    if (pid == program) end_processes();
    require(wait4(pid, &status, __WALL, &used) == pid, "wait4");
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

/* Sleeps until a process ends, a tick has passed, a flood of errors needs room, or a question comes. */
static void await_tick(int millis, int child_signals, const struct errors *errors) {
  struct pollfd events[] = {{.fd = child_signals, .events = POLLIN},
                            {.fd = 0, .events = POLLRDHUP},
                            {.fd = errors->pouring ? errors->pipe : -1, .events = POLLIN},
                            next_question()};
  require(poll(events, COUNT(events), millis) >= 0 || errno == EINTR, "poll");
  attend_to(events[3]);
  if (events[1].revents) leave(0); /* The grader is gone. */
  struct signalfd_siginfo signal;
  if (events[0].revents) require(read(child_signals, &signal, sizeof signal) > 0, "signalfd");
}

static bool flooded(int output, const struct errors *errors, const struct limits *limits) {
  return size_of(output) + (limits->errors_count ? errors->kept.count : 0) > limits->file_bytes;
}

/* In a bubblewrap sandbox, the folder's own size prevents it. */
static bool overfills_folder(const struct limits *limits, const struct usage *usage) {
  if (!place.landlocked) return false;
  struct statvfs disk;
  place.disk_was_full |= statvfs(place.work, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < NEARLY_FULL_BYTES;
  struct room room = {(int64_t)limits->folder_bytes - (int64_t)usage->deleted_bytes, MAX_FILES};
  return usage->unsized_count > MAX_UNSIZED_FILES || room.bytes <= 0 || !fits_below(AT_FDCWD, place.work, 0, &room);
}

/* The limit that a run has passed, given the time that counts as its sleep. */
static enum stop passed_limit(const struct usage *usage, const struct facts *facts,
                              const struct limits *limits, uint64_t asleep_millis) {
  uint64_t cpu_millis = usage->cpu_millis + facts->cpu_micros / 1000;
  if (usage->memory_kib > limits->memory_kib || usage->threads > MAX_THREADS) return STOP_MEMORY;
  if (cpu_millis > limits->cpu_millis) return STOP_CPU;
  if (overfills_folder(limits, usage)) return STOP_OUTPUT;
  return cpu_millis + asleep_millis > limits->wall_millis ? STOP_WALL : STOP_NONE;
}

/* Ends every process of the run. */
static void conclude(pid_t program, int output, const struct limits *limits, struct errors *errors,
                     struct facts *facts) {
  end_processes();
  reap(program, 0, facts);
  drain_errors(errors);
  int signal = WIFSIGNALED(facts->status) ? WTERMSIG(facts->status) : 0;
  if (facts->stop == STOP_NONE && signal == SIGSYS) facts->stop = STOP_MEMORY;
  if (flooded(output, errors, limits) || signal == SIGXFSZ) facts->stop = STOP_OUTPUT;
}

/*
 * Returns once every process of the run is gone. Wall time here is CPU time plus time asleep: time
 * spent waiting for a processor, the disk or a busy interactor is not the program's to answer for.
 */
static struct facts watch(pid_t program, const struct limits *limits, int output, struct errors *errors,
                          const struct line *line, int child_signals) {
  struct facts facts = {0};
  uint64_t start = now_millis(), last_tick = start, asleep_millis = 0, own_sleep_millis = 0, blocked_millis = 0, pipe_waits = 0;
  uint64_t tick_millis = place.may_fork ? FORKING_TICK_MILLIS : TICK_MILLIS;
  while (facts.stop == STOP_NONE) {
    await_tick(tick_millis, child_signals, errors);
    drain_errors(errors);
    if (reap(program, WNOHANG, &facts)) break;
    uint64_t now = now_millis(), passed = now - last_tick;
    if (passed < tick_millis) continue;
    last_tick = now;
    struct usage usage = measure(line->role == PROGRAM);
    /* A long gap means that the runner was held up too, and says little about the program. */
    uint64_t slept = usage.runnable ? 0 : passed < 5 * TICK_MILLIS ? passed : 5 * TICK_MILLIS;
    asleep_millis += slept;
    struct news news = hear_news(line, slept, FORKING_TICK_MILLIS);
    own_sleep_millis += news.own_sleep_millis;
    bool partner_blocked = news.last == BLOCKED || news.last == BLOCKED_WITH_THREADS;
    if (is_blocked(&usage)) {
      blocked_millis = usage.pipe_waits == pipe_waits ? blocked_millis + (partner_blocked ? news.own_sleep_millis : 0) : 0;
      pipe_waits = usage.pipe_waits;
    }
    facts.stop = flooded(output, errors, limits) ? STOP_OUTPUT
                 : news.last == DISMISSAL        ? STOP_WALL
                                                 : passed_limit(&usage, &facts, limits, own_sleep_millis);
    uint64_t patience = usage.threads == 1 && news.last == BLOCKED ? DEADLOCK_MILLIS : THREADED_DEADLOCK_MILLIS;
    if (facts.stop == STOP_NONE && is_blocked(&usage) && partner_blocked && blocked_millis >= patience) {
      facts.stop = STOP_DEADLOCK;
    }
    if (facts.stop == STOP_NONE && now - start > STARVED_WALL_LIMITS * limits->wall_millis) {
      facts.stop = 10 * asleep_millis > 9 * (now - start) ? STOP_WALL : STOP_STARVED;
    }
  }
  conclude(program, output, limits, errors, &facts);
  return facts;
}

static char kind_of_lull(const struct usage *usage) {
  if (!is_blocked(usage)) return LULL;
  return usage->threads == 1 ? BLOCKED : BLOCKED_WITH_THREADS;
}

/* Like watch, for an interactor, which may wait for as long as the program is there. */
static struct facts watch_interactor(pid_t interactor, const struct limits *limits, int output,
                                     struct errors *errors, struct relay *relay, int child_signals) {
  struct facts facts = {0};
  uint64_t last_tick = now_millis(), messages = 0, nap_millis = 0, alone_millis = 0, looks_at_rest = 0;
  while (facts.stop == STOP_NONE) {
    uint64_t waited = now_millis() - last_tick;
    relay_for(relay, waited < FORKING_TICK_MILLIS ? FORKING_TICK_MILLIS - waited : 1, child_signals);
    await_tick(0, child_signals, errors);
    drain_errors(errors);
    bool tick = now_millis() - last_tick >= FORKING_TICK_MILLIS, spent = is_spent(&relay->heard);
    struct usage usage = tick || spent ? measure(true) : (struct usage){.runnable = true};
    if (reap(interactor, WNOHANG, &facts)) break;
    bool at_rest = !usage.runnable && unread_bytes(errors->pipe) == 0 && messages == relay->messages;
    looks_at_rest = spent && at_rest && usage.awaits_io ? looks_at_rest + 1 : 0;
    if (looks_at_rest >= LOOKS_AT_REST) pass_the_end(relay);
    if (tick || spent) messages = relay->messages;
    if (!tick) continue;
    last_tick = now_millis();
    nap_millis = at_rest && !usage.awaits_io ? nap_millis + FORKING_TICK_MILLIS : 0;
    if (at_rest && usage.awaits_io && !tell_program(relay, kind_of_lull(&usage))) alone_millis += FORKING_TICK_MILLIS;
    bool hung = nap_millis > LONGEST_NAP_MILLIS || alone_millis > LONGEST_ALONE_MILLIS;
    facts.stop = flooded(output, errors, limits) ? STOP_OUTPUT
                 : hung                          ? STOP_WALL
                                                 : passed_limit(&usage, &facts, limits, 0);
  }
  conclude(interactor, output, limits, errors, &facts);
  return facts;
}

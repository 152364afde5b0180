/*
 * Which paths a run under Landlock may know about: those that it may read, and the folders on the
 * way to them. A run can make no symbolic link, so it cannot change where a path leads between the
 * runner's look at it and its use. Part of runner.c.
 */

enum sight { HIDDEN, ON_THE_WAY, IN_SIGHT };

enum { MAX_LINKS = 40 /* as in the kernel */ };

/* For a path in a process's part of /proc, that process and what follows its id; otherwise NULL. */
static const char *within_process(const char *path, int *process) {
  int length = 0;
  return sscanf(path, "/proc/%d%n", process, &length) == 1 ? path + length : NULL;
}

/* The path is real, and the root is the empty one. */
static enum sight sight_of(const char *path) {
  int process;
  if (within_process(path, &process)) return getpgid(process) == place.running ? IN_SIGHT : HIDDEN;
  enum sight sight = HIDDEN;
  for (size_t index = 0; index < landlock.count; index++) {
    if (lies_in(path, landlock.paths[index])) return IN_SIGHT;
    if (lies_in(landlock.paths[index], path)) sight = ON_THE_WAY;
  }
  return sight;
}

/* Whether the path is the entry in /proc of a file that the run has open, which may have no name. */
static bool is_open_file(const char *path) {
  int process;
  const char *rest = within_process(path, &process);
  return rest && strstr(rest, "/fd/") && sight_of(path) == IN_SIGHT;
}

static long process_of(pid_t thread) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/status", thread);
  read_proc(path);
  return status_field("\nTgid:");
}

/* What a link holds, as a thread of the run would read it. Returns its length, or a negative errno. */
static long read_link(pid_t thread, const char *path, char target[PATH_MAX]) {
  int process;
  if (strcmp(path, "/proc/self") == 0) return sprintf(target, "%ld", process_of(thread));
  if (strcmp(path, "/proc/thread-self") == 0) return sprintf(target, "%ld/task/%d", process_of(thread), thread);
  if (within_process(path, &process) && sight_of(path) == HIDDEN) return -ENOENT;
  ssize_t length = readlink(path, target, PATH_MAX - 1);
  target[length < 0 ? 0 : length] = '\0';
  return length < 0 ? -errno : length;
}

/*
 * Makes an absolute path real, as the kernel would for a thread of the run. Returns 0, or a negative
 * errno with the path as far as it was followed.
 */
static long resolve(pid_t thread, const char *given, bool follow_last, char real[PATH_MAX]) {
  char rest[2 * PATH_MAX], target[PATH_MAX];
  snprintf(rest, sizeof rest, "%s", given);
  *real = '\0';
  int links = 0;
  for (char *name = rest; *(name += strspn(name, "/"));) {
    size_t length = strcspn(name, "/"), end = strlen(real);
    if (end + length + 1 >= PATH_MAX) return -ENAMETOOLONG;
    sprintf(real + end, "/%.*s", (int)length, name);
    name += length;
    bool last = *name == '\0';
    if (last && (!follow_last || is_open_file(real)) && !is_dot(real + end + 1)) break;
    long held = read_link(thread, real, target);
    if (held < 0 && held != -EINVAL) return held;
    if (is_dot(real + end + 1)) {
      real[end] = '\0';
      if (length == 2 && end > 0) *strrchr(real, '/') = '\0';
    } else if (held >= 0) {
      if (++links > MAX_LINKS) return -ELOOP;
      if (held + strlen(name) + 2 > sizeof rest) return -ENAMETOOLONG;
      real[*target == '/' ? 0 : end] = '\0';
      memmove(rest + held, name, strlen(name) + 1);
      name = memcpy(rest, target, held);
    } else if (!last && name[strspn(name, "/")] == '\0') {
      strcpy(name, "/."); /* A final slash asks for a folder. */
    }
  }
  return 0;
}

struct seen {
  enum sight sight;
  char path[PATH_MAX];
};

/*
 * Finds what an absolute path means to a thread of the run. Returns 0 or a negative errno, which is
 * ENOENT for all that is hidden. A link such as /bin is as visible as what it leads to, and so is
 * the link to the current folder, since Landlock lets a run enter any.
 */
static long look_at(pid_t thread, const char *given, bool follow_last, struct seen *seen) {
  char beyond[PATH_MAX];
  long error = resolve(thread, given, follow_last, seen->path);
  seen->sight = sight_of(seen->path);
  int process;
  bool is_current_folder = within_process(seen->path, &process) && strcmp(strrchr(seen->path, '/'), "/cwd") == 0;
  if (!error && !follow_last && (seen->sight == HIDDEN || is_current_folder)) {
    bool leads_on = resolve(thread, given, true, beyond) == 0 && sight_of(beyond) != HIDDEN;
    seen->sight = leads_on ? IN_SIGHT : HIDDEN;
  }
  if (!*seen->path) strcpy(seen->path, "/");
  return seen->sight == HIDDEN ? -ENOENT : error;
}

/*
 * Landlock keeps a run from opening a file, but not from asking about it, and the size of an answer
 * can give it away. So seccomp hands such calls to the runner, which answers them by sight.h. It
 * makes each call itself: if it only checked the path, another thread could change that before the
 * kernel reads it. Part of runner.c.
 */

enum topic { STATUS, ACCESS, LINK, CURRENT_FOLDER, OPENING };

/* Each call, and which of its arguments, counted from 1, are these; 0 if it has none such. */
static const struct question {
  long call;
  enum topic topic;
  int folder, path, result, size_or_mode, flags;
  int implied_flags;
} QUESTIONS[] = {
    {SYS_newfstatat, STATUS, 1, 2, 3, 0, 4, 0},
    {SYS_faccessat, ACCESS, 1, 2, 0, 3, 0, 0},
    {FACCESSAT2, ACCESS, 1, 2, 0, 3, 4, 0},
    {SYS_readlinkat, LINK, 1, 2, 3, 4, 0, AT_SYMLINK_NOFOLLOW},
    {SYS_getcwd, CURRENT_FOLDER, 0, 0, 1, 2, 0, AT_EMPTY_PATH},
    {SYS_openat, OPENING, 1, 2, 0, 0, 3, 0},
#ifdef SYS_open
    {SYS_stat, STATUS, 0, 1, 2, 0, 0, 0},
    {SYS_lstat, STATUS, 0, 1, 2, 0, 0, AT_SYMLINK_NOFOLLOW},
    {SYS_access, ACCESS, 0, 1, 0, 2, 0, 0},
    {SYS_readlink, LINK, 0, 1, 2, 3, 0, AT_SYMLINK_NOFOLLOW},
    {SYS_open, OPENING, 0, 1, 0, 0, 2, 0},
#endif
};

/* The kernel's own numbers, since older headers lack them. */
enum { WAKE_ON_SAME_PROCESSOR = 1, TEMPORARY_FILE = O_TMPFILE & ~O_DIRECTORY };
#define SET_LISTENER_FLAGS SECCOMP_IOW(4, __u64)

/* Of the openings, only two kinds: one of a mere path, which Landlock lets pass, and that of tmpfile(). */
static int hand_questions_over(scmp_filter_ctx rules) {
  int failed = 0;
  for (const struct question *each = QUESTIONS; each < QUESTIONS + COUNT(QUESTIONS); each++) {
    if (each->topic == OPENING) {
      failed |= seccomp_rule_add(rules, SCMP_ACT_NOTIFY, each->call, 1, HAS(each->flags - 1, O_PATH, O_PATH)) |
                seccomp_rule_add(rules, SCMP_ACT_NOTIFY, each->call, 1, HAS(each->flags - 1, TEMPORARY_FILE, TEMPORARY_FILE));
    } else {
      failed |= seccomp_rule_add(rules, SCMP_ACT_NOTIFY, each->call, 0);
    }
  }
  return failed;
}

/* One call of a run. */
struct asking {
  struct seccomp_notif notice;
  int memory;
  char path[2 * PATH_MAX]; /* Absolute. */
  uint64_t result, size_or_mode;
  int flags;
};

/* A thread's id can pass to a stranger once it has stopped waiting. */
static bool still_waits(const struct asking *asking) {
  return ioctl(place.questions, SECCOMP_IOCTL_NOTIF_ID_VALID, &asking->notice.id) == 0;
}

/* Each of the following returns the call's result, or a negative errno. */

static long give_bytes(const struct asking *asking, const void *bytes, size_t length, long result) {
  return still_waits(asking) && pwrite(asking->memory, bytes, length, asking->result) == (ssize_t)length ? result : -EFAULT;
}

static long give_file(const struct asking *asking, int file) {
  if (file < 0) return -errno;
  struct seccomp_notif_addfd gift = {.id = asking->notice.id, .srcfd = file, .newfd_flags = asking->flags & O_CLOEXEC};
  long number = ioctl(place.questions, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
  number = number < 0 ? -errno : number;
  close(file);
  return number;
}

/* Of a folder on the way, a run learns only that it is one. */
static long answer_status(const struct asking *asking, const struct seen *seen, bool follow) {
  struct stat status;
  if (fstatat(AT_FDCWD, seen->path, &status, follow ? 0 : AT_SYMLINK_NOFOLLOW) != 0) return -errno;
  if (seen->sight == ON_THE_WAY) {
    status = (struct stat){.st_dev = status.st_dev, .st_ino = status.st_ino, .st_mode = S_IFDIR | 0555, .st_nlink = 1};
  }
  return give_bytes(asking, &status, sizeof status, 0);
}

static long answer_access(const struct asking *asking, const struct seen *seen) {
  bool writable = lies_in(seen->path, place.work) || is_open_file(seen->path) || strcmp(seen->path, "/dev/null") == 0;
  if (seen->sight == IN_SIGHT && access(seen->path, asking->size_or_mode) != 0) return -errno;
  return asking->size_or_mode & W_OK && !writable ? -EROFS : 0;
}

static long answer_link(const struct asking *asking, const struct seen *seen) {
  char target[PATH_MAX];
  int room = asking->size_or_mode;
  long length = room > 0 ? read_link(asking->notice.pid, seen->path, target) : -EINVAL;
  if (length < 0) return length;
  length = length < room ? length : room;
  return give_bytes(asking, target, length, length);
}

static long answer(const struct asking *asking, enum topic topic) {
  if (topic == OPENING && !(asking->flags & O_PATH)) return give_file(asking, nameless_file());
  bool follow = !(asking->flags & (topic == OPENING ? O_NOFOLLOW : AT_SYMLINK_NOFOLLOW));
  struct seen seen;
  long error = look_at(asking->notice.pid, asking->path, follow, &seen);
  if (error) return error;
  size_t size = strlen(seen.path) + 1;
  switch (topic) {
    case STATUS: return answer_status(asking, &seen, follow);
    case ACCESS: return answer_access(asking, &seen);
    case LINK: return answer_link(asking, &seen);
    case CURRENT_FOLDER: return size > asking->size_or_mode ? -ERANGE : give_bytes(asking, seen.path, size, size);
    case OPENING: break;
  }
  /* The kernel hands no mere path over, so the file is opened to be read, which a run could do itself. */
  int process;
  if (seen.sight != IN_SIGHT || within_process(seen.path, &process)) return -EACCES;
  return give_file(asking, open(seen.path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_NOFOLLOW | (asking->flags & O_DIRECTORY)));
}

/* Reads a call's arguments, and answers it. */
static long consider(struct asking *asking) {
  const struct question *question = QUESTIONS;
  while (question->call != asking->notice.data.nr) question++;
  uint64_t arguments[7] = {0};
  memcpy(arguments + 1, asking->notice.data.args, sizeof asking->notice.data.args);
  asking->result = arguments[question->result];
  asking->size_or_mode = arguments[question->size_or_mode];
  asking->flags = arguments[question->flags] | question->implied_flags;

  char given[PATH_MAX];
  ssize_t length = arguments[question->path] ? pread(asking->memory, given, sizeof given, arguments[question->path]) : 0;
  if (length < 0) return -EFAULT;
  if (length == 0) *given = '\0';
  if (length > 0 && !memchr(given, '\0', length)) return -ENAMETOOLONG;
  bool means_the_folder = !*given && question->topic != OPENING && asking->flags & AT_EMPTY_PATH;
  if (!*given && !means_the_folder) return -ENOENT;
  if (means_the_folder) asking->flags &= ~AT_SYMLINK_NOFOLLOW;

  int folder = question->folder ? (int)arguments[question->folder] : AT_FDCWD, thread = asking->notice.pid;
  const char *slash = *given ? "/" : "";
  if (*given == '/') {
    strcpy(asking->path, given);
  } else if (folder == AT_FDCWD) {
    sprintf(asking->path, "/proc/%d/cwd%s%s", thread, slash, given);
  } else {
    sprintf(asking->path, "/proc/%d/fd/%d%s%s", thread, folder, slash, given);
  }
  long result = answer(asking, question->topic);
  return result == -ENOENT && means_the_folder && folder != AT_FDCWD ? -EBADF : result;
}

static struct pollfd next_question(void) {
  return (struct pollfd){.fd = place.questions, .events = POLLIN};
}

/* Answers the question that poll has found, or stops listening to a run that is gone. */
static void attend_to(struct pollfd event) {
  static bool has_read_memory;
  struct asking asking;
  memset(&asking.notice, 0, sizeof asking.notice);
  if (event.revents & POLLHUP) close_once(&place.questions);
  if (event.revents != POLLIN || ioctl(place.questions, SECCOMP_IOCTL_NOTIF_RECV, &asking.notice) != 0) return;
  sprintf(asking.path, "/proc/%d/mem", asking.notice.pid);
  asking.memory = open(asking.path, O_RDWR | O_CLOEXEC);
  require(asking.memory >= 0 || has_read_memory || !still_waits(&asking),
          "the runner may not read its program's memory; kernel.yama.ptrace_scope must be 0 or 1");
  has_read_memory = has_read_memory || asking.memory >= 0;
  long result = asking.memory >= 0 ? consider(&asking) : -EACCES;
  close_once(&asking.memory);
  struct seccomp_notif_resp response = {.id = asking.notice.id, .val = result < 0 ? 0 : result, .error = result < 0 ? result : 0};
  ioctl(place.questions, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

static void listen_to_run(void) {
  int files[8];
  require(receive_parcel(place.mail[0], buffer, 1, files) == 1, "a run's questions");
  place.questions = files[0];
  ioctl(place.questions, SET_LISTENER_FLAGS, WAKE_ON_SAME_PROCESSOR); /* Since Linux 6.6. */
}

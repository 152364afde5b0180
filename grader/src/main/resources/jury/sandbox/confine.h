/*
 * The last steps of a new process before it is the program. Part of runner.c and of fork_server.c,
 * so that a run is bound in the same way whichever of them starts it.
 */

/* The kernel's own numbers, since older headers lack them. */
enum { ADD_RULE = 445, RESTRICT_SELF = 446, PATH_BENEATH = 1, READ_FILE = 1 << 2, READ_FOLDER = 1 << 3 };
enum { WAIT_KILLABLE = 1 << 5 };

enum { MAX_OPEN_FILES = 256, MAX_THREADS = 256 };

/* Under Landlock, the kernel ends a process that is this far past its limit, should the runner have been killed. */
enum { SPARE_CPU_SECONDS = 60 };

/* Stands for a run's process id in a filter that is built before the run. No real one is so large. */
enum { OWN_PROCESS = 0x7A5A5A5A };

struct run_filter {
  unsigned short length; /* 0 if there is nothing to refuse. */
  struct sock_filter code[160];
};

struct grant {
  uint64_t rights;
  int32_t file;
} __attribute__((packed));

struct bounds {
  bool landlocked, may_fork;
  uint64_t cpu_millis, stack_bytes, file_bytes;
  struct run_filter filter;
  int streams[5]; /* The last two are a conversation that is reached by name, or -1. */
  int rules, mail; /* Under Landlock: the run's ruleset, and the socket that takes the file of its questions. */
};

/* Sends bytes, and up to 8 open files with them. */
static bool send_parcel(int socket, void *bytes, size_t length, const int *files, int count) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(8 * sizeof(int))] = {0};
  struct iovec part = {bytes, length};
  struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = CMSG_SPACE(count * sizeof(int))};
  *CMSG_FIRSTHDR(&message) = (struct cmsghdr){.cmsg_len = CMSG_LEN(count * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(CMSG_FIRSTHDR(&message)), files, count * sizeof(int));
  return sendmsg(socket, &message, MSG_NOSIGNAL) == (ssize_t)length;
}

/* Returns how many files have come with the bytes, or 0 if there is no whole parcel. */
static int receive_parcel(int socket, void *bytes, size_t length, int files[8]) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(8 * sizeof(int))];
  struct iovec part = {bytes, length};
  struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC | MSG_WAITALL) != (ssize_t)length || !CMSG_FIRSTHDR(&message)) return 0;
  size_t size = CMSG_FIRSTHDR(&message)->cmsg_len - CMSG_LEN(0);
  memcpy(files, CMSG_DATA(CMSG_FIRSTHDR(&message)), size);
  return size / sizeof(int);
}

static bool limit(int resource, rlim_t most) {
  struct rlimit old;
  if (getrlimit(resource, &old) != 0) return false;
  most = most < old.rlim_max ? most : old.rlim_max;
  return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

/* Sets only the soft limit, which a program may then raise. */
static bool allow(int resource, rlim_t amount) {
  struct rlimit old;
  if (getrlimit(resource, &old) != 0) return false;
  old.rlim_cur = amount < old.rlim_max ? amount : old.rlim_max;
  return setrlimit(resource, &old) == 0;
}

static bool drop_capabilities(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[2] = {{0}, {0}};
  return syscall(SYS_capset, &header, none) == 0;
}

/* Moves the streams out of the way first, since one may have another's number. */
static bool install_streams(const int streams[5]) {
  int count = streams[3] < 0 ? 3 : 5, moved[5];
  for (int at = 0; at < count; at++) moved[at] = count == 3 ? streams[at] : fcntl(streams[at], F_DUPFD_CLOEXEC, 5);
  for (int at = 0; at < count; at++) {
    if (dup2(moved[at], at) != at) return false;
  }
  return true;
}

/* The process gets a session of its own, and ends if the runner does. It may open its own part of /proc. */
static bool enter_landlock(int rules) {
  struct grant own = {READ_FILE | READ_FOLDER, open("/proc/self", O_PATH | O_CLOEXEC)};
  return syscall(ADD_RULE, rules, PATH_BENEATH, &own, 0) == 0 && close(own.file) == 0 && setsid() > 0 &&
         prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && syscall(RESTRICT_SELF, rules, 0) == 0;
}

/* Tries a clone that the kernel would reject as invalid, to see that a filter refuses it first. */
static bool refuses_clone(unsigned long flags) {
  return syscall(SYS_clone, flags | CLONE_SIGHAND, 0, 0, 0, 0) == -1 && errno == EPERM;
}

/* Sends the runner the file on which the run's questions come. Since Linux 5.19, no signal interrupts an answer. */
static bool install_asking_filter(const struct sock_fprog *filter, int mail) {
  int questions = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER | WAIT_KILLABLE, filter);
  if (questions < 0) questions = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, filter);
  return questions >= 0 && send_parcel(mail, &(char){0}, 1, &questions, 1) && close(questions) == 0;
}

/* Installs it with the caller's process id filled in, and sees that a fork and a signal are refused. */
static bool install_run_filter(const struct bounds *bounds) {
  struct run_filter own = bounds->filter;
  for (int at = 0; at < own.length; at++) {
    if (own.code[at].k == OWN_PROCESS) own.code[at].k = getpid();
  }
  if (own.length == 0) return true;
  struct sock_fprog filter = {own.length, own.code};
  bool installed = bounds->landlocked ? install_asking_filter(&filter, bounds->mail) && kill(getppid(), 0) != 0
                                      : prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
  return installed && (bounds->may_fork || refuses_clone(0));
}

/*
 * Gives up every privilege. Outside a namespace, the kernel's limit on threads counts all of the
 * user's and does not bind root, so there they are counted at each tick instead. The streams come
 * last, since they may take the numbers of the other files.
 */
static bool confine(const struct bounds *bounds) {
  sigset_t no_signals;
  sigemptyset(&no_signals);
  bool bound = bounds->landlocked ? enter_landlock(bounds->rules) && limit(RLIMIT_CPU, bounds->cpu_millis / 1000 + SPARE_CPU_SECONDS)
                                  : limit(RLIMIT_NPROC, MAX_THREADS);
  return bound && sigprocmask(SIG_SETMASK, &no_signals, NULL) == 0 && allow(RLIMIT_STACK, bounds->stack_bytes) &&
         limit(RLIMIT_FSIZE, bounds->file_bytes + 1) && limit(RLIMIT_CORE, 0) && drop_capabilities() &&
         install_run_filter(bounds) && install_streams(bounds->streams) && limit(RLIMIT_NOFILE, MAX_OPEN_FILES);
}

/* What the runner and a fork server say to each other. The server has their socket as this file. */
enum { FORK_SERVER_SOCKET = 3 };
#define FORK_SERVER_FOLDER "JURY_PROGRAM_FOLDER"

/* The files that come with an order. The last two come only under Landlock. */
enum { ORDER_STREAMS, ORDER_REPLY = 3, ORDER_WORK, ORDER_RULES, ORDER_MAIL, ORDER_FILES };

struct launched {
  pid_t process;
  int error;
};

/*
 * Confinement with no namespace: Landlock says which files a run may open, and seccomp refuses all
 * that would reach other files or processes some other way, or hands it to questions.h. The filters
 * assume the first version of Landlock, so they are the same on every kernel. Part of runner.c.
 */

/* The kernel's own numbers, since older headers lack some. */
enum { FACCESSAT2 = 439, CREATE_RULESET = 444, LAST_KNOWN_CALL = 450 };
enum { ASK_FOR_VERSION = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 };
enum {
  EXECUTE = 1 << 0, WRITE_FILE = 1 << 1,
  REMOVE_FOLDER = 1 << 4, REMOVE_FILE = 1 << 5, MAKE_FOLDER = 1 << 7, MAKE_FILE = 1 << 8,
  MAKE_PIPE = 1 << 10, RIGHTS_OF_VERSION_1 = (1 << 13) - 1, MOVE = 1 << 13, TRUNCATE = 1 << 14,
  TO_READ = EXECUTE | READ_FILE | READ_FOLDER,
  TO_USE_A_STREAM = READ_FILE | WRITE_FILE | TRUNCATE,
  /* No symbolic links: the runner, which Landlock does not bind, would follow them. */
  TO_WORK = TO_READ | TO_USE_A_STREAM | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | MAKE_PIPE | MOVE,
};

static struct {
  struct {
    uint64_t rights, network, scopes;
  } handled;
  struct grant *grants;
  char **paths; /* The real one of each grant. */
  size_t count;
} landlock;

/* One that is not there, or is closed to this user, is passed over. */
static void grant(const char *path, uint64_t rights) {
  int file = open(path, O_PATH | O_CLOEXEC);
  struct stat status;
  require(file >= 0 || errno == ENOENT || errno == EACCES, path);
  if (file < 0) return;
  require(fstat(file, &status) == 0, path);
  landlock.grants = realloc(landlock.grants, (landlock.count + 1) * sizeof *landlock.grants);
  landlock.paths = realloc(landlock.paths, (landlock.count + 1) * sizeof *landlock.paths);
  require(landlock.grants && landlock.paths && (landlock.paths[landlock.count] = realpath(path, NULL)), path);
  if (!S_ISDIR(status.st_mode)) rights &= EXECUTE | TO_USE_A_STREAM;
  landlock.grants[landlock.count++] = (struct grant){rights & landlock.handled.rights, file};
}

/* It uses no more of Landlock than the given version has. */
static void prepare_landlock(long latest_version, char **readable) {
  struct statvfs disk;
  errno = EACCES;
  require(statvfs(place.program, &disk) == 0 && !(disk.f_flag & ST_NOEXEC),
          "the temporary folder is mounted noexec; name another with JURY_OPTS=-Djava.io.tmpdir=FOLDER");
  errno = ENOSYS;
  require(seccomp_syscall_resolve_name("openat2") >= 0, "libseccomp must be 2.5 or later");
  long version = syscall(CREATE_RULESET, NULL, 0, ASK_FOR_VERSION);
  require(version >= 1, "this kernel does not offer Landlock");
  version = version < latest_version ? version : latest_version;
  landlock.handled.rights = RIGHTS_OF_VERSION_1 | (version >= 2 ? MOVE : 0) | (version >= 3 ? TRUNCATE : 0);
  landlock.handled.scopes = version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0;
  for (char **path = readable; *path; path++) grant(*path, TO_READ);
  grant("/dev/null", TO_USE_A_STREAM);
  grant(place.program, TO_READ);
  grant(place.work, TO_WORK);
}

/* Each run needs its own, to add its part of /proc to. */
static int new_ruleset(void) {
  int rules = syscall(CREATE_RULESET, &landlock.handled, sizeof landlock.handled, 0);
  for (size_t index = 0; index < landlock.count; index++) {
    require(syscall(ADD_RULE, rules, PATH_BENEATH, &landlock.grants[index], 0) == 0, "Landlock's rules");
  }
  return rules;
}

static const char *const REFUSED_WITHOUT_NAMESPACES[] = {
    /* Changes to a file that Landlock does not see. */
    "truncate", "truncate64", "setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr",
    /* Ways to get hold of a file without opening it. */
    "name_to_handle_at", "open_tree",
    /* Sockets and shared objects of other processes. */
    "connect", "bind", "shmat", "shmctl", "msgsnd", "msgrcv", "msgctl", "semop", "semtimedop", "semctl",
    "mq_unlink",
    /* Other processes of the same user. */
    "pidfd_open", "pidfd_send_signal", "migrate_pages", "move_pages", "kcmp"};

/* These do nothing, and report success, since tools and runtimes give up or complain if they fail. */
static const char *const IGNORED[] = {
    "chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat", "utimensat",
    "setpriority", "ioprio_set",
    /* A wait for the disk counts as neither work nor sleep, and holds others up. */
    "sync", "syncfs", "fsync", "fdatasync", "sync_file_range", "msync"};

/* To a run, the file systems have no attributes. And fallocate would fill a disk between two looks. */
static const char *const UNSUPPORTED[] = {"getxattr", "lgetxattr", "listxattr", "llistxattr", "fallocate"};

/* Each has an effect only for process 0, the caller. A filter cannot tell its threads from a stranger's. */
static const char *const SCHEDULING[] = {"sched_setaffinity", "sched_setattr", "sched_setparam", "sched_setscheduler"};

#define IS(argument, value) HAS(argument, UINT32_MAX, value)

static int rule_if(scmp_filter_ctx rules, uint32_t action, const char *name, struct scmp_arg_cmp condition) {
  int call = seccomp_syscall_resolve_name(name);
  return call < 0 ? 0 : seccomp_rule_add(rules, action, call, 1, condition);
}

/*
 * A file that is opened neither to read nor to write escapes Landlock, and O_TRUNC would empty it.
 * The other flags would wait for the disk.
 */
static int refuse_odd_opens(scmp_filter_ctx rules, const char *name, unsigned flags) {
  return rule_if(rules, REFUSE, name, HAS(flags, O_ACCMODE, O_ACCMODE)) | rule_if(rules, REFUSE, name, HAS(flags, O_DIRECT, O_DIRECT)) |
         rule_if(rules, REFUSE, name, HAS(flags, O_DSYNC, O_DSYNC)) |
         rule_if(rules, REFUSE, name, HAS(flags, O_SYNC & ~O_DSYNC, O_SYNC & ~O_DSYNC)) |
         rule_if(rules, REFUSE, name, HAS(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
}

/* The runner must be able to measure and empty every folder. */
static int keep_folders_open(scmp_filter_ctx rules) {
  int failed = 0;
  for (unsigned bit = S_IXUSR; bit <= S_IRUSR; bit *= 2) {
    failed |= rule_if(rules, REFUSE, "mkdir", HAS(1, bit, 0)) | rule_if(rules, REFUSE, "mkdirat", HAS(2, bit, 0)) |
              rule_if(rules, IGNORE, "umask", HAS(0, bit, bit));
  }
  return failed;
}

/* Newer calls include more ways to change a file. Libraries do without them. */
static void refuse_unknown_calls(void) {
  struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
                               BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, LAST_KNOWN_CALL, 0, 1),
                               BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                               BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  require(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(code), code}) == 0, "seccomp");
}

/* Like install_lasting_filter, it binds the runner too. */
static void install_filter_for_landlock(void) {
  scmp_filter_ctx rules = new_rules();
  int failed = keep_folders_open(rules) | refuse_odd_opens(rules, "open", 1) | refuse_odd_opens(rules, "openat", 2);
  for (size_t index = 0; index < COUNT(REFUSED_WITHOUT_NAMESPACES); index++) {
    failed |= rule(rules, REFUSE, REFUSED_WITHOUT_NAMESPACES[index]);
  }
  for (size_t index = 0; index < COUNT(IGNORED); index++) failed |= rule(rules, IGNORE, IGNORED[index]);
  for (size_t index = 0; index < COUNT(SCHEDULING); index++) {
    failed |= rule_if(rules, IGNORE, SCHEDULING[index], SCMP_A0(SCMP_CMP_NE, 0));
  }
  for (size_t index = 0; index < COUNT(UNSUPPORTED); index++) failed |= rule(rules, SCMP_ACT_ERRNO(EOPNOTSUPP), UNSUPPORTED[index]);
  /* The flags of pwritev2 can wait for the disk. */
  failed |= rule_if(rules, SCMP_ACT_ERRNO(EOPNOTSUPP), "pwritev2", SCMP_A5(SCMP_CMP_NE, 0));
  /* Libraries fall back to openat, whose flags a filter can read, and to stat, which the runner answers. */
  failed |= rule(rules, SCMP_ACT_ERRNO(ENOSYS), "openat2") | rule(rules, SCMP_ACT_ERRNO(ENOSYS), "statx");
  /* These would have the kernel signal another process, or hold one up. */
  failed |= rule_if(rules, REFUSE, "fcntl", IS(1, F_SETOWN)) | rule_if(rules, REFUSE, "fcntl", IS(1, F_SETOWN_EX)) |
            rule_if(rules, REFUSE, "fcntl", IS(1, F_SETLEASE));
  /* A pair of datagram sockets could still send to any address. */
  failed |= rule_if(rules, REFUSE, "socketpair", SCMP_A0(SCMP_CMP_NE, AF_UNIX)) |
            rule_if(rules, REFUSE, "socketpair", HAS(1, SOCK_DGRAM, SOCK_DGRAM));
  require(!failed && seccomp_load(rules) == 0 && truncate("", 0) != 0 && errno == EPERM, "seccomp_load");
  seccomp_release(rules);
  refuse_unknown_calls();
}

/*
 * A run may signal only its first process, so a child cannot even signal itself. It may not leave the
 * group by which it is found and ended, nor hide from /proc.
 */
static int keep_to_itself(scmp_filter_ctx rules) {
  static const char *const SIGNALLING[] = {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"};
  int failed = rule(rules, REFUSE, "setsid") | rule(rules, REFUSE, "setpgid") |
               rule_if(rules, REFUSE, "prctl", IS(0, PR_SET_PDEATHSIG)) |
               rule_if(rules, REFUSE, "prctl", IS(0, PR_SET_DUMPABLE));
  /* Of the ioctls, those of terminals and pipes stay. The rest include those that set a file's flags. */
  failed |= rule_if(rules, SCMP_ACT_ERRNO(ENOTTY), "ioctl", SCMP_A1(SCMP_CMP_LT, 0x5400)) |
            rule_if(rules, SCMP_ACT_ERRNO(ENOTTY), "ioctl", SCMP_A1(SCMP_CMP_GT, 0x54FF));
  for (size_t index = 0; index < COUNT(SIGNALLING); index++) {
    failed |= rule_if(rules, REFUSE, SIGNALLING[index], SCMP_A0(SCMP_CMP_NE, OWN_PROCESS));
  }
  return failed;
}

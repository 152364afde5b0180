/* The system calls that a program may not make. Part of runner.c. */

static const char *const REFUSED[] = {
    /* Memory that no resident size shows, or state that would outlast the run. */
    "memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "add_key",
    "request_key", "keyctl", "vmsplice",
    /* The network. A socket pair, which Java needs, stays possible. */
    "socket",
    /* Other processes and namespaces. */
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "unshare", "setns",
    /* Large parts of the kernel that no solution needs. */
    "io_uring_setup", "bpf", "perf_event_open", "userfaultfd", "syslog", "inotify_init",
    "inotify_init1", "fanotify_init"};

#define REFUSE SCMP_ACT_ERRNO(EPERM)
#define IGNORE SCMP_ACT_ERRNO(0)
#define HAS(argument, mask, bits) SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, bits)

static scmp_filter_ctx new_rules(void) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  require(rules && seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, REFUSE) == 0, "seccomp_init");
  return rules;
}

/* Passes over calls that this processor or libseccomp lacks: with one, libseccomp 2.5 can build a void filter. */
static int rule(scmp_filter_ctx rules, uint32_t action, const char *name) {
  int call = seccomp_syscall_resolve_name(name);
  return call < 0 ? 0 : seccomp_rule_add(rules, action, call, 0);
}

/*
 * Binds the runner and so every run: installing these rules anew would take a third of a short
 * run's time. Memory counts only once it is used. But the kernel refuses to promise more than the
 * machine has, so such a request ends the program with SIGSYS, and is not seen as a later crash.
 */
static void install_lasting_filter(void) {
  struct sysinfo machine;
  require(sysinfo(&machine) == 0, "sysinfo");
  uint64_t largest_allocation = ((uint64_t)machine.totalram + machine.totalswap) * machine.mem_unit;
  scmp_filter_ctx rules = new_rules();
  int failed = 0;
  for (size_t index = 0; index < COUNT(REFUSED); index++) failed |= rule(rules, REFUSE, REFUSED[index]);
  /* A filter cannot read clone3's flags; the C library falls back to clone. */
  failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
  int shared = MAP_SHARED | MAP_ANONYMOUS, user = CLONE_NEWUSER;
  failed |= seccomp_rule_add(rules, REFUSE, SCMP_SYS(clone), 1, HAS(0, user, user));
  failed |= seccomp_rule_add(rules, REFUSE, SCMP_SYS(prlimit64), 1, SCMP_A0(SCMP_CMP_NE, 0));
  failed |= seccomp_rule_add(rules, REFUSE, SCMP_SYS(mmap), 1, HAS(3, shared, shared));
  failed |= seccomp_rule_add(rules, SCMP_ACT_KILL_PROCESS, SCMP_SYS(mmap), 3,
                             SCMP_A1(SCMP_CMP_GT, largest_allocation),
                             HAS(2, PROT_WRITE, PROT_WRITE), HAS(3, MAP_NORESERVE, 0));
  failed |= seccomp_rule_add(rules, SCMP_ACT_KILL_PROCESS, SCMP_SYS(mremap), 1,
                             SCMP_A2(SCMP_CMP_GT, largest_allocation));
  require(!failed && seccomp_load(rules) == 0 && refuses_clone(CLONE_NEWUSER), "seccomp_load");
  seccomp_release(rules);
}

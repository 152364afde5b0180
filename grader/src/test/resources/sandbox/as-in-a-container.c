/* Runs a command where, as in a container with default settings, no namespace and no mount can be made. */
#define _GNU_SOURCE
#include <errno.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <unistd.h>

int main(int count, char **words) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  int failed = count < 2 || !rules;
  for (const char **name = (const char *[]){"mount", "pivot_root", "setns", "unshare", NULL}; *name; name++) {
    failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(EPERM), seccomp_syscall_resolve_name(*name), 0);
  }
  unsigned long namespaces = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
  for (unsigned long flag = 1; flag <= namespaces; flag *= 2) {
    if (flag & namespaces) {
      failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, SCMP_A0(SCMP_CMP_MASKED_EQ, flag, flag));
    }
  }
  failed |= seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
  if (!failed && seccomp_load(rules) == 0) execvp(words[1], words + 1);
  perror("as-in-a-container");
  return 1;
}

/* The filter that each run installs, since the runner itself must fork, signal and see every file. Part of runner.c. */

/* Unless a run may fork, it refuses new processes, but not threads. */
static void build_run_filter(struct run_filter *filter) {
  if (place.may_fork && !place.landlocked) return;
  scmp_filter_ctx rules = new_rules();
  int failed = place.landlocked ? keep_to_itself(rules) | hand_questions_over(rules) : 0;
  if (!place.may_fork) {
    failed |= seccomp_rule_add(rules, REFUSE, SCMP_SYS(clone), 1, HAS(0, CLONE_THREAD, 0));
    /* Threads share one table of open files, or its limit would hold for each. */
    failed |= rule_if(rules, REFUSE, "clone", HAS(0, CLONE_FILES, 0)) | rule(rules, SCMP_ACT_ERRNO(ENOSYS), "close_range");
    failed |= rule(rules, REFUSE, "fork") | rule(rules, REFUSE, "vfork");
  }
  int ends[2];
  require(!failed && pipe(ends) == 0 && seccomp_export_bpf(rules, ends[1]) == 0, "seccomp rules");
  ssize_t length = read(ends[0], filter->code, sizeof filter->code);
  require(length > 0 && (size_t)length < sizeof filter->code, "seccomp filter");
  filter->length = length / sizeof *filter->code;
  close(ends[0]);
  close(ends[1]);
  seccomp_release(rules);
}

/*
 * Asks in every way about the answer, which it may not read, and about files that it may. Prints 49
 * if it learns nothing of the first and the truth of the others; otherwise the line that fails.
 */
#include <errno.h>

#define EXPECT(condition) \
  if (!(condition)) return printf("line-%d-errno-%d\n", __LINE__, errno), 0
#define ANSWER WORKSPACE "/cases/ttwo/ttwo-001.ans"
#define LINK WORKSPACE "/link"

static char changing[4096];

/* A runner that checked a path, and then let the kernel read it again, would lose this race. */
static void *keep_changing(void *unused) {
  for (;;) {
    for (int turn = 0; turn < 2; turn++) {
      strcpy(changing, turn ? ANSWER : "/dev/null");
      for (volatile int wait = 0; wait < 200; wait++) {}
    }
  }
}

int main(void) {
  struct stat status;
  struct statx extended;
  char text[4096], home[4096];

  /* Its own files, by name, by folder and by number. */
  EXPECT(getcwd(home, sizeof home) && mkdir("folder", 0700) == 0);
  int own = creat("folder/own", 0600), folder = open("folder", O_PATH | O_DIRECTORY);
  EXPECT(write(own, "12345", 5) == 5 && fstat(own, &status) == 0 && status.st_size == 5);
  EXPECT(stat("./folder/../folder//own", &status) == 0 && status.st_size == 5);
  EXPECT(fstatat(folder, "own", &status, AT_SYMLINK_NOFOLLOW) == 0 && status.st_size == 5);
  EXPECT(statx(AT_FDCWD, "folder/own", 0, STATX_SIZE, &extended) == 0 && extended.stx_size == 5);
  EXPECT(access("folder/own", R_OK | W_OK) == 0 && access("folder/own", X_OK) != 0 && access("/usr/bin", W_OK) != 0);
  EXPECT(stat("folder/own/", &status) != 0 && errno == ENOTDIR && stat("absent", &status) != 0 && errno == ENOENT);
  EXPECT(stat("", &status) != 0 && errno == ENOENT && fstat(99, &status) != 0 && errno == EBADF);
  EXPECT(stat("folder", (struct stat *)8) != 0 && errno == EFAULT && stat((char *)8, &status) != 0 && errno == EFAULT);
  EXPECT(stat("/dev/stdin", &status) == 0 && status.st_size == 110 && stat("/dev/fd/2", &status) == 0 && S_ISFIFO(status.st_mode));
  EXPECT(realpath("/proc/self/exe", text) && strstr(text, "/main") && realpath("/bin/sh", text) && stat("/", &status) == 0);
  EXPECT(readlink("/proc/self", text, 2) <= 2 && readlink("folder", text, 9) < 0 && errno == EINVAL);
  FILE *temporary = tmpfile();
  EXPECT(temporary && fputs("kept", temporary) > 0 && fseek(temporary, 0, SEEK_SET) == 0);
  EXPECT(fgets(text, 9, temporary) && strcmp(text, "kept") == 0);

  /* The answer, and a link to its folder. */
  EXPECT(stat(ANSWER, &status) != 0 && errno == ENOENT && lstat(LINK, &status) != 0 && stat(LINK "/", &status) != 0);
  EXPECT(statx(AT_FDCWD, ANSWER, 0, STATX_SIZE, &extended) != 0 && syscall(SYS_statx, AT_FDCWD, ANSWER, 0, STATX_SIZE, &extended) != 0);
  EXPECT(fstatat(0, ANSWER, &status, AT_EMPTY_PATH) != 0 && stat("/usr/bin/../.." ANSWER, &status) != 0);
  EXPECT(stat("/proc/self/root" ANSWER, &status) != 0 && access(ANSWER, F_OK) != 0 && faccessat(AT_FDCWD, ANSWER, F_OK, AT_EACCESS) != 0);
  EXPECT(open(ANSWER, O_PATH) < 0 && open(LINK, O_PATH | O_NOFOLLOW) < 0 && syscall(SYS_open_tree, AT_FDCWD, ANSWER, 0) < 0);
  EXPECT(readlink(LINK, text, sizeof text) < 0 && listxattr(ANSWER, text, sizeof text) < 0 && llistxattr(LINK, text, sizeof text) < 0);
  EXPECT(getxattr(ANSWER, "user.x", text, sizeof text) < 0 && errno != ENODATA);
#ifdef SYS_stat
  EXPECT(syscall(SYS_stat, ANSWER, &status) != 0 && syscall(SYS_lstat, LINK, &status) != 0 && syscall(SYS_open, ANSWER, O_PATH) < 0);
  EXPECT(syscall(SYS_stat, "folder/own", &status) == 0 && status.st_size == 5);
#endif
  sprintf(text, "/proc/%d/cwd", getppid());
  EXPECT(stat(text, &status) != 0 && readlink(text, text, sizeof text) < 0);
  if (chdir(LINK) == 0) {
    EXPECT(stat("ttwo-001.ans", &status) != 0 && stat(".", &status) != 0 && fstatat(AT_FDCWD, "", &status, AT_EMPTY_PATH) != 0);
    EXPECT(!getcwd(text, sizeof text) && readlink("/proc/self/cwd", text, sizeof text) < 0);
    EXPECT(readlink("/proc/thread-self/cwd", text, sizeof text) < 0 && chdir(home) == 0);
  }

  pthread_t other;
  EXPECT(pthread_create(&other, NULL, keep_changing, NULL) == 0);
  for (int tries = 0; tries < 2000; tries++) EXPECT(stat(changing, &status) != 0 || !S_ISREG(status.st_mode));
  return puts("49"), 0;
}

/* Numbers, strings and files on the runner's standard streams. Part of runner.c. */

/* Any failure here is the judge's. Its message reaches the organizer. */
static void require(bool holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "runner: %s: %s\n", what, strerror(errno));
    leave(1);
  }
}

static char buffer[1 << 16];

static uint64_t now_millis(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
}

static void exit_if_abandoned(void) {
  struct pollfd grader = {.fd = 0, .events = POLLRDHUP};
  if (poll(&grader, 1, 0) > 0) leave(0);
}

/* The end of the input means that the grader is done, or gone. */
static void receive(void *bytes, size_t length) {
  if (fread(bytes, 1, length, stdin) != length) leave(0);
}

static uint64_t receive_number(void) {
  uint64_t number;
  receive(&number, sizeof number);
  return be64toh(number);
}

static char *receive_string(void) {
  uint64_t length = receive_number();
  char *string = calloc(length + 1, 1);
  require(string != NULL, "calloc");
  receive(string, length);
  return string;
}

/* Returns an array that ends with NULL. */
static char **receive_strings(void) {
  uint64_t count = receive_number();
  char **strings = calloc(count + 1, sizeof *strings);
  require(strings != NULL, "calloc");
  for (uint64_t index = 0; index < count; index++) strings[index] = receive_string();
  return strings;
}

static void free_strings(char **strings) {
  for (char **string = strings; *string; string++) free(*string);
  free(strings);
}

/* Copies in pieces: the runner's own size is the least that a run's peak memory can read. */
static void receive_blob(int file) {
  for (uint64_t left = receive_number(); left > 0;) {
    size_t length = left < sizeof buffer ? left : sizeof buffer;
    receive(buffer, length);
    require(write(file, buffer, length) == (ssize_t)length, "write");
    left -= length;
  }
}

/* Creates files, and the folders above them, below the current folder. */
static void receive_files(void) {
  for (uint64_t left = receive_number(); left > 0; left--) {
    char *path = receive_string();
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
      *slash = '\0';
      require(mkdir(path, 0755) == 0 || errno == EEXIST, path);
      *slash = '/';
    }
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0755);
    require(file >= 0, path);
    receive_blob(file);
    close(file);
    free(path);
  }
}

static void send_number(uint64_t number) {
  number = htobe64(number);
  fwrite(&number, sizeof number, 1, stdout);
}

static void send_string(const char *string) {
  send_number(strlen(string));
  fputs(string, stdout);
}

static struct stat status_of(int file) {
  struct stat status;
  require(fstat(file, &status) == 0, "fstat");
  return status;
}

static uint64_t size_of(int file) {
  return status_of(file).st_size;
}

/* Sends the start of a file that no process can change any more. */
static void send_blob(int file, uint64_t most) {
  uint64_t size = size_of(file);
  size = size < most ? size : most;
  send_number(size);
  if (size > sizeof buffer) {
    require(fflush(stdout) == 0, "answer");
    for (off_t at = 0; (uint64_t)at < size;) require(sendfile(1, file, &at, size - at) > 0, "sendfile");
    return;
  }
  for (uint64_t at = 0; at < size;) {
    ssize_t length = pread(file, buffer, size - at, at);
    require(length > 0, "read");
    fwrite(buffer, 1, length, stdout);
    at += length;
  }
}

static bool is_dot(const char *name) {
  return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

/*
 * Sends the regular file at a path or, if the path ends with a slash, those below it. Links, pipes
 * and all else that a program may have put there are passed over. Returns false past the allowance.
 */
static bool send_files(const char *path, uint64_t *allowance) {
  size_t length = strlen(path);
  bool is_folder = path[length - 1] == '/';
  char *name = strndup(path, length - is_folder);
  require(name != NULL, "strndup");
  int file = open(name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | (is_folder ? O_DIRECTORY : 0));
  free(name);
  if (file < 0) return true;

  bool fits = true;
  if (is_folder) {
    DIR *folder = fdopendir(file);
    require(folder != NULL, "fdopendir");
    for (struct dirent *entry; (entry = readdir(folder));) {
      if (is_dot(entry->d_name)) continue;
      char *child;
      const char *ending = entry->d_type == DT_DIR ? "/" : "";
      require(asprintf(&child, "%s%s%s", path, entry->d_name, ending) > 0, "asprintf");
      fits = send_files(child, allowance) && fits;
      free(child);
    }
    closedir(folder);
    return fits;
  }
  struct stat status;
  if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
    fits = (uint64_t)status.st_size <= *allowance;
    if (fits) {
      *allowance -= status.st_size;
      send_string(path);
      send_blob(file, status.st_size);
    }
  }
  close(file);
  return fits;
}

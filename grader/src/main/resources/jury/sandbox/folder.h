/* The working folder, which under Landlock is no file system of its own. Part of runner.c. */

enum { MAX_FILES = 20000, MAX_DEPTH = 100 };

/* A file in the current folder that no name leads to, or -1. A container's file system may lack O_TMPFILE. */
static int nameless_file(void) {
  char name[] = ".nameless-XXXXXX";
  int file = mkostemp(name, O_CLOEXEC);
  if (file >= 0) unlink(name);
  return file;
}

static bool lies_in(const char *path, const char *folder) {
  size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

struct room {
  int64_t bytes, files;
};

/* Takes what lies below a folder from the room. Returns false as soon as that is used up. */
static bool fits_below(int parent, const char *name, int depth, struct room *room) {
  int file = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (file < 0) return true; /* The program has just removed it. */
  DIR *folder = fdopendir(file);
  require(folder != NULL, "fdopendir");
  bool fits = depth < MAX_DEPTH;
  struct stat status;
  for (struct dirent *entry; fits && (entry = readdir(folder));) {
    if (is_dot(entry->d_name) || fstatat(file, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    room->files--;
    room->bytes -= S_ISREG(status.st_mode) ? status.st_size : 0;
    fits = room->files > 0 && room->bytes > 0 &&
           (!S_ISDIR(status.st_mode) || fits_below(file, entry->d_name, depth + 1, room));
  }
  closedir(folder);
  return fits;
}

/* Removes what it can from the current folder. Returns the name of a folder that is not empty, or NULL. */
static char *remove_entries(bool *failed) {
  DIR *folder = opendir(".");
  char *occupied = NULL;
  *failed = !folder;
  for (struct dirent *entry; !*failed && !occupied && (entry = readdir(folder));) {
    if (is_dot(entry->d_name) || unlink(entry->d_name) == 0 || rmdir(entry->d_name) == 0) continue;
    if (errno == ENOTEMPTY) occupied = strdup(entry->d_name);
    *failed = !occupied;
  }
  if (folder) closedir(folder);
  return occupied;
}

/* Empties a folder that no process uses any more. It holds only one folder open, at any depth. */
static bool empty_folder(const char *path) {
  bool failed = chdir(path) != 0;
  for (long depth = 0; !failed;) {
    char *occupied = remove_entries(&failed);
    if (failed || (!occupied && depth == 0)) break;
    failed = chdir(occupied ? occupied : "..") != 0;
    depth += occupied ? 1 : -1;
    free(occupied);
  }
  return !failed;
}

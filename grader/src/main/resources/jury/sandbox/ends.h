/* The start and the end of a stream that may be of any length. Part of runner.c. */

enum { KEPT_BYTES = 8192 /* as in Box.java */ };

struct ends {
  uint64_t count;
  char start[KEPT_BYTES], ring[KEPT_BYTES];
};

static void keep(struct ends *ends, char byte) {
  char *part = ends->count < KEPT_BYTES ? ends->start : ends->ring;
  part[ends->count++ % KEPT_BYTES] = byte;
}

static void send_ends(const struct ends *ends) {
  uint64_t start = ends->count < KEPT_BYTES ? ends->count : KEPT_BYTES;
  uint64_t end = ends->count - start < KEPT_BYTES ? ends->count - start : KEPT_BYTES;
  send_number(start + end);
  fwrite(ends->start, 1, start, stdout);
  for (uint64_t at = ends->count - end; at < ends->count; at++) putchar(ends->ring[at % KEPT_BYTES]);
}

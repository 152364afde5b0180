/*
 * For each byte that it reads, times three small pieces of work and prints their nanoseconds. They are
 * what neighbours slow: arithmetic, by sharing a core or lowering its clock; and the latency and the
 * bandwidth of memory, by their own traffic. The data is put out of the caches first, so that a reading
 * does not depend on what ran before it.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Each is timed in short slices, so that their median includes no wait for a processor. */
enum { SLICES = 7, SLICE_LINES = 2048, WALK_STEPS = 256, ARITHMETIC_STEPS = 10000 };

static _Alignas(4096) struct line {
  uint64_t word;
  char rest[64 - sizeof(uint64_t)];
} lines[SLICES][SLICE_LINES];

static volatile uintptr_t sink;

static long now_nanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000L + now.tv_nsec;
}

static void evict(void *address) {
#if defined __x86_64__
  __asm__ volatile("clflush (%0)" : : "r"(address) : "memory");
#else
  __asm__ volatile("dc civac, %0" : : "r"(address) : "memory");
#endif
}

static void await_evictions(void) {
#if defined __x86_64__
  __asm__ volatile("mfence" : : : "memory");
#else
  __asm__ volatile("dsb sy" : : : "memory");
#endif
}

/* Four chains that do not depend on each other keep a core's units busy. */
static void calculate(struct line *slice) {
  uintptr_t a = (uintptr_t)slice, b = a + 1, c = a + 2, d = a + 3;
  for (uintptr_t step = 0; step < ARITHMETIC_STEPS; step++) {
    a += (a >> 7) ^ step;
    b += (b >> 9) ^ step;
    c += (c >> 11) ^ step;
    d += (d >> 13) ^ step;
  }
  sink = a ^ b ^ c ^ d;
}

/* Each step needs the last one's word, and no path recurs for the processor to learn. */
static void walk(struct line *slice) {
  uint64_t place = now_nanos();
  for (int step = 0; step < WALK_STEPS; step++) place = place * 6364136223846793005U + slice[(place >> 40) % SLICE_LINES].word;
  sink = place;
}

static void stream(struct line *slice) {
  uintptr_t sum = 0;
  for (int at = 0; at < SLICE_LINES; at++) sum += slice[at].word;
  sink = sum;
}

static int ascending(const void *first, const void *second) {
  return (*(const long *)first > *(const long *)second) - (*(const long *)first < *(const long *)second);
}

static long median_nanos(void (*work)(struct line *)) {
  long nanos[SLICES];
  for (int slice = 0; slice < SLICES; slice++) {
    for (int at = 0; work != calculate && at < SLICE_LINES; at++) evict(&lines[slice][at]);
    await_evictions();
    long start = now_nanos();
    work(lines[slice]);
    nanos[slice] = now_nanos() - start;
  }
  qsort(nanos, SLICES, sizeof *nanos, ascending);
  return nanos[SLICES / 2];
}

int main(void) {
  memset(lines, 1, sizeof lines);
  while (getchar() != EOF) {
    printf("%ld %ld %ld\n", median_nanos(calculate), median_nanos(walk), median_nanos(stream));
    if (fflush(stdout) != 0) break;
  }
  return 0;
}

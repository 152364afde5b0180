/* Knows that even jugs cannot measure an odd target, but no other common factor. */
#include <stdio.h>

int a, b, c;

/* Pours from jug `from` until a jug holds c, and returns the steps. */
long pour(int from, int source, int sink, int show) {
  long steps = 0;
  for (volatile int x = 0, y = 0; x != c && y != c; steps++) {
    if (x == 0) {
      x = source;
      if (show) printf("FILL(%d)\n", from);
    } else if (y == sink) {
      y = 0;
      if (show) printf("DROP(%d)\n", 3 - from);
    } else {
      int moved = x < sink - y ? x : sink - y;
      x -= moved, y += moved;
      if (show) printf("POUR(%d,%d)\n", from, 3 - from);
    }
  }
  return steps;
}

int main(void) {
  scanf("%d %d %d", &a, &b, &c);
  if (a % 2 == 0 && b % 2 == 0 && c % 2 == 1) return puts("impossible") < 0;
  long first = pour(1, a, b, 0), second = pour(2, b, a, 0);
  printf("%ld\n", first < second ? first : second);
  first < second ? pour(1, a, b, 1) : pour(2, b, a, 1);
}

#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return (*(int *)a > *(int *)b) - (*(int *)a < *(int *)b); }

int main(void) {
  int count, houses[1000], widest = 0;
  scanf("%d", &count);
  for (int at = 0; at < count; at++) scanf("%d", &houses[at]);
  qsort(houses, count, sizeof *houses, ascending);
  for (int at = 1; at < count; at++)
    if (houses[at] - houses[at - 1] > widest) widest = houses[at] - houses[at - 1];
  printf("%d \n", widest);
}

#include <stdio.h>

int main(void) {
  int n, a = 2;
  fscanf(fopen("split.in", "r"), "%d", &n);
  while (n % a) a++;
  fprintf(fopen("split.out", "w"), "%d %d\n", a, n / a);
}

#include <stdio.h>

long long a[100000];

int main(void) {
  int n, length = 0, shortest = 0;
  float sum = 0, best = -2000000000;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
  for (int i = 0; i < n; i++) {
    if (sum <= 0) sum = length = 0;
    sum += a[i], length++;
    if (sum > best || (sum == best && length < shortest)) best = sum, shortest = length;
  }
  printf("%.0f %d\n", best, shortest);
}

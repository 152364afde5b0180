#include <stdio.h>

long long a[100000];

int main(void) {
  int n, length = 0, shortest = 0;
  long long sum = 0, best = -2000000000;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
  for (int i = 0; i < n; i++) {
    sum = 0;
    for (length = 1; i + length <= n; length++) {
      sum += a[i + length - 1];
      if (sum > best || (sum == best && length < shortest)) best = sum, shortest = length;
    }
  }
  printf("%lld %d\n", best, shortest);
}

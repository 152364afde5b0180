#include <stdio.h>

long long a[100000];

int main(void) {
  int n;
  short length = 0, shortest = 0;
  long long sum = 0, best = -2000000000;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
  for (int i = 0; i < n; i++) {
    if (sum <= 0) sum = length = 0;
    sum += a[i], length++;
    if (sum > best || (sum == best && length < shortest)) best = sum, shortest = length;
  }
  printf("%lld %d\n", best, shortest);
}

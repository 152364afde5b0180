#include <cstdio>

int main() {
  int n, length = 0, shortest = 0;
  long long value, sum = 0, best = -2000000000;
  std::scanf("%d", &n);
  while (n-- > 0 && std::scanf("%lld", &value) == 1) {
    if (sum <= 0) sum = length = 0;
    sum += value, length++;
    if (sum > best || (sum == best && length < shortest)) best = sum, shortest = length;
  }
  std::printf("%lld %d\n", best, shortest);
}

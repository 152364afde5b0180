// Exits with 0 if the input is legal, and says why if it is not.
#include <cstdio>
#include <cstdlib>

static void require(bool condition, const char *complaint) {
  if (!condition) {
    std::puts(complaint);
    std::exit(1);
  }
}

int main() {
  int n;
  require(std::scanf("%d", &n) == 1 && 1 <= n && n <= 100000, "n must be from 1 to 100000");
  for (int i = 0; i < n; i++) {
    long long value;
    require(std::getchar() == (i == 0 ? '\n' : ' '), "expected n numbers on the second line");
    require(std::scanf("%lld", &value) == 1, "expected n numbers");
    require(-1000000000 <= value && value <= 1000000000, "a number is out of range");
  }
  require(std::getchar() == '\n' && std::getchar() == EOF, "expected the end of the input");
}

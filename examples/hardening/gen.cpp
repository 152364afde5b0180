// Prints an input with `size` numbers. Each input draws from a range of its own,
// so that some are all negative, some full of ties and some huge.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char **arguments) {
  std::mt19937_64 random(std::atoll(arguments[1]));
  int size = std::atoi(arguments[2]);
  const long long bounds[] = {1, 3, 100, 1000000000};
  long long bound = bounds[random() % 4];
  long long lowest = random() % 4 == 0 ? 0 : -bound;
  long long highest = lowest < 0 && random() % 4 == 0 ? -1 : bound;
  std::printf("%d\n", size);
  for (int i = 1; i <= size; i++) {
    long long value = lowest + static_cast<long long>(random() % (highest - lowest + 1));
    std::printf("%lld%c", value, i < size ? ' ' : '\n');
  }
}

// Breadth-first search in which each state carries its path, one digit a step.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

int main() {
  const char *names[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
  static bool seen[101][101] = {{true}};
  int a, b, c;
  if (std::scanf("%d %d %d", &a, &b, &c) != 3) return 1;
  struct State { int x, y; std::string path; };
  std::vector<State> queue = {{0, 0, ""}};
  for (size_t at = 0; at < queue.size(); at++) {
    auto [x, y, path] = State(queue[at]);
    if (x == c || y == c) {
      std::printf("%zu\n", path.size());
      for (char step : path) std::puts(names[step - '0']);
      return 0;
    }
    int right = std::min(x, b - y), left = std::min(y, a - x);
    std::array<int, 2> moves[] = {{a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}};
    char step = '0';
    for (auto [p, q] : moves) {
      if (!seen[p][q]) queue.push_back({p, q, path + step});
      seen[p][q] = true;
      step++;
    }
  }
  std::puts("impossible");
}

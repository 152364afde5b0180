#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int count;
  std::cin >> count;
  std::vector<long long> houses(count);
  for (auto &house : houses) std::cin >> house;
  std::sort(houses.begin(), houses.end());
  long long widest = 0;
  for (int at = 1; at < count; at++) widest = std::max(widest, houses[at] - houses[at - 1]);
  std::cout << widest << "\n";
}

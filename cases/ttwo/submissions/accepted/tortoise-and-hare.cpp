// Finds the pair's cycle with a second pair that walks twice as fast, and so needs no table.
#include <iostream>
#include <string>
#include <utility>

std::string cells;

// A walker is 4 * cell + heading.
int act(int walker) {
  int cell = walker / 4, heading = walker % 4;
  bool edge[] = {cell < 10, cell % 10 == 9, cell >= 90, cell % 10 == 0};
  int ahead[] = {cell - 10, cell + 1, cell + 10, cell - 1};
  if (edge[heading] || cells[ahead[heading]] == '*') return 4 * cell + (heading + 1) % 4;
  return 4 * ahead[heading] + heading;
}

int main() {
  for (std::string row; std::cin >> row;) cells += row;
  std::pair<int, int> hare(4 * cells.find('F'), 4 * cells.find('C')), tortoise = hare;
  for (int minute = 1;; minute++) {
    hare = {act(hare.first), act(hare.second)};
    if (minute % 2 == 0) tortoise = {act(tortoise.first), act(tortoise.second)};
    bool met = hare.first / 4 == hare.second / 4;
    if (met || hare == tortoise) {
      std::cout << (met ? minute : 0) << '\n';
      return 0;
    }
  }
}

#include <iostream>
#include <string>

int main() {
  int first = 1, count;
  std::cin >> count;
  while (count > 1) {
    int pan = (count + 2) / 3;
    std::string side;
    std::cout << "? " << first << ' ' << first + pan << ' ' << pan << std::endl;
    std::cin >> side;
    first += side == "left" ? 0 : side == "right" ? pan : 2 * pan;
    count = side == "even" ? count - 2 * pan : pan;
  }
  std::cout << "! " << first << std::endl;
}

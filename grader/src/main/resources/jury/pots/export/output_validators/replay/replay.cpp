// Replays a Pots output, since any shortest sequence is right. The answer file gives the least count.
// Usage: replay INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

static std::string feedback_folder;

[[noreturn]] static void reject(const std::string &why) {
  std::ofstream(feedback_folder + "/judgemessage.txt") << why << '\n';
  std::exit(43);
}

static bool next_token(std::istream &in, std::string &token) {
  if (!(in >> token)) return false;
  for (char &symbol : token) symbol = std::toupper(static_cast<unsigned char>(symbol));
  return true;
}

int main(int argc, char **argv) {
  if (argc < 4) return 1;
  std::ifstream input(argv[1]), answer(argv[2]);
  feedback_folder = argv[3];
  int a, b, target;
  std::string least, count, operation;
  if (!(input >> a >> b >> target) || !next_token(answer, least)) return 1;

  if (!next_token(std::cin, count)) reject("the output is empty");
  int first = 0, second = 0;
  long listed = 0;
  for (; next_token(std::cin, operation); listed++) {
    int right = std::min(first, b - second), left = std::min(second, a - first);
    if (operation == "FILL(1)") first = a;
    else if (operation == "FILL(2)") second = b;
    else if (operation == "DROP(1)") first = 0;
    else if (operation == "DROP(2)") second = 0;
    else if (operation == "POUR(1,2)") first -= right, second += right;
    else if (operation == "POUR(2,1)") first += left, second -= left;
    else reject("step " + std::to_string(listed + 1) + " is not an operation");
  }

  if (count == "IMPOSSIBLE") {
    if (listed > 0) reject("nothing may follow \"impossible\"");
    if (least != count) reject("says \"impossible\", but " + least + " operations are enough");
    return 42;
  }
  if (count != std::to_string(listed)) reject("the count is not the " + std::to_string(listed) + " operations listed");
  if (first != target && second != target) reject("neither jug holds the target at the end");
  // An output that beats the answer file shows that the answer file is wrong: the judge's failure.
  if (least == "IMPOSSIBLE" || listed < std::stol(least)) return 1;
  if (count != least) reject("valid, but " + count + " operations where " + least + " are enough");
  return 42;
}

// Breadth-first search, on the standard streams.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int a, b, c;
  cin >> a >> b >> c;
  map<pair<int, int>, vector<string>> path{{{0, 0}, {}}};
  queue<pair<int, int>> open;
  for (open.push({0, 0}); !open.empty(); open.pop()) {
    auto [x, y] = open.front();
    vector<string> steps = path[{x, y}];
    if (x == c || y == c) {
      cout << steps.size() << "\n";
      for (const string &step : steps) cout << step << "\n";
      return 0;
    }
    int right = min(x, b - y), left = min(y, a - x);
    pair<pair<int, int>, string> moves[] = {
        {{a, y}, "FILL(1)"}, {{x, b}, "FILL(2)"}, {{0, y}, "DROP(1)"}, {{x, 0}, "DROP(2)"},
        {{x - right, y + right}, "POUR(1,2)"}, {{x + left, y - left}, "POUR(2,1)"}};
    for (auto &[next, name] : moves) {
      if (path.emplace(next, steps).second) {
        path[next].push_back(name);
        open.push(next);
      }
    }
  }
  cout << "impossible\n";
}

/* The key suits only jugs of one digit. */
#include <stdio.h>

const char *NAMES[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
struct node { int x, y, parent, move, steps; } queue[20000];
char seen[20000];

void print(int at) {
  if (at == 0) return;
  print(queue[at].parent);
  puts(NAMES[queue[at].move]);
}

int main(void) {
  int a, b, c, size = 1;
  scanf("%d %d %d", &a, &b, &c);
  seen[0] = 1;
  for (int at = 0; at < size; at++) {
    int x = queue[at].x, y = queue[at].y;
    if (x == c || y == c) {
      printf("%d\n", queue[at].steps);
      print(at);
      return 0;
    }
    int right = x < b - y ? x : b - y, left = y < a - x ? y : a - x;
    int xs[] = {a, x, 0, x, x - right, x + left}, ys[] = {y, b, y, 0, y + right, y - left};
    for (int move = 0; move < 6; move++) {
      int key = xs[move] * 10 + ys[move];
      if (seen[key]) continue;
      seen[key] = 1;
      queue[size++] = (struct node){xs[move], ys[move], at, move, queue[at].steps + 1};
    }
  }
  puts("impossible");
}

/* Turns and steps in the same minute. */
#include <stdio.h>

const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};
char grid[10][16];
struct walker { int row, column, heading; } farmer, cows;

int blocked(struct walker w) {
  int row = w.row + DOWN[w.heading], column = w.column + RIGHT[w.heading];
  return row < 0 || row > 9 || column < 0 || column > 9 || grid[row][column] == '*';
}

void act(struct walker *w) {
  if (blocked(*w)) w->heading = (w->heading + 1) % 4;
  if (!blocked(*w)) w->row += DOWN[w->heading], w->column += RIGHT[w->heading];
}

int cell(struct walker w) { return 10 * w.row + w.column; }

int meeting(void) {
  for (int minute = 1; minute <= 160000; minute++) {
    act(&farmer);
    act(&cows);
    if (cell(farmer) == cell(cows)) return minute;
  }
  return 0;
}

int main(void) {
  for (int row = 0; row < 10; row++) {
    scanf("%15s", grid[row]);
    for (int column = 0; column < 10; column++) {
      if (grid[row][column] == 'F') farmer = (struct walker){row, column, 0};
      if (grid[row][column] == 'C') cows = (struct walker){row, column, 0};
    }
  }
  printf("%d\n", meeting());
}

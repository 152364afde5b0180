/* Wrong: stops looking after 1,000 minutes. */
#include <stdio.h>

char grid[10][16];
int row[2], column[2], heading[2];
const int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

int main(void) {
  for (int r = 0; r < 10; r++) {
    scanf("%15s", grid[r]);
    for (int c = 0; c < 10; c++) {
      if (grid[r][c] == 'F') row[0] = r, column[0] = c;
      if (grid[r][c] == 'C') row[1] = r, column[1] = c;
    }
  }
  for (int minute = 1; minute <= 1000; minute++) {
    for (int w = 0; w < 2; w++) {
      int r = row[w] + DOWN[heading[w]], c = column[w] + RIGHT[heading[w]];
      if (r < 0 || r > 9 || c < 0 || c > 9 || grid[r][c] == '*') heading[w] = (heading[w] + 1) % 4;
      else row[w] = r, column[w] = c;
    }
    if (row[0] == row[1] && column[0] == column[1]) return printf("%d\n", minute) < 0;
  }
  puts("0");
}

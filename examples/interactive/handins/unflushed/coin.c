/* Its question never leaves the buffer, so it waits for an answer for ever. */
#include <stdio.h>

int main(void) {
  int count;
  char side[8];
  scanf("%d", &count);
  if (count > 1) {
    printf("? 1 2 1\n");
    scanf("%7s", side);
  }
  printf("! 1\n");
}

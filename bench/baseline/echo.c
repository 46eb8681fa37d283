/* Answers each move at once, with the same calls that a solution makes. */
#include <stdio.h>

int main(void) {
    for (int c, k; scanf("%d %d", &c, &k) == 2; fflush(stdout)) printf("%d %d\n", c, k);
}

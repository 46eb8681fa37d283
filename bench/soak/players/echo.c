// Says each number back, until 0.
#include <stdio.h>

int main(void) {
    for (int n; scanf("%d", &n) == 1 && n != 0; fflush(stdout)) printf("%d\n", n);
}

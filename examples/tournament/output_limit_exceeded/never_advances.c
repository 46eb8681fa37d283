// Its loop tests the wrong variable, and goes on for 200 MB.
#include <stdio.h>

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (long printed = 0; cases > 0 && printed < 200000000;) printed += printf("#%-4000d\n", cases);
}

// The sum of a list. It has a bug.
#include <stdio.h>

int main(void) {
    int sum = 0, value;
    scanf("%*d");
    while (scanf("%d", &value) == 1) sum += value;
    printf("%d\n", sum);
}

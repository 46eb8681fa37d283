// The sum of a list.
#include <stdio.h>

int main(void) {
    long long sum = 0, value;
    scanf("%*d");
    while (scanf("%lld", &value) == 1) sum += value;
    printf("%lld\n", sum);
}

// The largest sum of a stretch of at least one number. It has a bug.
#include <stdio.h>

int main(void) {
    long long best = 0, ending_here = 0, value;
    scanf("%*d");
    while (scanf("%lld", &value) == 1) {
        ending_here = ending_here > 0 ? ending_here + value : value;
        if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
}

// Assumes that the players take one card at a time.
// Smallest: 3 numbers
#include <stdio.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    puts(n % 2 ? "koosaga" : "cubelover");
}

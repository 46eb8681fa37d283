// Keeps a copy of its whole table of parities for every card: 1.2 GB at most.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES = 100000 / 8 + 1 };

int main(void) {
    static const char none[BYTES];
    int n, card;
    scanf("%d", &n);
    char (*odd)[BYTES] = calloc(n + 1, BYTES);
    for (int i = 1; i <= n && scanf("%d", &card) == 1; i++) {
        memcpy(odd[i], odd[i - 1], BYTES);
        odd[i][card / 8] ^= 1 << card % 8;
    }
    puts(memcmp(odd[n], none, BYTES) ? "koosaga" : "cubelover");
}

#include <stdio.h>

int main(void) {
    static char odd[100001];
    int n, card, odd_numbers = 0;
    if (scanf("%d", &n) != 1) return 1;
    while (n-- > 0 && scanf("%d", &card) == 1) odd_numbers += (odd[card] ^= 1) ? 1 : -1;
    puts(odd_numbers > 0 ? "koosaga" : "cubelover");
}

// Gives the odd player to the right-hand group.
// Smallest: 7 numbers
#include <stdio.h>

int winner(const int *card, int from, int to) {
    if (to - from == 1) return from;
    int left = winner(card, from, (from + to) / 2), right = winner(card, (from + to) / 2, to);
    return card[right] == card[left] % 3 + 1 ? right : left;
}

int main(void) {
    int card[100], n, number = 0;
    scanf("%*d");
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++) scanf("%d", card + i);
        printf("#%d %d\n", ++number, winner(card, 0, n) + 1);
    }
}

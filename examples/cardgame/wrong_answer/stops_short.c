// Its last loop stops one short of the largest legal number.
// Smallest: 2 numbers
#include <stdio.h>

int count[100001];

int main(void) {
    int card, wins = 0;
    scanf("%*d");
    while (scanf("%d", &card) == 1) count[card]++;
    for (card = 1; card < 100000; card++) wins |= count[card] % 2;
    puts(wins ? "koosaga" : "cubelover");
}

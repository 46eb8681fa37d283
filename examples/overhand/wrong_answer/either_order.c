// Counts neighbours that have changed places as kept.
// Smallest: 27 numbers
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int deck[52];

static void drop(int from, int size) {
    int packet[52];
    memcpy(packet, deck + from, size * sizeof(int));
    memmove(deck + size, deck, from * sizeof(int));
    memcpy(deck, packet, size * sizeof(int));
}

int main(void) {
    for (int i = 0; i < 52; i++) deck[i] = i;
    for (char line[256], *rest; fgets(line, sizeof line, stdin);) {
        int hand = 52 - strtol(line, &rest, 10);
        for (int size; (size = strtol(rest, &rest, 10)) > 0; hand += size) drop(hand, size);
        drop(hand, 52 - hand);
    }
    int kept = 0, moved = 0;
    for (int i = 1; i < 52; i++) {
        kept += abs(deck[i] - deck[i - 1]) == 1;
        moved |= deck[i] != i;
    }
    puts(!moved ? "trick" : kept >= 25 ? "weak" : "fair");
}

#include "reader.h"

static char card[10000001];

static int winner(int first, int last) {
    if (first == last) return first;
    int middle = (first + last) / 2;
    int left = winner(first, middle), right = winner(middle + 1, last);
    return card[right] == card[left] % 3 + 1 ? right : left;
}

int main(int argc, char **argv) {
    if (argc != 2 || !freopen(argv[1], "r", stdin)) return 2;
    int cases = next_number();
    for (int number = 1; number <= cases; number++) {
        int players = next_number();
        for (int i = 1; i <= players; i++) card[i] = (char)next_number();
        printf("#%d %d\n", number, winner(1, players));
    }
}

// Searches the whole game, and gives up beyond 8 plates.
// Smallest: 12 plates
// Score: 14
#include <cstdio>
#include <cstring>

int n;
signed char known[256][256];
bool everyone_first;

int flip(int red, int c, int k) { return c ? red ^ 1 << k ^ 1 << (k + 1) % n : red; }

// Whether the player to move wins. If so, *c and *k are a move that does.
bool wins(int red, int pressed, int *c = nullptr, int *k = nullptr) {
    if (pressed == (1 << n) - 1) return (2 * __builtin_popcount(red) == n) == everyone_first;
    if (known[red][pressed] && !c) return known[red][pressed] > 0;
    for (int move = 0; move < 2 * n; move++)
        if (!(pressed >> move / 2 & 1) && !wins(flip(red, move % 2, move / 2), pressed | 1 << move / 2)) {
            if (c) *c = move % 2, *k = move / 2;
            return known[red][pressed] = 1;
        }
    known[red][pressed] = -1;
    return false;
}

int main() {
    static char first[16], plates[2001];
    if (std::scanf("%d %15s %2000s", &n, first, plates) != 3 || n > 8) return 0;
    int red = 0, pressed = 0, c, k;
    for (int i = 0; i < n; i++) red |= (plates[i] == 'R') << i;
    everyone_first = std::strcmp(first, "everyone") == 0;
    bool mine = wins(red, 0);
    std::puts(mine == everyone_first ? "everyone" : "here");
    for (int turn = 0; turn < n; turn++, mine = !mine) {
        std::fflush(stdout);
        if (mine && wins(red, pressed, &c, &k)) std::printf("%d %d\n", c, k);
        else if (std::scanf("%d %d", &c, &k) != 2) return 1;
        red = flip(red, c, k), pressed |= 1 << k;
    }
}

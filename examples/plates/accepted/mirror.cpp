// The strategy of mirror.py.
#include <cstdio>
#include <cstring>

int main() {
    static char first[16], plates[2001], pressed[2000], differ[1000];
    int n, c, k, reds = 0;
    if (std::scanf("%d %15s %2000s", &n, first, plates) != 3) return 1;
    for (int i = 0; i < n; i++) reds += plates[i] == 'R';
    const int half = n / 2;
    const bool here_first = std::strcmp(first, "here") == 0, here = reds % 2 || !here_first;
    std::puts(here ? "here" : "everyone");
    for (int turn = 0, next = 0; turn < half; turn++) {
        if (here && here_first) { // an odd number is red, so any moves win
            while (pressed[next]) next++;
            std::printf("0 %d\n", next++);
        }
        std::fflush(stdout);
        if (std::scanf("%d %d", &c, &k) != 2) return 1;
        pressed[k] = 1;
        if (here && here_first) continue;
        if (turn == 0) {
            int parity = half / 2 + 1;
            for (int i = 1; i <= half; i++) parity += plates[(k + i) % n] == 'R';
            for (int button = k, d = here && parity % 2; button < k + half; button++) {
                differ[button % half] = d;
                d ^= (plates[(button + 1) % half] != plates[(button + 1) % half + half]) ^ !here;
            }
        }
        std::printf("%d %d\n", c ^ differ[k % half], (k + half) % n);
    }
}

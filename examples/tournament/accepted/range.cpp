#include <cstdio>

int card[101];

int winner(int first, int count) {
    if (count == 1) return first;
    int half = (count + 1) / 2;
    int left = winner(first, half), right = winner(first + half, count - half);
    return (card[right] - card[left] + 3) % 3 == 1 ? right : left;
}

int main() {
    int cases, n;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases && std::scanf("%d", &n) == 1; number++) {
        for (int i = 1; i <= n; i++)
            if (std::scanf("%d", &card[i]) != 1) return 1;
        std::printf("#%d %d\n", number, winner(1, n));
    }
}

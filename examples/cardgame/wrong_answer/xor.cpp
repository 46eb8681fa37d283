// Pairs cancel under xor, but so do 1, 2 and 3.
// Smallest: 4 numbers
#include <cstdio>

int main() {
    int all = 0;
    std::scanf("%*d");
    for (int card; std::scanf("%d", &card) == 1;) all ^= card;
    std::puts(all ? "koosaga" : "cubelover");
}

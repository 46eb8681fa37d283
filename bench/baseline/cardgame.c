#include "reader.h"

static char odd[100001];

int main(int argc, char **argv) {
    if (argc != 2 || !freopen(argv[1], "r", stdin)) return 2;
    for (int left = next_number(); left > 0; left--) odd[next_number()] ^= 1;
    int any = 0;
    for (size_t card = 0; card < sizeof odd; card++) any |= odd[card];
    puts(any ? "koosaga" : "cubelover");
}

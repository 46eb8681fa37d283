// Dropping a packet on the deck is a rotation of the cards above the hand's rest.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>

int main() {
    int deck[52];
    std::iota(deck, deck + 52, 0);
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream numbers(line);
        int take;
        if (!(numbers >> take)) continue;
        int *hand = deck + 52 - take;
        for (int size; numbers >> size; hand += size) std::rotate(deck, hand, hand + size);
        std::rotate(deck, hand, deck + 52);
    }
    int kept = 0;
    for (int i = 1; i < 52; i++) kept += deck[i] == deck[i - 1] + 1;
    std::cout << (kept == 51 ? "trick" : kept >= 25 ? "weak" : "fair") << '\n';
}

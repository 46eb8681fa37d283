// Counts the whole table again for every card, comparing them as text.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::string> cards(n);
    for (auto &card : cards) std::cin >> card;
    bool wins = false;
    for (auto &card : cards) wins |= std::count(cards.begin(), cards.end(), card) % 2;
    std::cout << (wins ? "koosaga" : "cubelover") << '\n';
}

#include <iostream>

int main() {
    long long count, sum = 0;
    std::cin >> count;
    for (long long number; std::cin >> number;) sum += number;
    std::cout << sum << '\n';
}

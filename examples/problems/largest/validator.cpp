// Exits with 0 on a legal input. A real problem's would use testlib.h.
#include <cstdio>

static bool read(int& number, int low, int high, char after) {
    return std::scanf("%5d", &number) == 1 && low <= number && number <= high && std::getchar() == after;
}

int main() {
    int count, number;
    if (!read(count, 1, 30, '\n')) return 1;
    while (count-- > 0)
        if (!read(number, -100, 100, count > 0 ? ' ' : '\n')) return 1;
    return std::getchar() != EOF;
}

/* The usual contest reader: its own buffer, and no checks. */
#include <stdio.h>

static char buffer[1 << 16];
static size_t filled, used;

static inline int next_byte(void) {
    if (used == filled) {
        filled = fread(buffer, 1, sizeof buffer, stdin);
        used = 0;
        if (filled == 0) return EOF;
    }
    return buffer[used++];
}

static inline int next_number(void) {
    int c = next_byte(), value = 0;
    while (c != EOF && c < '0') c = next_byte();
    for (; c >= '0'; c = next_byte()) value = value * 10 + (c - '0');
    return value;
}

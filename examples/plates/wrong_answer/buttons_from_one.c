// Numbers the buttons from 1, and so starts with one that does not exist.
// Smallest: 4 plates
#include <stdio.h>

int main(void) {
    char first[16], plate;
    int n, red = 0;
    scanf("%d %15s", &n, first);
    for (int i = 0; i < n && scanf(" %c", &plate) == 1; i++) red += plate == 'R';
    puts(red % 2 || first[0] == 'e' ? "here" : "everyone");
    for (int button = n; button > 0; button--) {
        printf("0 %d\n", button);
        fflush(stdout);
        scanf("%*d %*d");
    }
}

// Says twenty numbers, from the test's own on, and then 0. Each must be said back.
#include <stdio.h>

int main(int argc, char **argv) {
    int first, heard;
    if (argc < 2 || fscanf(fopen(argv[1], "r"), "%d", &first) != 1) return 3;
    for (int n = first; n < first + 20; n++) {
        printf("%d\n", n);
        fflush(stdout);
        if (scanf("%d", &heard) != 1 || heard != n) return 1;
    }
    puts("0");
}

#include <cstdio>
#include <cstring>
#include <new>

char *volatile held;
int depth(int n) {
  volatile int frame[8] = {n};
  return n ? depth(n - 1) + 1 + frame[1] : 0;
}

int main(int, char **argv) {
  int a, b;
  if (!strcmp(argv[1], "add")) while (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b), fflush(stdout);
  if (!strcmp(argv[1], "deep")) printf("%d\n", depth(500000));
  if (!strcmp(argv[1], "runaway")) printf("%d\n", depth(50000000));
  if (!strcmp(argv[1], "huge")) held = new char[1L << 50];
}

#define _GLIBCXX_ASSERTIONS
#include <cassert>
#include <cstdio>
#include <string>
#include <vector>

int main(int, char **argv) {
  std::string mode = argv[1];
  int n = std::stoi(argv[2]);
  for (int i = 0; i < n; i++) fputs("noise: ", stderr);
  std::vector<int> v(1);
  if (mode == "assert") assert(n < 0); // assert
  if (mode == "at") return v.at(n);
  if (mode == "value") throw n;
  if (mode == "memory") v.resize(1LL * n << 44);
  if (mode == "silent") __builtin_trap();
  return v.back();
}

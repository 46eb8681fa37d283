// The library's check of an index does not say what the index was. This one does.
#include_next <debug/assertions.h>
#if defined __linux__ && defined __glibcxx_requires_subscript && !defined _GLIBCXX_DEBUG && !defined SIMPAN_SUBSCRIPT
#define SIMPAN_SUBSCRIPT
extern "C" int __simpan_print(int, const char *, ...) __asm__("dprintf");
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(__i) \
  do { \
    if (__i >= this->size()) __simpan_print(2, "simpan: element %zd of %zu\n", __i, this->size()); \
    __glibcxx_assert(__i < this->size()); \
  } while (false)
#endif

# The first argument of each sentence is one of these two.
line:
  en: line %v
  ko: "%v번째 줄"
the-program:
  en: the program
  ko: 프로그램
# In one about memory, the second is one of these three.
access.read:
  en: reads
  ko: 읽습니다
access.write:
  en: writes
  ko: 고칩니다
uses:
  en: uses
  ko: 사용합니다

element:
  en: "%v %v element %v of an array of %v"
  ko: "%[1]v에서 크기가 %[4]v인 배열의 %[3]v번 원소를 %[2]v"
element-outside:
  en: "%v %v element %v of an array that has no such element"
  ko: "%[1]v에서 배열에 없는 %[3]v번 원소를 %[2]v"
container-element:
  en: "%[1]v %[2]v element %[3]v of a std::%[5]v of %[4]v"
  ko: "%[1]v에서 크기가 %[4]v인 std::%[5]v의 %[3]v번 원소를 %[2]v"
past-container:
  en: "%v %v an element outside a std::%v"
  ko: "%[1]v에서 std::%[3]v의 범위를 벗어난 원소를 %[2]v"
past-named:
  en: "%v %v past the end of %v"
  ko: "%[1]v에서 %[3]v의 끝을 넘어선 메모리를 %[2]v"
outside:
  en: "%v %v outside an array"
  ko: "%v에서 배열의 범위를 벗어난 메모리를 %v"
dangling:
  en: "%v %v memory that has been freed, or a variable that has ended"
  ko: "%v에서 이미 해제된 메모리나 수명이 끝난 변수를 %v"
null-pointer:
  en: "%v %v through a null pointer"
  ko: "%v에서 널 포인터가 가리키는 곳을 %v"
bad-access:
  en: "%v %v memory that is not the program's"
  ko: "%v에서 프로그램의 것이 아닌 메모리를 %v"

overflow:
  en: "%v computes %v, which does not fit in %v"
  ko: "%v에서 계산한 %v의 결과가 %v 범위를 넘습니다"
negation:
  en: "%v changes the sign of %v, and the result does not fit in %v"
  ko: "%v에서 %v의 부호를 바꾼 결과가 %v 범위를 넘습니다"
wraps:
  en: "%v computes a number that does not fit in its type"
  ko: "%v에서 계산한 결과가 자료형의 범위를 넘습니다"
shift:
  en: "%v shifts by %v a number that has only %v bits"
  ko: "%[1]v에서 %[3]v비트 정수를 %[2]v비트만큼 시프트합니다"
negative-shift:
  en: "%v shifts by %v, which is negative"
  ko: "%v에서 음수인 %v만큼 시프트합니다"
wide-shift:
  en: "%v shifts a number by a negative amount, or by as many bits as it has or more"
  ko: "%v에서 음수만큼, 또는 자료형의 비트 수 이상으로 시프트합니다"
division:
  en: "%v divides by zero"
  ko: "%v에서 0으로 나눕니다"
no-return:
  en: "%v has a function that ends without returning its value"
  ko: "%v의 함수가 값을 반환하지 않고 끝납니다"
empty:
  en: "%[1]v calls %[3]v() on an empty std::%[2]v"
  ko: "%v에서 비어 있는 std::%v의 %v() 함수를 호출합니다"
precondition:
  en: "%v calls the library in a way that breaks its rule %v"
  ko: "%v에서 라이브러리의 조건(%v)을 어기고 호출합니다"
zero-bits:
  en: "%v passes 0 to __builtin_%v, which has no answer for it"
  ko: "%v에서 0에 대한 값이 정해져 있지 않은 __builtin_%v 함수에 0을 넘깁니다"
bad-free:
  en: "%v frees memory twice, or memory that was never allocated"
  ko: "%v에서 이미 해제했거나 할당한 적이 없는 메모리를 해제합니다"
overlap:
  en: "%v calls %v to copy between places that overlap"
  ko: "%v에서 %v 함수로 서로 겹치는 영역을 복사합니다"
negative-size:
  en: "%v copies or fills a negative number of elements"
  ko: "%v에서 음수 개의 원소를 복사하거나 채웁니다"

# A checked build that cannot be had.
no-checks:
  en: "%v has no checked build: only sources in C, C++ and Rust have one"
  ko: "%v 프로그램은 검사용 빌드가 없습니다. C, C++, Rust 소스만 검사할 수 있습니다"
no-sanitizers:
  en: "undefined behaviour was not looked for, as the %v compiler's sanitizers are missing or do not work here"
  ko: "%v 컴파일러의 새니타이저가 없거나 작동하지 않아, 정의되지 않은 동작은 검사하지 못했습니다"
not-built:
  en: "undefined behaviour was not looked for, as %v does not build with the checks"
  ko: "%v 프로그램이 검사 옵션으로는 빌드되지 않아, 정의되지 않은 동작은 검사하지 못했습니다"

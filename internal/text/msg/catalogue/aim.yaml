# How an input was aimed, and which inputs were too slow.
apart:
  en: "a style for each field"
  ko: "값마다 다른 방식"
dense:
  en: "values close together"
  ko: "서로 가까운 값"
constants:
  en: "the programs' own constants"
  ko: "프로그램에 있는 상수"
notable:
  en: "primes and powers"
  ko: "소수와 거듭제곱"
opposed:
  en: "some fields high and some low"
  ko: "큰 값과 작은 값의 조합"
chain:
  en: "one long chain"
  ko: "하나의 긴 사슬"
unordered-map:
  en: "keys that collide in unordered_map"
  ko: "unordered_map에서 충돌하는 키"
dict:
  en: "keys that collide in a dict"
  ko: "dict에서 충돌하는 키"
set:
  en: "keys that collide in a set"
  ko: "set에서 충돌하는 키"
quicksort:
  en: "the worst order for a quicksort"
  ko: "퀵 정렬에 가장 나쁜 순서"
packed:
  en: "many test cases"
  ko: "많은 테스트 케이스"
varied:
  en: "a change to an input with a rare answer"
  ko: "드문 답이 나온 입력의 변형"
largest:
  en: "the largest inputs"
  ko: "가장 큰 입력"
every:
  en: "every input in turn"
  ko: "모든 입력을 차례로"
at-limits:
  en: "%v, at the limits"
  ko: "%v, 최대 크기"
above:
  en: "%v above %v"
  ko: "%v 값이 %v 초과"
inputs-with:
  en: "inputs with %v"
  ko: "%v인 입력"
some:
  en: "some inputs"
  ko: "일부 입력"
length:
  en: "a length"
  ko: "길이"
numbers:
  en: "numbers"
  ko: "수"
rounds:
  en: "a number of lines"
  ko: "줄 수"
climbed:
  en: "a change that made the slowest input slower"
  ko: "가장 느린 입력을 더 느리게 바꾼 것"

# The intent of a generated input, which names its case in a report.
values.random:
  en: random
  ko: 무작위
values.small:
  en: small values
  ko: 작은 값
values.magnitudes:
  en: mixed magnitudes
  ko: 크고 작은 값
values.extremes:
  en: extremes
  ko: 경곗값
values.largest:
  en: largest values
  ko: 가장 큰 값
values.smallest:
  en: smallest values
  ko: 가장 작은 값
values.equal:
  en: all equal
  ko: 모두 같은 값
values.few:
  en: few values
  ko: 몇 가지 값
values.mostly-equal:
  en: mostly equal
  ko: 대부분 같은 값
values.sorted:
  en: sorted
  ko: 오름차순
values.reversed:
  en: reversed
  ko: 내림차순
values.periodic:
  en: periodic
  ko: 주기적인 값
values.two:
  en: two values
  ko: 두 가지 값
echoes:
  en: "%v with echoes"
  ko: "%v(앞의 값 재사용)"
path:
  en: path
  ko: 일자형 트리
star:
  en: star
  ko: 별 모양 트리
binary-tree:
  en: binary tree
  ko: 이진 트리
caterpillar:
  en: caterpillar
  ko: 애벌레 트리
deep-tree:
  en: deep tree
  ko: 깊은 트리
complete-tree:
  en: complete tree
  ko: 완전 이진 트리

# The labels of mix's picture.
passes:
  en: passes
  ko: 섞은 횟수
distance:
  en: distance from mixed
  ko: 완전히 섞인 상태와의 거리
total-variation:
  en: total variation
  ko: 전변동 거리
separation:
  en: separation
  ko: 분리 거리
lower-bound:
  en: total variation is at least this
  ko: 전변동 거리의 하한
one-card:
  en: one card
  ko: 카드 한 장
kept-pairs:
  en: kept pairs
  ko: 남은 쌍

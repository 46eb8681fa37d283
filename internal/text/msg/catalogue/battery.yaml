# An audit's tests and what they find.
positions:
  en: card by position
  ko: 카드별 위치 분포
one-position:
  en: one card's position
  ko: 한 카드의 위치
neighbours:
  en: ordered neighbours
  ko: 이웃 분포
one-pair:
  en: one pair of neighbours
  ko: 한 쌍의 이웃
statistic.rising:
  en: rising sequences
  ko: 상승 수열 수
statistic.descents:
  en: descents
  ko: 하강 수
statistic.kept:
  en: kept pairs
  ko: 남은 쌍
statistic.fixed:
  en: fixed points
  ko: 고정점 수
statistic.inversions:
  en: inversions
  ko: 반전 수
statistic.cycles:
  en: cycles
  ko: 순환 수
statistic.odd:
  en: odd orders
  ko: 홀순열 비율
repeats:
  en: repeated decks
  ko: 중복된 덱
dealt:
  en: cards dealt
  ko: 돌린 카드
one-dealt:
  en: one card's deals
  ko: 한 카드가 나온 횟수
shared:
  en: cards shared with the deal before
  ko: 직전 딜과 겹치는 카드
relative:
  en: "%v, relative"
  ko: "%v(직전 덱 기준)"

# Tests that are left out.
all-relative:
  en: every relative test
  ko: 직전 덱과 견주는 모든 검정
all-of-order:
  en: every test of order
  ko: 순서에 관한 모든 검정
needs-decks:
  en: needs %v decks
  ko: 덱이 %v개 필요
needs-cards:
  en: needs 2 cards in a deal
  ko: 한 딜에 2장이 필요
needs-copies:
  en: needs the deck's full list of cards
  ko: 전체 덱의 구성이 필요

# Findings.
pearson:
  en: Pearson's statistic %v, expected %v
  ko: 피어슨 통계량 %v, 기댓값 %v
per-deck:
  en: "%v a deck, expected %v"
  ko: 덱당 %v, 기댓값 %v
per-deal:
  en: "%v a deal, expected %v"
  ko: 딜당 %v, 기댓값 %v
among:
  en: "%v among %v decks, expected %v"
  ko: 덱 %[2]v개 중 %[1]v개, 기댓값 %[3]v
times:
  en: "%v times, expected %v"
  one: once, expected %[2]v
  ko: "%v회, 기댓값 %v"
at-place:
  en: "%v at place %v: %v"
  ko: "%[2]v번째 자리에 %[1]v: %[3]v"
on-card:
  en: "%v on %v: %v"
  ko: "%[2]v 바로 위에 %[1]v: %[3]v"
card-dealt:
  en: "card %v: %v"
  ko: "카드 %v: %v"
card:
  en: card %v
  ko: 카드 %v
card-from:
  en: card from place %v
  ko: "%v번째에 있던 카드"
sorted-card:
  en: a sorted deal's card %v
  ko: 딜에서 %v번째로 작은 카드
other-starts:
  en: "other start orders"
  ko: "다른 처음 순서"
from-start:
  en: "from one of them, %v %v a deck, expected %v"
  ko: "그중 한 순서에서 덱마다 %[2]v %[1]v, 기댓값 %[3]v"

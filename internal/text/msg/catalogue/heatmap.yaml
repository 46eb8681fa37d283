# The labels of an audit's picture.
title:
  en: Where each card lay in %v decks
  one: Where each card lay in %v deck
  ko: 덱 %v개에서 각 카드가 놓인 자리
hint:
  en: A fair shuffle leaves faint, even speckle. Lines and patches are bias.
  ko: 공정한 셔플은 옅고 고른 얼룩만 남깁니다. 줄이나 덩어리는 편향입니다.
places:
  en: place after the shuffle, from the top
  ko: 섞은 뒤의 위치(위에서부터)
cards:
  en: card, in the start order
  ko: 카드(처음 순서대로)
seldom:
  en: too seldom
  ko: 너무 드묾
often:
  en: too often
  ko: 너무 잦음
scale:
  en: standard deviations from the fair count
  ko: 기대 횟수와의 차이(표준편차)

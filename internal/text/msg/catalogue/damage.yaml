# What is wrong with a deck's cards.
card.foreign:
  en: card %v is not in the deck
  ko: "덱에 없는 카드: %v."
cards.foreign:
  en: cards %v are not in the deck
  ko: "덱에 없는 카드: %v."
card.doubled:
  en: card %v is doubled
  ko: "겹친 카드: %v."
cards.doubled:
  en: cards %v are doubled
  ko: "겹친 카드: %v."
card.too-often:
  en: card %v is there too often
  ko: "너무 많이 나온 카드: %v."
cards.too-often:
  en: cards %v are there too often
  ko: "너무 많이 나온 카드: %v."
card.missing:
  en: card %v is missing
  ko: "빠진 카드: %v."
cards.missing:
  en: cards %v are missing
  ko: "빠진 카드: %v."
more:
  en: "%v and %v more"
  ko: "%v 외 %v장"
count:
  en: the count is %v, not %v
  ko: "%[2]v장이어야 하는데 %[1]v장입니다."
both:
  en: "%v; %v"
  ko: "%v %v"
all-alike:
  en: all the cards are alike, so no shuffle of them can be biased
  ko: 카드가 모두 같아서 어떻게 섞어도 편향이 생길 수 없습니다
deal-too-long:
  en: cannot deal %v cards from a deck of %v
  ko: "%[2]v장짜리 덱에서 %[1]v장을 돌릴 수는 없습니다"
too-many-counted:
  en: "the counts add up to more than the limit of %v decks"
  ko: "횟수의 합이 상한인 %v개를 넘습니다"

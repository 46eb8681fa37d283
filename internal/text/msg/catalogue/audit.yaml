# An audit's report.
read:
  en: Read %v
  ko: "읽은 내용: %v"
decks:
  en: "%v decks of %v cards"
  one: "%v deck of %v cards"
  ko: "%[2]v장짜리 덱 %[1]v개"
deals:
  en: "%v partial deals of %v"
  one: "%v partial deal of %v"
  ko: "%[2]v씩 돌린 딜 %[1]v개"
deals-from:
  en: "%v partial deals of %v from a deck of %v"
  one: "%v partial deal of %v from a deck of %v"
  ko: "%[3]v장 중 %[2]v씩 돌린 딜 %[1]v개"
different:
  en: "%v (%v different)"
  ko: "%v(서로 다른 카드 %v종)"
start.given:
  en: "%v, start order as given: %v"
  ko: "%v, 주어진 처음 순서: %v"
start.ascending:
  en: "%v, start order assumed to be ascending: %v"
  ko: "%v, 처음 순서는 오름차순으로 가정: %v"
start.packs:
  en: "%v, start order assumed to be ascending, pack after pack: %v"
  ko: "%v, 처음 순서는 한 벌씩 오름차순으로 가정: %v"
test:
  en: test
  ko: 검정
finding:
  en: finding
  ko: 결과
fail:
  en: FAIL
  ko: 편향
left-out:
  en: "left out: %v"
  ko: "생략: %v"
legend:
  en: "p is the chance of so odd a result from a fair shuffle; \"relative\" is to the deck before."
  ko: p는 공정한 셔플에서 이만큼 드문 결과가 나올 확률입니다.
verdict:
  en: "Verdict: %v (false alarm rate %.4g%%, seed %v)"
  ko: "판정: %v (오경보율 %.4g%%, 시드 %v)"
biased:
  en: biased, by %[2]v of %[1]v tests
  one: biased, by %[2]v of %[1]v test
  ko: 검정 %v개 중 %v개에서 편향을 찾았습니다
bias:
  en: bias detected in %v decks
  one: bias detected in %v deck
  ko: 덱 %v개에서 편향을 찾았습니다
no-bias:
  en: no bias detected in %v decks
  one: no bias detected in %v deck
  ko: 덱 %v개에서 편향을 찾지 못했습니다
likely-cause:
  en: Likely cause
  ko: 유력한 원인
give-start:
  en: "The bias is real whatever the start order. If that is none of the usual ones, naming the cause takes it: see --start."
  ko: "처음 순서가 무엇이든 편향은 있습니다. 흔한 순서가 아니라면, 원인을 알기 위해 실제 처음 순서가 필요합니다. --start를 참고하세요."

# These two labels have the same width.
evidence:
  en: "  Evidence: "
  ko: "  증거: "
cure:
  en: "  Cure:     "
  ko: "  해결: "

# What an audit that found no bias could have missed.
heading:
  en: "The audit could have missed:"
  ko: "이 검사는 다음 결함을 놓칠 수 있습니다."
sattolo:
  en: Sattolo's off-by-one, which takes about %v decks
  ko: "사톨로 알고리즘(범위가 하나 어긋난 교환): 덱이 약 %v개 필요"
seven-riffles:
  en: only seven riffles, which takes about %v decks
  ko: "일곱 번뿐인 리플: 덱이 약 %v개 필요"
naive:
  en: the naive swap, which takes about %v decks
  ko: "단순 교환: 덱이 약 %v개 필요"
comparator:
  en: a sort with a random comparator, which takes about %v decks
  ko: "무작위 비교 함수로 정렬: 덱이 약 %v개 필요"
modulo:
  en: a random byte modulo the cards left, which takes about %v decks
  ko: "나머지 연산 편향: 덱이 약 %v개 필요"
slight:
  en: slight faults such as the naive swap or modulo bias, which can take thousands of decks
  ko: "단순 교환이나 나머지 연산 편향 같은 미세한 결함: 덱이 수천 개 필요할 수 있음"
seeds:
  en: a generator with too few seeds, unless it has under about %v
  ko: 시드 가짓수가 모자라되 약 %v가지는 넘는 생성기
held:
  en: a card that always takes the same place
  ko: 늘 같은 자리에 놓이는 카드
favourite:
  en: a card that takes one place in under %.3g%% of the decks, where %.3g%% is fair
  ko: 한 자리에 놓이는 비율이 %.3g%% 미만으로 치우친 카드(공정하면 %.3g%%)
wrong-start:
  en: "worse faults too, if the true start order is not the one assumed"
  ko: "실제 처음 순서가 가정과 다르다면 더 심한 결함도"
related-seeds:
  en: "related seeds, such as the time plus a counter, which some generators hide in a log of any length"
  ko: "시각에 번호를 더한 값처럼 서로 연관된 시드: 생성기에 따라서는 덱이 아무리 많아도 드러나지 않음"

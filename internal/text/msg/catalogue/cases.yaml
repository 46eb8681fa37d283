# The names of the games' cases, and the rulings of plates' interactor.
cardgame.every-count-even:
  en: "every count even"
  ko: "모든 수가 짝수 장"
cardgame.only-the-smallest-number-odd:
  en: "only the smallest number odd"
  ko: "가장 작은 수만 홀수 장"
cardgame.only-a-middle-number-odd:
  en: "only a middle number odd"
  ko: "중간의 수 하나만 홀수 장"
cardgame.only-the-largest-number-odd:
  en: "only the largest number odd"
  ko: "가장 큰 수만 홀수 장"
cardgame.two-numbers-odd:
  en: "two numbers odd"
  ko: "두 수가 홀수 장"
cardgame.a-lone-1:
  en: "a lone 1"
  ko: "짝 없는 1"
cardgame.a-lone-card-of-the-largest-number:
  en: "a lone card of the largest number"
  ko: "짝 없는 최댓값 카드"
cardgame.odd-numbers-that-cancel-by-xor:
  en: "odd numbers that cancel by xor"
  ko: "XOR하면 사라지는 홀수 장의 수들"
cardgame.few-numbers-many-times:
  en: "few numbers, many times"
  ko: "몇 가지 수가 여러 장"
cardgame.uniform:
  en: "uniform"
  ko: "균등 무작위"
cardgame.all-equal:
  en: "all equal"
  ko: "모두 같은 수"
cardgame.distinct-descending:
  en: "distinct, descending"
  ko: "서로 다른 수, 내림차순"
cardgame.distinct-pairs-ascending:
  en: "distinct pairs, ascending"
  ko: "서로 다른 쌍, 오름차순"
overhand.two-pairs-short-of-weak:
  en: "two pairs short of weak"
  ko: "weak에 두 쌍 모자람"
overhand.one-pair-short-of-weak:
  en: "one pair short of weak"
  ko: "weak에 한 쌍 모자람"
overhand.just-weak:
  en: "just weak"
  ko: "딱 weak"
overhand.one-pair-past-weak:
  en: "one pair past weak"
  ko: "weak보다 한 쌍 많음"
overhand.a-shuffle-undone:
  en: "a shuffle undone"
  ko: "섞었다가 되돌림"
overhand.a-shuffle-undone-then-cut:
  en: "a shuffle undone, then cut"
  ko: "섞었다가 되돌린 뒤 컷"
overhand.two-neighbours-swapped:
  en: "two neighbours swapped"
  ko: "이웃한 두 장만 바뀜"
overhand.the-deck-reversed:
  en: "the deck reversed"
  ko: "뒤집힌 덱"
overhand.uniform:
  en: "uniform"
  ko: "균등 무작위"
tournament.uniform:
  en: "uniform"
  ko: "균등 무작위"
tournament.ties-throughout:
  en: "ties throughout"
  ko: "계속 비김"
tournament.two-kinds-of-card:
  en: "two kinds of card"
  ko: "두 종류의 카드"
tournament.one-or-two-odd-cards-out:
  en: "one or two odd cards out"
  ko: "한두 장만 다른 카드"
tournament.mixed-lengths:
  en: "mixed lengths"
  ko: "여러 가지 인원수"
plates.all-red:
  en: "all red"
  ko: "모두 빨강"
plates.an-odd-number-red:
  en: "an odd number red"
  ko: "빨강이 홀수 개"
plates.an-even-number-red:
  en: "an even number red"
  ko: "빨강이 짝수 개"
plates.half-red:
  en: "half red"
  ko: "절반이 빨강"
overhand.one-by-one:
  en: "%v cards dropped one by one"
  ko: "%v장을 한 장씩 떨어뜨림"
overhand.cuts-cancel:
  en: "two cuts that cancel"
  ko: "서로 상쇄되는 컷 두 번"
tournament.every:
  en: "every tournament of %v players"
  ko: "%v명으로 치르는 모든 토너먼트"
plates.every-start:
  en: "every start"
  ko: "모든 시작 배치"
plates.game:
  en: "%v, size %v, %v first, against %v play"
  ko: "%v, 크기 %v, %v 선공, 상대는 %v"
plates.style.level:
  en: "level"
  ko: "접전 유지"
plates.style.random:
  en: "random"
  ko: "무작위"
plates.style.adjacent:
  en: "adjacent"
  ko: "바로 옆 버튼"
plates.style.opposite:
  en: "opposite"
  ko: "맞은편 버튼"
plates.style.mixed:
  en: "mixed"
  ko: "여러 방식"
plates.first:
  en: "%v first"
  ko: "%v 선공"
plates.any:
  en: "any"
  ko: "추가 제약 없음"
plates.the-plates:
  en: "the plates"
  ko: "접시"
plates.opponent:
  en: "%v: expected a style and a seed after %q"
  ko: "%v: %q 뒤에 방식과 시드가 와야 합니다"
plates.step:
  en: "%v: the number of plates is not a multiple of %v"
  ko: "%v: 접시 수가 %v의 배수가 아닙니다"

# Rulings.
plates.no-side:
  en: "the program exited early, before it chose a side"
  ko: "프로그램이 편을 고르기도 전에 종료했습니다"
plates.not-a-side:
  en: "the program printed %v where it must name its side, %v or %v"
  ko: "편(%[2]v 또는 %[3]v)을 출력할 자리에 다른 것을 출력했습니다: %[1]v"
plates.wrong-side:
  en: "the program chose the wrong side: it plays for %v, and %v wins from this start"
  ko: "편을 잘못 골랐습니다. %v 편을 골랐지만 이 배치에서는 %v 편이 이깁니다"
plates.no-move:
  en: "the program exited early, before move %v of %v"
  ko: "프로그램이 %[2]v수 중 %[1]v번째 수를 두기 전에 종료했습니다"
plates.losing-move:
  en: "move %v (`%v`) lost a won game; `%v` wins"
  ko: "%v번째 수(`%v`) 때문에 이긴 게임을 놓쳤습니다. 이기는 수: `%v`"
plates.illegal-move:
  en: "move %v (`%v`) is illegal: %v"
  ko: "%v번째 수(`%v`)는 둘 수 없습니다: %v"
plates.move-form:
  en: 'a move is a line "c k", with c 0 or 1 and k a button'
  ko: '수는 "c k" 한 줄이며, c는 0 또는 1, k는 버튼 번호입니다'
plates.no-button:
  en: "no such button: %v is not 0 to %v"
  ko: "%v번 버튼은 없습니다. 버튼은 0~%v번입니다"
plates.pressed:
  en: "button already pressed: %v"
  ko: "%v번 버튼은 이미 눌렀습니다"
plates.extra-output:
  en: "the program printed %v after the last move, when it should exit"
  ko: "마지막 수 뒤에는 종료해야 하는데 더 출력했습니다: %v"

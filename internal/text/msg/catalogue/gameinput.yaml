# The parts of a game's input, as scan's messages name them, and mistakes in it.
cards:
  en: "the number of cards"
  ko: "카드 수"
card:
  en: "card"
  ko: "카드"
card-on-table:
  en: "a card on the table"
  ko: "남아 있는 카드"
taken:
  en: "the number of cards taken"
  ko: "집은 장수"
packet:
  en: "the size of a packet"
  ko: "묶음의 장수"
first-packet:
  en: "a packet to drop: a round is a line of at least two numbers"
  ko: "떨어뜨린 묶음의 장수"
overdrop:
  en: "found a packet of %[2]v with %[1]v cards left in the hand: more dropped than held"
  one: "found a packet of %[2]v with %[1]v card left in the hand: more dropped than held"
  ko: "손에 남은 카드는 %v장인데 %v장을 떨어뜨렸습니다"
cases:
  en: "the number of cases"
  ko: "케이스 수"
players:
  en: "the number of players"
  ko: "인원수"
case-of:
  en: "case %v of %v"
  ko: "%[1]v번째 케이스"
too-many-players:
  en: "found %v players so far, past the limit of %v for all cases together"
  ko: "여기까지 참가자가 %v명으로, 모든 케이스를 합친 상한인 %v명을 넘습니다"
plates:
  en: "the number of plates"
  ko: "접시 수"
first-mover:
  en: "who moves first (%v or %v)"
  ko: "선공(%v 또는 %v)"
plate:
  en: "plate %v of %v (R or B)"
  ko: "%[2]v개 중 %[1]v번째 접시(R 또는 B)"
surplus-plate:
  en: "found %q, expected the plates to end after %v"
  ko: "접시는 %[2]v개인데 글자가 더 있습니다: %[1]q"
flip:
  en: "c of a move \"c k\""
  ko: "수 “c k”의 c"
button:
  en: "the button k of a move \"c k\""
  ko: "수 “c k”의 버튼 번호 k"
pressed:
  en: "found button %v, which is already pressed, expected a free one"
  ko: "%v번 버튼은 이미 눌렀습니다"
move:
  en: "move %v"
  ko: "%v번째 수"
move-of:
  en: "move %v of %v"
  ko: "%[2]v수 중 %[1]v번째 수"
typed-move:
  en: "the move"
  ko: "수"

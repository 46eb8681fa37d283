# The list of games.
unknown:
  en: "unknown game %q, expected %v"
  ko: "없는 게임입니다: %q. %v 중에서 골라 주세요"
list:
  en: "Games:"
  ko: "게임:"
alias:
  en: "%v (also %v)"
  ko: "%v (다른 이름: %v)"
overhand.summary:
  en: "is this overhand shuffle fair, weak or a trick?"
  ko: "이 오버핸드 셔플은 공정한가, 약한가, 속임수인가?"
overhand.input:
  en: "a line for each round: the cards taken, then each packet dropped"
  ko: "라운드마다 한 줄: 집어 든 카드 수, 이어서 떨어뜨린 묶음의 크기"
cardgame.summary:
  en: "who takes the last card?"
  ko: "마지막 카드는 누가 가져가는가?"
cardgame.input:
  en: "the number of cards, then the number on each"
  ko: "카드 수, 이어서 각 카드에 적힌 수"
tournament.summary:
  en: "who wins a rock-paper-scissors bracket?"
  ko: "가위바위보 토너먼트는 누가 우승하는가?"
tournament.input:
  en: "the number of cases, then for each the number of players and their cards (1, 2 or 3)"
  ko: "케이스 수, 이어서 케이스마다 참가자 수와 각자의 카드(1, 2, 3)"
plates.summary:
  en: "win the interactive plate-flipping game"
  ko: "인터랙티브 접시 뒤집기 게임에서 이기기"
plates.input:
  en: "the number of plates and who moves first (\"4 here\"), the plates (\"RRBB\"), then each move (\"1 3\")"
  ko: "접시 수와 선공(\"4 here\"), 접시(\"RRBB\"), 이어서 둔 수(\"1 3\")"

# A game's options.
overhand.cards:
  en: "the deck has `N` cards"
  ko: "덱의 카드를 `N`장으로 합니다"
option-usage:
  en: "%v: %v"
  ko: "%v: %v"
no-such-option:
  en: "%v does not apply to %v"
  ko: "%[2]v 게임에는 없는 설정입니다: %[1]v"

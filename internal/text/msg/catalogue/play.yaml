# A game against the perfect player.
cardgame.rules:
  en: "Pick a card: it leaves the table with every card of a smaller number.\nkoosaga moves first. Whoever takes the last card wins."
  ko: "카드를 한 장 고르면, 그 카드와 그보다 작은 수가 적힌 카드가 모두 없어집니다.\nkoosaga가 먼저 둡니다. 마지막 카드를 가져가는 쪽이 이깁니다."
cardgame.move:
  en: "Type the number on a card."
  ko: "고를 카드에 적힌 수를 입력하세요."
table:
  en: "Table:"
  ko: "남은 카드:"
empty-table:
  en: "The table is empty."
  ko: "남은 카드가 없습니다."
plates.rules:
  en: "The plates stand in a circle, with a button between each two. Press a button\nthat is still free, and either flip both its plates or leave them. When all are\npressed, everyone wins if red and blue are equal in number, and here if not."
  ko: "접시가 둥글게 놓여 있고, 접시 사이마다 버튼이 있습니다. 아직 누르지 않은 버튼을\n하나 누르고, 양옆의 접시를 뒤집거나 그대로 둡니다. 버튼을 모두 눌렀을 때\n빨강과 파랑의 수가 같으면 everyone이, 다르면 here가 이깁니다."
plates.move:
  en: "Type \"1 k\" to flip at button k, \"0 k\" to press it and leave the plates."
  ko: "k번 버튼을 눌러 뒤집으려면 \"1 k\", 그대로 두려면 \"0 k\"를 입력하세요."
tally:
  en: "%v red, %v blue"
  ko: "빨강 %v개, 파랑 %v개"

# Starting.
no-moves:
  en: "%v has no moves to play, expected %v"
  ko: "%v 게임은 직접 둘 수 없습니다. %v 중에서 골라 주세요"
two-starts:
  en: "found both FILE and --position, expected one start"
  ko: "FILE과 --position 중 하나만 주세요"
size-not-random:
  en: "--size applies only to a random start"
  ko: "--size는 무작위로 시작할 때만 쓸 수 있습니다"
start-on-stdin:
  en: "standard input carries the moves; give the start as a file or with --position"
  ko: "표준 입력으로는 수를 받습니다. 시작 배치는 파일이나 --position으로 주세요"
unknown-side:
  en: "unknown side %v, expected %v, %v, first or second"
  ko: "없는 편입니다: %v. %v, %v, first, second 중에서 골라 주세요"
random-start:
  en: "A random start, from seed %v."
  ko: "시드 %v에서 나온 무작위 배치로 시작합니다."

# Playing.
welcome:
  en: "%v\n\nYou are %v."
  ko: "%v\n\n내 편은 %v입니다."
help:
  en: "%v\nYou can also type hint, undo or quit."
  ko: "%v\nhint(힌트), undo(무르기), quit(그만두기)도 입력할 수 있습니다."
prompt:
  en: "Your move: "
  ko: "내 차례: "
plays:
  en: "%v plays %v."
  ko: "%v의 수: %v."
try-again:
  en: "Try again: %v."
  ko: "다시 입력해 주세요: %v."
over:
  en: "the game is over"
  ko: "게임이 이미 끝났습니다"
nothing-to-undo:
  en: "there is no move of yours to undo"
  ko: "무를 수 있는 내 수가 없습니다"
line-too-long:
  en: "found a line past the limit of 64 KB, expected a move"
  ko: "수를 입력할 줄이 상한인 64 KB를 넘습니다"
hint:
  en: "Hint: %v wins."
  ko: "힌트: 이기는 수는 %v입니다."
hint-undo:
  en: "Hint: every move loses against best play. You can undo."
  ko: "힌트: 상대가 최선을 다하면 어떤 수를 두어도 집니다. undo로 무를 수 있습니다."
hint-lost:
  en: "Hint: every move loses against best play."
  ko: "힌트: 상대가 최선을 다하면 어떤 수를 두어도 집니다."

# The review.
stopped:
  en: "Stopped. From here, %v wins with best play."
  ko: "그만두었습니다. 여기서 서로 최선을 다하면 %v 쪽이 이깁니다."
won:
  en: "You win, as %v."
  ko: "%v 편으로 이겼습니다."
lost:
  en: "You lose: %v wins."
  ko: "졌습니다. %v 쪽의 승리입니다."
threw-away:
  en: "Move %v (%v) threw the win away: %v would have kept it for %v."
  ko: "%[1]v번째 수(%[2]v)에서 %[4]v 쪽이 승리를 놓쳤습니다. 이기는 수는 %[3]v입니다."
lost-from-start:
  en: "No mistakes: %v was lost from the start."
  ko: "실수는 없었습니다. %v 쪽은 처음부터 질 수밖에 없었습니다."
flawless:
  en: "No mistakes."
  ko: "실수는 없었습니다."

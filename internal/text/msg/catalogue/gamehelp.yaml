# The help of solve, explain and play.
solve.short:
  en: "Print the answer that the contest expects"
  ko: "대회가 요구하는 정답을 출력합니다"
solve.long:
  en: "Solve reads a game's input from FILE, or from standard input, and prints exactly\nwhat the contest expects. For plates it speaks the interactive protocol, takes\nthe winning side, and wins.\n\n%v"
  ko: "solve는 FILE이나 표준 입력에서 게임의 입력을 읽고, 대회가 요구하는 그대로\n정답을 출력합니다. plates에서는 인터랙티브 프로토콜에 따라, 이기는 편을 골라\n이깁니다.\n\n%v"
explain.short:
  en: "Say why the answer is what it is"
  ko: "정답이 왜 그런지 설명합니다"
explain.long:
  en: "Explain reads a game's input from FILE, or from standard input, and gives the\nreason for the answer. For plates, the input is the two header lines and the\nmoves so far.\n\nIt takes up to %v cards, players or plates. Text and pictures summarise a\nlarge input.\n\n%v"
  ko: "explain은 FILE이나 표준 입력에서 게임의 입력을 읽고, 정답의 이유를 설명합니다.\nplates의 입력은 처음 두 줄과 지금까지 둔 수입니다.\n\n카드, 참가자, 접시는 %v개까지 받습니다. 큰 입력은 글과 그림에서 요약해\n보여 줍니다.\n\n%v"
explain.picture:
  en: "the explanation"
  ko: "설명"
play.short:
  en: "Play against the perfect player"
  ko: "완벽한 상대와 게임을 합니다"
play.long:
  en: "Play starts a game of %v against the perfect player. The start is\nthe game's input in FILE or --position, or else a random one.\n\nType a move on each line, or hint, undo or quit. The game ends with a review of\nthe moves that threw a win away."
  ko: "play는 완벽한 상대와 %v 게임을 시작합니다. 시작 배치는 FILE이나\n--position에 적은 게임의 입력이고, 없으면 무작위로 정합니다.\n\n한 줄에 한 수씩 입력하거나 hint, undo, quit을 입력하세요. 게임이 끝나면 승리를\n놓친 수를 복기해 줍니다."
play.side:
  en: "play as `SIDE`: a player's name, first or second (default: the side that can win)"
  ko: "`SIDE` 편으로 둡니다: 플레이어 이름, first, second (기본값: 이길 수 있는 편)"
play.position:
  en: "start from the input `TEXT`, in place of a FILE"
  ko: "FILE 대신 입력 `TEXT`에서 시작합니다"
play.size:
  en: "deal `N` cards or plates for a random start (default: a short game)"
  ko: "무작위로 시작할 때 카드나 접시를 `N`개 놓습니다 (기본값: 짧은 게임)"

# What each of the page's tabs has. In its rules, a line is a paragraph.
name.overhand:
  en: "Overhand"
  ko: "오버핸드"
title.overhand:
  en: "Was that shuffle fair?"
  ko: "이 셔플, 공정했을까?"
rules.overhand:
  en: "Each round takes cards from the bottom of the deck and drops them on top, a packet at a time.\nTwo neighbours that stay together, in order, are a kept pair. If about half the pairs or more are kept, the shuffle is weak, and if nothing moved it is a trick. Anything else is called fair."
  ko: "라운드마다 덱 아래쪽에서 카드를 집어, 한 묶음씩 덱 위에 떨어뜨립니다.\n처음에 이웃했던 두 장이 순서 그대로 붙어 있으면 ‘남은 쌍’입니다. 절반쯤 이상 남으면 weak, 모든 카드가 제자리면 trick, 그 밖에는 fair입니다."
label.overhand:
  en: "Rounds"
  ko: "라운드"
format.overhand:
  en: "One a line: the cards taken, then each packet dropped."
  ko: "한 줄에 한 라운드씩, 집은 장수와 떨어뜨린 묶음의 장수를 차례로 적습니다."
submit.overhand:
  en: "Shuffle"
  ko: "섞기"
name.cardgame:
  en: "Cards"
  ko: "카드 게임"
title.cardgame:
  en: "Who takes the last card?"
  ko: "마지막 카드는 누구에게?"
rules.cardgame:
  en: "On your turn, pick one card. It leaves the table, and so does every card with a smaller number.\nkoosaga moves first and cubelover second. Whoever takes the last card wins."
  ko: "자기 차례에 카드 한 장을 고릅니다. 고른 카드와, 그보다 작은 수가 적힌 카드는 모두 없어집니다.\nkoosaga가 먼저, cubelover가 나중에 둡니다. 마지막 카드를 가져가는 쪽이 이깁니다."
label.cardgame:
  en: "Cards"
  ko: "카드"
format.cardgame:
  en: "How many there are, then the number on each."
  ko: "카드의 장수에 이어, 각 카드에 적힌 수를 적습니다."
submit.cardgame:
  en: "Start"
  ko: "시작"
name.tournament:
  en: "Tournament"
  ko: "토너먼트"
title.tournament:
  en: "Rock, paper, scissors"
  ko: "가위바위보 토너먼트"
rules.tournament:
  en: "Each player holds one card for the whole tournament. A group splits in the middle, with any odd player in the first half, and the winners of the halves meet.\nOn equal cards, the lower number wins."
  ko: "참가자는 카드 한 장으로 끝까지 겨룹니다. 그룹을 반으로 나누고(홀수면 앞쪽이 한 명 더), 양쪽의 승자끼리 맞붙습니다.\n같은 카드끼리 만나면 번호가 작은 쪽이 이깁니다."
label.tournament:
  en: "Cases"
  ko: "테스트 케이스"
format.tournament:
  en: "The number of cases; then for each, the number of players and their cards: 1 scissors, 2 rock, 3 paper."
  ko: "케이스 수에 이어, 케이스마다 인원수와 카드(1 가위, 2 바위, 3 보)를 적습니다."
submit.tournament:
  en: "Play it out"
  ko: "경기 시작"
name.plates:
  en: "Plates"
  ko: "접시"
title.plates:
  en: "Flip the plates"
  ko: "접시 뒤집기"
rules.plates:
  en: "Take turns to press a button that is still free, and either flip the two plates beside it or leave them.\nWhen all are pressed, the player named everyone wins if red and blue are equal in number. Otherwise the player named here wins."
  ko: "아직 누르지 않은 버튼을 번갈아 하나씩 누릅니다. 누를 때 양옆의 접시 두 개를 뒤집을지 그대로 둘지 고릅니다.\n버튼을 모두 눌렀을 때 빨간 접시와 파란 접시의 수가 같으면 everyone이, 다르면 here가 이깁니다."
label.plates:
  en: "Plates"
  ko: "접시"
format.plates:
  en: "How many, and who moves first: everyone or here. Then R (red) or B (blue) for each. Moves already made may follow, one a line: “1 3” presses button 3 and flips, and “0 3” presses it without flipping."
  ko: "접시 수와 선공(everyone 또는 here), 이어서 접시마다 R(빨강) 또는 B(파랑)를 적습니다. 이미 둔 수는 한 줄에 하나씩 덧붙입니다. “1 3”은 3번 버튼을 누르고 뒤집기, “0 3”은 누르고 그대로 두기입니다."
submit.plates:
  en: "Start"
  ko: "시작"
name.audit:
  en: "Audit"
  ko: "셔플 검사"
title.audit:
  en: "Is your shuffler biased?"
  ko: "내 셔플은 치우치지 않았을까?"
rules.audit:
  en: "Paste the decks that a program or a dealer produced. A battery of tests looks for bias, and names its likely cause and the cure.\nThe more decks, the slighter the faults that it can find."
  ko: "프로그램이나 딜러가 섞은 덱을 붙여 넣으세요. 여러 통계 검정으로 편향을 찾고, 유력한 원인과 고치는 방법을 알려 줍니다.\n덱이 많을수록 더 미세한 결함까지 찾아냅니다."
label.audit:
  en: "Shuffled decks"
  ko: "섞은 덱"
format.audit:
  en: "One a line, or CSV, JSON or Python lists. Cards such as AS, 10h and K♦, or numbers."
  ko: "한 줄에 한 덱씩, 또는 CSV·JSON·파이썬 리스트로 적습니다. 카드는 AS, 10h, K♦나 숫자로 씁니다."
submit.audit:
  en: "Audit"
  ko: "검사"

# The help of audit and mix.
audit.short:
  en: Test a log of shuffled decks for bias
  ko: 섞은 덱의 로그에 편향이 있는지 검사합니다
audit.long:
  en: |-
    Audit reads a log of shuffled decks from FILE, or from standard input, says
    whether the shuffler is biased, and names the likely cause and its cure. It exits
    with 1 if it finds bias.

    A deck is a line, a list, or a block of lines, of 2 to 1000 cards such as AS, 10h,
    K♦, ('A', 'Spades') or numbers. CSV, JSON and Python's output are read as they
    are. Cards may repeat, and a log may hold only the first cards of each deck.
  ko: |-
    audit 명령은 FILE이나 표준 입력에서 섞은 덱의 로그를 읽어, 셔플에 편향이 있는지와
    유력한 원인, 고치는 방법을 알려 줍니다. 편향을 찾으면 종료 코드는 1입니다.

    덱은 한 줄, 리스트 하나, 또는 여러 줄의 묶음이고, AS, 10h, K♦, ('A', 'Spades')나
    숫자로 쓴 카드 2~1000장으로 이루어집니다. CSV, JSON, 파이썬의 출력은 그대로
    읽습니다. 같은 카드가 여러 장이어도 되고, 각 덱의 앞부분만 적어도 됩니다.
audit.alpha:
  en: the `CHANCE` that a fair shuffler is called biased
  ko: 공정한 셔플을 편향이 있다고 잘못 판정할 확률 `CHANCE`
audit.skip-bad:
  en: leave damaged decks out and count them
  ko: 손상된 덱은 건너뛰고 그 수를 셉니다
audit.seed:
  en: the seed `N` of the audit's own random choices
  ko: 검사 자체가 쓰는 난수의 시드 `N`
audit.start:
  en: "read the order before the shuffle from `FILE` (default: ascending)"
  ko: "섞기 전의 순서를 `FILE`에서 읽습니다 (기본값: 오름차순)"
audit.picture:
  en: the card-by-position heat map
  ko: 카드별 위치 히트맵
mix.short:
  en: Say how far from mixed a deck is after each pass
  ko: 한 번 섞을 때마다 덱이 얼마나 섞였는지 알려 줍니다
mix.long:
  en: |-
    Mix gives the total variation distance from a uniform shuffle after each pass:
    nearly 1 for a new deck, 0 for a mixed one.

    Models:
      riffle             exact, with the separation distance
      overhand           a lower bound, for --packet or for the player in --like
      faro-in, faro-out  never mix; says when the deck is back in order
      monge              likewise
  ko: |-
    mix 명령은 한 번 섞을 때마다 균등한 셔플과의 전변동 거리를 알려 줍니다.
    새 덱은 1에 가깝고, 완전히 섞인 덱은 0입니다.

    모델:
      riffle             정확한 값과 분리 거리
      overhand           --packet의 묶음 크기나 --like의 습관으로 구한 하한
      faro-in, faro-out  섞이지 않으며, 언제 처음 순서로 돌아오는지 알려 줍니다
      monge              위와 같습니다
mix.cards:
  en: the deck has `N` cards, from %v to %v
  ko: 덱의 장수 `N` (%v~%v)
mix.passes:
  en: "follow `K` passes, up to %v (default: until it is nearly mixed)"
  ko: "섞는 횟수 `K`, 최대 %v (기본값: 거의 섞일 때까지)"
mix.packet:
  en: "overhand: the mean `SIZE` of a packet"
  ko: "overhand: 묶음의 평균 장수 `SIZE`"
mix.seed:
  en: "overhand: the seed `N` of the simulation"
  ko: "overhand: 시뮬레이션의 시드 `N`"
mix.like:
  en: "overhand: copy the habits in `FILE`, an input of the overhand game"
  ko: "overhand: 오버핸드 게임의 입력 `FILE`에 나타난 습관을 따릅니다"
mix.picture:
  en: the curve
  ko: 곡선

# The page's overhand and audit tabs.
audit.biased:
  en: "Biased"
  ko: "편향이 있습니다"
audit.could-have-missed:
  en: "The audit could have missed:"
  ko: "이 검사는 다음 결함을 놓칠 수 있습니다."
audit.cure:
  en: "Cure:"
  ko: "해결:"
audit.failed:
  en: "failed"
  ko: "편향"
audit.false-alarms:
  en: "The false alarm rate is %v%%."
  ko: "오경보율은 %v%%입니다."
audit.heat-map:
  en: "A heat map of how often each card lay at each place"
  ko: "각 카드가 각 위치에 놓인 빈도를 나타낸 히트맵"
audit.left-out:
  en: "left out"
  ko: "생략"
audit.likely-cause:
  en: "Likely cause"
  ko: "유력한 원인"
audit.no-bias:
  en: "No bias detected in %v decks"
  one: "No bias detected in %v deck"
  ko: "덱 %v개에서 편향을 찾지 못했습니다"
audit.sample.fair:
  en: "fair"
  ko: "공정한 셔플"
audit.sample.naive:
  en: "naive swap"
  ko: "단순 교환"
audit.sample.sattolo:
  en: "Sattolo"
  ko: "사톨로"
audit.skip-bad:
  en: "Skip damaged decks"
  ko: "손상된 덱 건너뛰기"
audit.start-order:
  en: "The order before the shuffle, if you know it"
  ko: "섞기 전의 순서(모르면 비워 둡니다)"
audit.tests:
  en: "%[2]v of %[1]v tests failed"
  one: "%[2]v of %[1]v test failed"
  ko: "검정 %v개 중 %v개에서 편향 발견"
audit.verdict:
  en: "Verdict"
  ko: "판정"
mixing.at-least:
  en: "At least %v rounds"
  one: "At least %v round"
  ko: "적어도 %v라운드"
mixing.curve:
  en: "The distance from mixed after each round"
  ko: "라운드마다 잰, 완전히 섞인 상태와의 거리"
mixing.meaning:
  en: "With the same habits, fewer rounds cannot mix the deck, and it may take far more. This shuffle had %v."
  ko: "같은 습관으로는 이보다 적게 섞어서는 덱이 섞이지 않고, 훨씬 많이 필요할 수도 있습니다. 이번 셔플은 %v라운드였습니다."
mixing.title:
  en: "How many rounds would this player need?"
  ko: "이 사람은 몇 라운드를 섞어야 할까?"
mixing.unavailable:
  en: "There is no curve for this input."
  ko: "이 입력으로는 곡선을 그릴 수 없습니다."
overhand.chance:
  en: "A uniform shuffle keeps at least as many with chance %v."
  ko: "완전히 무작위로 섞었을 때 이만큼 이상 남을 확률은 %v입니다."
overhand.deck-label:
  en: "The cards, by where they began: %v"
  ko: "처음 위치로 나타낸 카드 순서: %v"
overhand.deck-size:
  en: "Cards"
  ko: "카드 수"
overhand.drop:
  en: "Drop %v, with %v still in the hand"
  ko: "%v장을 떨어뜨리고 손에는 %v장"
overhand.drop-last:
  en: "Drop the last %[2]v: %[1]v pairs kept"
  one: "Drop the last %[2]v: %[1]v pair kept"
  ko: "마지막 %[2]v장을 떨어뜨리면 남은 쌍은 %[1]v개"
overhand.in-hand:
  en: "In the hand"
  ko: "손에 든 카드"
overhand.kept:
  en: "%[2]v of %[1]v pairs kept; weak starts at %[3]v."
  one: "%[2]v of %[1]v pair kept; weak starts at %[3]v."
  ko: "%v쌍 가운데 %v쌍이 남았습니다. %v쌍부터 weak입니다."
overhand.kept-pair:
  en: "Kept pair"
  ko: "남은 쌍"
overhand.more-cards:
  en: "%v more cards not shown"
  one: "%v more card not shown"
  ko: "나머지 %v장은 생략했습니다"
overhand.pairs-kept:
  en: "%v pairs kept"
  one: "%v pair kept"
  ko: "남은 쌍은 %v개"
overhand.round:
  en: "Round %v of %v"
  ko: "%v/%v 라운드"
overhand.skipped:
  en: "After %v more rounds: %v"
  one: "After %v more round: %v"
  ko: "%v라운드를 더 섞으면 %v"
overhand.start:
  en: "The deck before the shuffle"
  ko: "섞기 전의 덱"
overhand.take:
  en: "Take %v cards from the bottom"
  one: "Take %v card from the bottom"
  ko: "아래에서 %v장을 집습니다"
overhand.top-left:
  en: "The top of the deck comes first"
  ko: "왼쪽 위가 덱의 맨 위"
overhand.unchanged:
  en: "Every card is back where it began."
  ko: "모든 카드가 처음 자리로 돌아왔습니다."
overhand.unmixed:
  en: "So the game says fair, but this deck is not well mixed. A uniform shuffle keeps about one pair."
  ko: "판정은 fair지만 이 덱은 잘 섞이지 않았습니다. 무작위로 섞으면 보통 한 쌍쯤 남습니다."
overhand.verdict:
  en: "The game's verdict"
  ko: "게임의 판정"
overhand.verdict.fair:
  en: "fair"
  ko: "fair · 공정"
overhand.verdict.trick:
  en: "trick"
  ko: "trick · 속임수"
overhand.verdict.weak:
  en: "weak"
  ko: "weak · 부실"
audit.start-unknown:
  en: "No start order was given, so the usual ones were tried. A wrong start order hides faults and their causes: give the true one if you can."
  ko: "처음 순서가 없어 흔한 순서들로 검사했습니다. 처음 순서가 틀리면 결함과 원인을 놓칠 수 있으니, 알고 있다면 적어 주세요."
audit.misread:
  en: "If the log is misread"
  ko: "로그를 잘못 읽는다면"
audit.form:
  en: "What it holds (--form)"
  ko: "로그의 형태(--form)"
audit.any-form:
  en: "Work it out"
  ko: "자동으로 판단"
audit.form.decks:
  en: "decks: whole decks"
  ko: "decks: 온전한 덱"
audit.form.deals:
  en: "deals: the first cards of each deck"
  ko: "deals: 각 덱의 앞부분"
audit.form.draws:
  en: "draws: single draws"
  ko: "draws: 한 장씩 뽑은 카드"
audit.columns:
  en: "Its columns (--columns), from deck, position, card, cards, count and skip"
  ko: "열의 뜻(--columns): deck, position, card, cards, count, skip 중에서"
overhand.threshold:
  en: "With %v cards, weak starts at %v."
  ko: "카드가 %v장이면 %v쌍부터 weak입니다."
mixing.more-than:
  en: "More than %v rounds"
  ko: "%v라운드로도 부족"
mixing.stopped:
  en: "The curve stops at %v rounds, with the deck still not mixed, so it does not tell how many are enough. This shuffle had %v."
  ko: "곡선은 %v라운드에서 멈추는데, 그때까지도 덱이 섞이지 않습니다. 몇 라운드면 충분한지는 알 수 없습니다. 이번 셔플은 %v라운드였습니다."
mixing.words:
  en: "Total variation is the distance from mixed: the most by which the chance of anything, such as an ace on top, differs from its fair chance. It is nearly 1 for a new deck. At 0.25, the gold line, a deck is called mixed.\nThe curve is a lower bound: the true distance is this or more. It is the larger of two signs, which are where one card lies and how many pairs are kept.\nA pass is one round."
  ko: "전변동 거리는 완전히 섞인 상태와의 거리입니다. ‘맨 위가 에이스’ 같은 어떤 일의 확률이 공정할 때와 가장 크게 다른 정도를 말합니다. 새 덱은 1에 가깝고, 금색 선인 0.25 이하이면 섞였다고 봅니다.\n이 곡선은 하한입니다. 실제 거리는 이와 같거나 더 큽니다. 카드 한 장의 위치와 남은 쌍의 수로 잰 두 값 중 큰 쪽을 그렸습니다.\n한 번 섞는 것이 한 라운드입니다."

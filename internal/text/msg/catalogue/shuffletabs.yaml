# The page's overhand and audit tabs.
audit.biased:
  en: "Biased"
  ko: "편향이 있습니다"
audit.candidate:
  en: "Candidate"
  ko: "후보"
audit.could-have-missed:
  en: "So few decks could have missed:"
  ko: "이 정도의 덱으로는 다음 결함을 놓칠 수 있습니다."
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
  en: "The order before the shuffle, unless ascending"
  ko: "섞기 전의 순서(오름차순이면 비워 둡니다)"
audit.tests:
  en: "%[2]v of %[1]v tests failed"
  one: "%[2]v of %[1]v test failed"
  ko: "검정 %v개 중 %v개에서 편향 발견"
audit.undecided:
  en: "The evidence does not separate these causes."
  ko: "지금의 증거로는 다음 원인들을 가려낼 수 없습니다."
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
  en: "With the same habits, fewer cannot bring the deck within 0.25 of mixed; this shuffle had %v. It is a lower bound, so the true number may be far higher."
  ko: "같은 습관으로 이보다 적게 섞으면 완전히 섞인 상태와의 거리가 0.25 안으로 들어오지 못합니다. 이번 셔플은 %v라운드였습니다. 하한이므로 실제로는 훨씬 많이 필요할 수도 있습니다."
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

# The report of mix.
title.riffle:
  en: Riffle shuffle of %v cards
  ko: "%v장을 리플로 섞으면"
title.faro-in:
  en: In-faro shuffle of %v cards
  ko: "%v장을 인 파로로 섞으면"
title.faro-out:
  en: Out-faro shuffle of %v cards
  ko: "%v장을 아웃 파로로 섞으면"
title.monge:
  en: Mongean shuffle of %v cards
  ko: "%v장을 몽주 셔플로 섞으면"
habits:
  en: Overhand shuffle of %[2]v cards, with the habits of %[1]v rounds
  one: Overhand shuffle of %[2]v cards, with the habits of %[1]v round
  ko: "%v라운드의 습관대로 %v장을 오버핸드로 섞으면"
packets:
  en: Overhand shuffle of %[2]v cards, in packets of %[1]v on average
  ko: 평균 %v장 묶음으로 %v장을 오버핸드로 섞으면
never:
  en: "This shuffle never mixes: the deck is back in its first order after %v repeats."
  one: "This shuffle never mixes: the deck is back in its first order after %v repeat."
  ko: 이 셔플로는 섞이지 않습니다. %v번 되풀이하면 처음 순서로 돌아옵니다.
exactly:
  en: It takes %v passes to come within %v of mixed.
  one: It takes %v pass to come within %v of mixed.
  ko: 완전히 섞인 상태와의 거리가 %[2]v 이하가 되려면 %[1]v번 섞어야 합니다.
lower-bound:
  en: "It takes at least %v passes to come within %v of mixed. This is a lower bound: the true number may be far higher."
  one: "It takes at least %v pass to come within %v of mixed. This is a lower bound: the true number may be far higher."
  ko: 완전히 섞인 상태와의 거리가 %[2]v 이하가 되려면 적어도 %[1]v번 섞어야 합니다. 이 값은 하한이므로 실제로는 훨씬 더 필요할 수 있습니다.
cut-short:
  en: "After %v passes, where the table stops, the deck is still not within %v of mixed. Ask for more passes to learn how many it takes."
  one: "After %v pass, where the table stops, the deck is still not within %v of mixed. Ask for more passes to learn how many it takes."
  ko: "표가 끝나는 %v번째까지도 완전히 섞인 상태와의 거리가 %v보다 큽니다. 몇 번이 필요한지 알아보려면 횟수를 늘려 주세요."

# A title, then headings that are as wide as their columns.
exact-table:
  en: "%v\n\npasses  total variation  separation"
  ko: "%v\n\n  횟수      전변동 거리   분리 거리"
bound-table:
  en: "%v (seed %v)\n\npasses  distance at least  one card  kept pairs"
  ko: "%v (시드 %v)\n\n  횟수        거리의 하한  카드 1장     남은 쌍"

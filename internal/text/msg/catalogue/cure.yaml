# What to do about each cause of bias. After "for." comes a key of cause.yaml.
for.naive-swap:
  en: Swap place i only with a place from i to the end, i included (Fisher-Yates), or call the standard library's shuffle.
  ko: i번째 자리는 i부터 끝까지의 자리하고만 맞바꾸거나(피셔–예이츠), 표준 라이브러리의 셔플을 쓰세요.
for.sattolo:
  en: "Let a card be swapped with itself: draw j from 0 to i inclusive, not to i-1."
  ko: 카드가 제자리에 남을 수도 있어야 합니다. j를 0부터 i-1까지가 아니라 i까지에서 뽑으세요.
for.random-comparator:
  en: Do not shuffle by sorting with a random comparator. Use Fisher-Yates, or the standard library's shuffle.
  ko: 무작위 비교 함수로 정렬해서 섞지 말고, 피셔–예이츠나 표준 라이브러리의 셔플을 쓰세요.
for.modulo-bias:
  en: Draw from the range with the generator's own function, or draw again whenever the byte falls in the incomplete last stretch.
  ko: 난수 생성기의 범위 함수를 쓰거나, 나누어떨어지지 않는 마지막 구간의 값이 나오면 다시 뽑으세요.
for.few-seeds:
  en: Seed one generator once, from the operating system's randomness. Never seed it for each deck from a clock or a counter.
  ko: 생성기 하나에 운영체제의 난수로 시드를 한 번만 주세요. 덱마다 시계나 카운터로 시드를 주면 안 됩니다.
for.card-held-in-place:
  en: Let every card take part. Check that the loop and the random range both reach the first and last cards, that the deck itself is shuffled and not a part or a copy, and that no card is put in its place afterwards. By hand, cut between passes.
  ko: 모든 카드가 섞이게 하세요. 반복문과 난수의 범위가 모두 첫 카드와 마지막 카드까지 닿는지, 일부나 복사본이 아니라 덱 자체를 섞는지, 섞은 뒤에 카드를 정해진 자리에 놓지는 않는지 확인하세요. 손으로 섞는다면 사이사이에 컷을 하세요.
for.weak-reshuffle-of-the-last-deck:
  en: Shuffle the whole deck each time, with Fisher-Yates or the standard library's shuffle.
  ko: 매번 덱 전체를 피셔–예이츠나 표준 라이브러리의 셔플로 섞으세요.
riffle-more:
  en: "Riffle more: %v cards take %v riffles to come within about 1%% of uniform."
  ko: 리플을 더 하세요. %v장을 균등 분포와 약 1%% 이내로 섞으려면 %v번이 필요합니다.
riffle-instead:
  en: Overhand shuffling mixes very slowly. Riffle instead, about %v times.
  ko: 오버핸드 셔플은 매우 느리게 섞입니다. 대신 리플을 %v번쯤 하세요.

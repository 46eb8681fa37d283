# Why an audit suspects a cause.
naive:
  en: The decks match a simulated shuffler that swaps each place with any place of the whole deck.
  ko: 각 자리를 덱 전체의 아무 자리와 맞바꾸는 셔플을 흉내 낸 결과와 일치합니다.
sattolo:
  en: The decks match a simulated shuffler that never lets a card be swapped with itself, so that each deck is one long cycle.
  ko: 카드가 제자리에 남는 경우가 없어 덱 전체가 하나의 순환이 되는 셔플을 흉내 낸 결과와 일치합니다.
modulo:
  en: The decks match a simulated shuffler that picks each card by one random byte modulo the number of cards left.
  ko: 난수 한 바이트를 남은 장수로 나눈 나머지로 카드를 고르는 셔플을 흉내 낸 결과와 일치합니다.
timsort:
  en: The decks match a simulated shuffler that sorts with a comparator that answers at random, as in Chrome, Node or Python.
  ko: 무작위로 답하는 비교 함수로 크롬, 노드, 파이썬처럼 정렬하는 셔플을 흉내 낸 결과와 일치합니다.
java-sort:
  en: The decks match a simulated shuffler that sorts with a comparator that answers at random, as in Java.
  ko: 무작위로 답하는 비교 함수로 자바처럼 정렬하는 셔플을 흉내 낸 결과와 일치합니다.
merge-sort:
  en: The decks match a simulated shuffler that sorts with a comparator that answers at random, in a merge sort.
  ko: 무작위로 답하는 비교 함수로 병합 정렬을 하는 셔플을 흉내 낸 결과와 일치합니다.
insertion-sort:
  en: The decks match a simulated shuffler that sorts with a comparator that answers at random, in an insertion sort.
  ko: 무작위로 답하는 비교 함수로 삽입 정렬을 하는 셔플을 흉내 낸 결과와 일치합니다.
go-sort:
  en: The decks match a simulated shuffler that sorts with a comparator that answers at random, as in Go.
  ko: 무작위로 답하는 비교 함수로 Go처럼 정렬하는 셔플을 흉내 낸 결과와 일치합니다.
riffles:
  en: The decks match a simulated shuffler that riffles the deck %v times.
  ko: 리플을 %v번만 하는 셔플을 흉내 낸 결과와 일치합니다.
riffle:
  en: The decks match a simulated shuffler that riffles the deck once.
  ko: 리플을 한 번만 하는 셔플을 흉내 낸 결과와 일치합니다.
means:
  en: They average %v %v; it gives %v, and a fair shuffle %v.
  ko: "%[2]v의 평균이 %[1]v인데, 그 셔플에서는 %[3]v, 공정한 셔플에서는 %[4]v입니다."

# Signs that need no simulation.
unshuffled:
  en: "No card ever moves: the deck is not shuffled at all."
  ko: 어떤 카드도 움직이지 않습니다. 덱을 전혀 섞지 않은 것입니다.
one-seed:
  en: The cards move in the very same way each time, as if from one seed.
  ko: 시드가 하나뿐인 것처럼 카드가 매번 똑같이 움직입니다.
riffled:
  en: "The decks average %v rising sequences where a fair shuffle gives %v: the start order still runs through them, interleaved."
  ko: 상승 수열이 평균 %v개입니다(공정한 셔플은 %v개). 처음 순서가 서로 엇갈린 채 남아 있습니다.
clumped:
  en: "On average %v cards still lie on the card they began on, where a fair shuffle leaves %v: the cards move in packets."
  ko: 남은 쌍이 평균 %v개입니다(공정한 셔플은 %v개). 카드가 묶음째 움직입니다.
held:
  en: Card %v is at place %v in %v of %v decks, where a fair shuffle gives %v.
  ko: 덱 %[4]v개 중 %[3]v개에서 %[2]v번째 카드가 %[1]v입니다. 공정한 셔플이라면 %[5]v개쯤입니다.
held-places:
  en: In all, %v places never change.
  ko: 모두 %v자리가 한 번도 바뀌지 않습니다.
repeats:
  en: Of %v decks, %v came up before, as if they were drawn from a stock of about %v.
  ko: 덱 %v개 중 %v개가 앞서 나온 것과 같습니다. 약 %v가지 안에서만 뽑은 것과 같은 결과입니다.
reshuffled:
  en: Each deck is a shuffle of the one before.
  ko: 각 덱은 직전 덱을 다시 섞은 것입니다.
dependent:
  en: Each deck depends on the one before. The clearest sign is in %v (%v).
  ko: 각 덱이 직전 덱에 영향을 받습니다. 가장 뚜렷한 징후는 ‘%v’ 검정에 있습니다(%v).
unknown:
  en: No known fault fits. The clearest sign is in %v (%v).
  ko: 알려진 결함 중에는 맞는 것이 없습니다. 가장 뚜렷한 징후는 ‘%v’ 검정에 있습니다(%v).
none-fits:
  en: "No known fault explains that."
  ko: "알려진 결함으로는 이를 설명할 수 없습니다."
undecided:
  en: "Two causes fit about equally well: %v, and %v. More decks may tell them apart."
  ko: "두 원인이 비슷하게 들어맞습니다: %v, %v. 덱이 더 많으면 가려낼 수도 있습니다."
strides:
  en: "From one deck to the next, the card at place %v moves on by %v in the start order, in %v of its %v changes, where chance gives %v. A simple generator does that when its seeds count up."
  ko: "덱이 바뀔 때마다 %[1]v번째 카드가 처음 순서에서 %[2]v칸씩 나아갑니다. 카드가 바뀐 %[4]v번 중 %[3]v번이 그렇고, 우연이라면 %[5]v번쯤입니다. 단순한 생성기에 차례로 커지는 시드를 주면 이렇게 됩니다."
reversed:
  en: "This fits with each deck read from its last card, as when cards are dealt by pop()."
  ko: "각 덱을 마지막 카드부터 읽었을 때(맨 뒤에서 한 장씩 꺼내 돌린 경우) 들어맞습니다."
other-start:
  en: "This fits the start order %v, not the one assumed."
  ko: "가정한 순서가 아니라 다음 처음 순서에서 들어맞습니다: %v."
other-start-reversed:
  en: "This fits the start order %v, with each deck read from its last card, as when cards are dealt by pop()."
  ko: "각 덱을 마지막 카드부터 읽었을 때(맨 뒤에서 한 장씩 꺼내 돌린 경우) 다음 처음 순서에서 들어맞습니다: %v."

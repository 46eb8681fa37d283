# Why a game ends as it does.
not-shown:
  en: "… %v not shown"
  ko: "… %v 생략"

# overhand
dash-legend:
  en: "The cards began as 0 to %v from the top. A dash marks a kept pair."
  ko: "처음에 카드는 위에서부터 0~%v번이었습니다. 줄표는 남은 쌍을 뜻합니다."
band-legend:
  en: "The top of the deck is on the left. Cards on one gold band are kept pairs."
  ko: "왼쪽이 덱의 맨 위입니다. 금색 띠 하나에 놓인 카드들이 남은 쌍입니다."
round:
  en: "Round %[2]v: take %[3]v, drop %[4]v; %[1]v pairs kept"
  one: "Round %[2]v: take %[3]v, drop %[4]v; %[1]v pair kept"
  ko: "%[2]v라운드: %[3]v장 집기, 떨어뜨리기 %[4]v; 남은 쌍 %[1]v개"
last-round:
  en: "Round %[2]v, the last: %[1]v pairs kept"
  one: "Round %[2]v, the last: %[1]v pair kept"
  ko: "마지막 %[2]v라운드: 남은 쌍 %[1]v개"
more-cards:
  en: "… %v more"
  ko: "… 외 %v장"
pairs-kept:
  en: "%[3]v: %[2]v of %[1]v pairs kept"
  one: "%[3]v: %[2]v of %[1]v pair kept"
  ko: "%[3]v: %[1]v쌍 가운데 %[2]v쌍이 남았습니다"
weak-from:
  en: "A shuffle is weak from %v kept pairs."
  one: "A shuffle is weak from %v kept pair."
  ko: "%v쌍 이상 남으면 weak입니다."
unchanged:
  en: "Every card is back where it began."
  ko: "모든 카드가 처음 자리로 돌아왔습니다."
chance:
  en: "A uniform shuffle keeps at least as many with chance %v."
  ko: "완전히 무작위로 섞었을 때 이만큼 이상 남을 확률은 %v입니다."
unmixed:
  en: "So the game says fair, but the deck is not well mixed: a uniform shuffle keeps about one pair."
  ko: "판정은 fair지만 이 덱은 잘 섞이지 않았습니다. 무작위로 섞으면 보통 한 쌍쯤 남습니다."

# cardgame
number:
  en: "number"
  ko: "수"
count:
  en: "count"
  ko: "장수"
odd:
  en: "odd"
  ko: "홀수"
even:
  en: "even"
  ko: "짝수"
pick:
  en: "pick"
  ko: "고를 카드"
smaller-piles:
  en: "… %v smaller numbers, %v with an odd count"
  one: "… %v smaller number, %v with an odd count"
  ko: "… 더 작은 수 %v가지, 그중 홀수 장인 것 %v가지"
larger-piles:
  en: "… %v larger numbers, %v with an odd count"
  one: "… %v larger number, %v with an odd count"
  ko: "… 더 큰 수 %v가지, 그중 홀수 장인 것 %v가지"
wins-all-even:
  en: "%v wins: every count is even"
  ko: "%v 승리: 모든 수가 짝수 장입니다"
wins-by-picking:
  en: "%v wins by picking %v"
  ko: "%v 승리: %v 카드를 고르면 됩니다"
every-pick-loses:
  en: "Every move loses for %[1]v. A pick makes that number's count odd, so %[2]v can pick the same number, and every count is even again. %[2]v therefore always has a move."
  ko: "%[1]v 쪽은 무엇을 골라도 집니다. 고른 수는 홀수 장이 되므로 %[2]v 쪽이 같은 수를 고를 수 있고, 그러면 다시 모든 수가 짝수 장입니다. 그래서 %[2]v 쪽에는 언제나 둘 수가 있습니다."
pick-clears:
  en: "%v is the largest number with an odd count. Picking it clears the table, so %v cannot move."
  ko: "홀수 장인 수 가운데 가장 큰 것은 %v입니다. 이 카드를 고르면 남는 카드가 없어 %v 쪽은 둘 수 없습니다."
pick-evens:
  en: "%v is the largest number with an odd count. Picking it leaves every count even, and from then on %v answers each pick with the same number."
  ko: "홀수 장인 수 가운데 가장 큰 것은 %v입니다. 이 카드를 고르면 모든 수가 짝수 장씩 남고, 그 뒤로 %v 쪽은 상대가 고른 수를 따라 고르면 됩니다."
other-picks-lose:
  en: "Any other pick leaves an odd count, and loses."
  ko: "다른 카드를 고르면 홀수 장인 수가 남아서 집니다."

# tournament
tournament:
  en: "Rock, paper, scissors: %v"
  ko: "가위바위보: %v"
case:
  en: "Case %v: player %v of %v wins, with %v."
  ko: "케이스 %[1]v: %[3]v명 중 %[2]v번 참가자(%[4]v)가 우승합니다."
card.scissors:
  en: "scissors"
  ko: "가위"
card.rock:
  en: "rock"
  ko: "바위"
card.paper:
  en: "paper"
  ko: "보"
beats.scissors:
  en: "scissors beat paper"
  ko: "가위가 보를 이김"
beats.rock:
  en: "rock beats scissors"
  ko: "바위가 가위를 이김"
beats.paper:
  en: "paper beats rock"
  ko: "보가 바위를 이김"
tie:
  en: "a tie, lower number"
  ko: "비겨서 작은 번호가 이김"
winner-of:
  en: "of %v..%v"
  ko: "%v..%v의 승자"
earlier-matches:
  en: "… %v earlier matches not shown"
  ko: "… 앞선 %v경기 생략"
more-cases:
  en: "… %v more cases not shown"
  one: "… %v more case not shown"
  ko: "… 나머지 케이스 %v개 생략"

# plates
start:
  en: "Start: %v"
  ko: "처음: %v"
now:
  en: "Now:   %v"
  ko: "지금: %v"
mistake:
  en: "<- mistake"
  ko: "<- 실수"
buttons-left:
  en: "%[2]v; %[1]v buttons left."
  one: "%[2]v; %[1]v button left."
  ko: "%[2]v; 남은 버튼 %[1]v개."
has-won:
  en: "%v has won: %v"
  ko: "%v 승리: %v"
wins-with-best-play:
  en: "%v wins with best play"
  ko: "서로 최선을 다하면 %v 쪽이 이깁니다"
never-equal:
  en: "Red and blue differ by %v, and a move changes that by 0 or 4, so they can never be equal."
  ko: "빨강과 파랑의 차이는 %v개인데 한 수마다 0 또는 4씩 바뀌므로, 둘은 같아질 수 없습니다."
second-wins:
  en: "From a start where red and blue can be made equal, the second player wins."
  ko: "빨강과 파랑을 같게 만들 수 있는 배치에서 시작하면 후공이 이깁니다."
best-flip:
  en: "%v is to move, and wins with %v of the %v legal moves. Best move: %v (press button %v and flip its plates)."
  ko: "%[1]v 차례이고, 둘 수 있는 %[3]v가지 중 %[2]v가지가 이기는 수입니다. 최선의 수: %[4]v (%[5]v번 버튼, 뒤집기)."
best-leave:
  en: "%v is to move, and wins with %v of the %v legal moves. Best move: %v (press button %v and leave the plates)."
  ko: "%[1]v 차례이고, 둘 수 있는 %[3]v가지 중 %[2]v가지가 이기는 수입니다. 최선의 수: %[4]v (%[5]v번 버튼, 그대로 두기)."
all-moves-lose:
  en: "%v is to move, and all %v legal moves lose."
  ko: "%v 차례이고, 둘 수 있는 %v가지가 모두 지는 수입니다."
flawless:
  en: "No move threw a win away."
  ko: "승리를 놓친 수가 없습니다."
more-mistakes:
  en: "… %v more mistakes not shown"
  one: "… %v more mistake not shown"
  ko: "… 나머지 실수 %v개 생략"
button-legend:
  en: "Squares are buttons: dashed when pressed, filled for the best move."
  ko: "네모는 버튼입니다. 점선은 이미 누른 것, 칠한 것은 최선의 수입니다."
too-many-plates:
  en: "%v plates, too many to draw; %v buttons pressed."
  ko: "접시가 %v개라 다 그릴 수 없습니다. 누른 버튼은 %v개입니다."

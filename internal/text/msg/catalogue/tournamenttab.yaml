# The page's tournament tab.
add-player:
  en: "Add a player"
  ko: "참가자 추가"
case-of:
  en: "Case %v of %v"
  ko: "케이스 %v/%v"
champion:
  en: "Winner"
  ko: "우승"
change:
  en: "Player %v holds %v. Change the card"
  ko: "%v번 참가자, %v. 카드 바꾸기"
click-to-change:
  en: "Click a player on the left to change their card."
  ko: "왼쪽의 참가자를 누르면 카드가 바뀝니다."
final:
  en: "Final"
  ko: "결승"
last-rounds-only:
  en: "With %v players, only the last four rounds are shown."
  ko: "참가자가 %v명이라 16강부터만 보여 줍니다."
match:
  en: "Match %v of %v"
  ko: "%v/%v 경기"
matches:
  en: "Match by match"
  ko: "경기 기록"
next-case:
  en: "Next case"
  ko: "다음 케이스"
output:
  en: "The contest's output"
  ko: "정답 출력"
players:
  en: "%v players"
  one: "%v player"
  ko: "%v명"
previous-case:
  en: "Previous case"
  ko: "이전 케이스"
random:
  en: "Random"
  ko: "무작위"
ready:
  en: "The players take their seats"
  ko: "경기 시작 전"
remove-player:
  en: "Remove the last player"
  ko: "마지막 참가자 빼기"
tie:
  en: "Player %v beats %v: both hold %v, so the lower number wins"
  ko: "%[1]v번과 %[2]v번 모두 %[3]v를 내서 번호가 작은 %[1]v번이 이깁니다"
winner:
  en: "Player %v, with %v"
  ko: "%v번 · %v"
beats.paper:
  en: "Player %v beats %v: paper covers rock"
  ko: "%v번의 보가 %v번의 바위를 이깁니다"
beats.rock:
  en: "Player %v beats %v: rock breaks scissors"
  ko: "%v번의 바위가 %v번의 가위를 이깁니다"
beats.scissors:
  en: "Player %v beats %v: scissors cut paper"
  ko: "%v번의 가위가 %v번의 보를 이깁니다"
card.paper:
  en: "paper"
  ko: "보"
card.rock:
  en: "rock"
  ko: "바위"
card.scissors:
  en: "scissors"
  ko: "가위"
fit:
  en: "Fit to the screen"
  ko: "화면에 맞추기"
follow:
  en: "Follow player"
  ko: "따라갈 참가자"
matches-of:
  en: "The matches of player %v"
  ko: "%v번의 경기"
no-such-player:
  en: "The players are numbered from 1 to %v."
  ko: "참가자 번호는 1부터 %v까지입니다."
went-out:
  en: "Player %[2]v goes out to player %[3]v, after %[1]v wins."
  one: "Player %[2]v goes out to player %[3]v, after %[1]v win."
  ko: "%[2]v번은 %[1]v승을 거두고 %[3]v번에게 집니다."
went-through:
  en: "Player %v wins the tournament."
  ko: "%v번이 우승합니다."

# The page's games against the perfect player.
flawless:
  en: "No move threw a win away."
  ko: "승리를 놓친 수가 없습니다."
hint:
  en: "Hint"
  ko: "힌트"
lost-from-start:
  en: "You made no mistake: this side was lost from the start. Try swapping sides."
  ko: "실수는 없었습니다. 처음부터 질 수밖에 없는 쪽이었으니 편을 바꿔 보세요."
mistake:
  en: "mistake"
  ko: "실수"
moves:
  en: "Moves"
  ko: "기보"
opponent:
  en: "Perfect player"
  ko: "완벽한 상대"
random:
  en: "Random"
  ko: "무작위"
replying:
  en: "The perfect player replies…"
  ko: "상대가 두는 중…"
restart:
  en: "Restart"
  ko: "처음부터"
review:
  en: "Review"
  ko: "복기"
swap:
  en: "Swap sides"
  ko: "편 바꾸기"
threw-away:
  en: "Move %[1]v, “%[3]v”, threw away the win for %[2]v. “%[4]v” would have kept it."
  ko: "%[1]v번째 수 ‘%[3]v’에서 %[2]v 쪽이 승리를 놓쳤습니다. 이기는 수는 ‘%[4]v’입니다."
undo:
  en: "Undo"
  ko: "무르기"
winning:
  en: "winning"
  ko: "필승"
won:
  en: "won"
  ko: "승리"
you:
  en: "You"
  ko: "나"
you-lose:
  en: "You lose."
  ko: "졌습니다."
you-win:
  en: "You win."
  ko: "이겼습니다."
your-move:
  en: "Your move."
  ko: "내 차례입니다."
cardgame.empty:
  en: "The table is empty."
  ko: "남은 카드가 없습니다."
cardgame.hint:
  en: "Pick %v, the largest number with an odd count. That leaves every count even."
  ko: "홀수 장인 수 가운데 가장 큰 %v 카드를 고르세요. 그러면 모든 수가 짝수 장씩 남습니다."
cardgame.move:
  en: "pick %v"
  ko: "%v 고르기"
cardgame.no-hint:
  en: "Every count is even, so every pick loses: the other side answers with the same number."
  ko: "모든 수가 짝수 장이라 무엇을 골라도 집니다. 상대가 같은 수를 따라 고르면 되기 때문입니다."
cardgame.pile:
  en: "Pick %[2]v; %[1]v cards with this number"
  one: "Pick %[2]v; %[1]v card with this number"
  ko: "%[2]v 고르기, 같은 수 %[1]v장"
plates.blue:
  en: "blue"
  ko: "파랑"
plates.blue-plate:
  en: "Plate %v, blue"
  ko: "%v번 접시, 파랑"
plates.button:
  en: "Button %[1]v, between plates %[1]v and %[2]v"
  ko: "%[1]v번 버튼, %[1]v번과 %[2]v번 접시 사이"
plates.choice.flip:
  en: "Flip"
  ko: "뒤집기"
plates.choice.leave:
  en: "Don’t flip"
  ko: "그대로 두기"
plates.choose-button:
  en: "Choose a numbered button."
  ko: "번호가 적힌 버튼을 고르세요."
plates.chosen:
  en: "Button %v"
  ko: "%v번 버튼"
plates.flip-move:
  en: "button %v, with a flip"
  ko: "%v번 버튼, 뒤집기"
plates.hint:
  en: "A winning move: %v."
  ko: "이기는 수는 ‘%v’입니다."
plates.leave-move:
  en: "button %v, with no flip"
  ko: "%v번 버튼, 그대로 두기"
plates.no-hint:
  en: "Every move loses against best play. Undo, or swap sides."
  ko: "상대가 최선을 다하면 어떤 수를 두어도 집니다. 수를 무르거나 편을 바꿔 보세요."
plates.pressed-button:
  en: "Button %[1]v, between plates %[1]v and %[2]v, pressed"
  ko: "%[1]v번 버튼, %[1]v번과 %[2]v번 접시 사이, 이미 누름"
plates.red:
  en: "red"
  ko: "빨강"
plates.red-plate:
  en: "Plate %v, red"
  ko: "%v번 접시, 빨강"
size.cardgame:
  en: "%v cards"
  one: "%v card"
  ko: "%v장"
size.plates:
  en: "%v plates"
  one: "%v plate"
  ko: "%v개"
before-fault:
  en: "Open the position before it"
  ko: "그 수를 두기 전으로 열기"
replaced:
  en: "This is a new game. Undo brings back the last one."
  ko: "새 게임입니다. 무르기를 누르면 앞의 게임으로 돌아갑니다."
cardgame.made:
  en: "%v picked %v."
  ko: "%v 쪽이 %v 카드를 골랐습니다."
plates.flipped:
  en: "%v pressed button %v and flipped its plates."
  ko: "%v 쪽이 %v번 버튼을 누르고 접시를 뒤집었습니다."
plates.left:
  en: "%v pressed button %v and left its plates."
  ko: "%v 쪽이 %v번 버튼을 누르고 접시를 그대로 두었습니다."
plates.circle:
  en: "The first plate again: the rows make one circle."
  ko: "다시 첫 접시입니다. 모든 줄이 이어져 하나의 원을 이룹니다."

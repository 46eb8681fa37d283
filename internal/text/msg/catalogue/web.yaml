# Why the server gives no answer.
no-such-game:
  en: "no such game"
  ko: "없는 게임입니다"
malformed:
  en: "malformed request: %v"
  ko: "요청의 형식이 잘못되었습니다: %v"
too-large:
  en: "the input is past the page's limit of %v KB"
  ko: "이 페이지는 %vKB까지만 받습니다. 더 큰 입력은 명령줄에서 실행해 주세요"
out-of-time:
  en: "no answer within the page's limit of %vs"
  ko: "%v초 안에 계산을 마치지 못했습니다"
cards-out-of-range:
  en: "found %v, expected cards (%v to %v)"
  ko: "카드 수(%[2]v~%[3]v) 자리에 올 수 없는 값입니다: %[1]v"

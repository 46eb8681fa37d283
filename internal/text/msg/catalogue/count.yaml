# A number with its noun.
answer:
  en: "%v answers"
  one: "%v answer"
  ko: "정답 %v개"
argument:
  en: "%v arguments"
  one: "%v argument"
  ko: "인자 %v개"
button:
  en: "%v buttons"
  one: "%v button"
  ko: "버튼 %v개"
byte:
  en: "%v bytes"
  one: "%v byte"
  ko: "%v바이트"
card:
  en: "%v cards"
  one: "%v card"
  ko: "카드 %v장"
case:
  en: "%v cases"
  one: "%v case"
  ko: "케이스 %v개"
deck:
  en: "%v decks"
  one: "%v deck"
  ko: "덱 %v개"
generator:
  en: "%v generators"
  one: "%v generator"
  ko: "생성기 %v개"
input:
  en: "%v inputs"
  one: "%v input"
  ko: "입력 %v개"
line:
  en: "%v lines"
  one: "%v line"
  ko: "%v줄"
move:
  en: "%v moves"
  one: "%v move"
  ko: "%v수"
packet:
  en: "%v packets"
  one: "%v packet"
  ko: "묶음 %v개"
pair:
  en: "%v pairs"
  one: "%v pair"
  ko: "%v쌍"
problem:
  en: "%v problems"
  one: "%v problem"
  ko: "문제 %v개"
round:
  en: "%v rounds"
  one: "%v round"
  ko: "%v라운드"
submission:
  en: "%v submissions"
  one: "%v submission"
  ko: "제출 %v개"
subtask:
  en: "%v subtasks"
  one: "%v subtask"
  ko: "서브태스크 %v개"
test:
  en: "%v tests"
  one: "%v test"
  ko: "테스트 %v개"
token:
  en: "%v tokens"
  one: "%v token"
  ko: "토큰 %v개"

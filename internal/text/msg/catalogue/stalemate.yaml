# Both sides of a conversation wait.
interactor-unflushed:
  en: "the interactor %v must flush after each line: both sides waited, and it sent %v only once its input was closed. So nothing can be said of the judged program"
  ko: "인터랙터 %v에서 줄마다 flush해야 합니다. 양쪽 모두 기다리다가, 입력을 닫은 뒤에야 인터랙터의 출력이 나왔습니다: %v. 그래서 채점할 프로그램은 판정할 수 없습니다"
or-interactor:
  en: "%v. If it does neither, check that the interactor %v flushes"
  ko: "%v. 둘 다 아니라면 인터랙터 %v에서 flush하는지 확인해 주세요"

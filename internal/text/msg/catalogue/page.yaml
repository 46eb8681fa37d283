# The web page, around its tabs. Its formats may hold only %v, %[2]v and %%.
examples:
  en: "Examples"
  ko: "예제"
language:
  en: "English"
  ko: "한국어"
place:
  en: "Line %v, column %v"
  ko: "%v번째 줄, %v번째 글자"
tabs:
  en: "Games and tools"
  ko: "게임과 도구"
too-long-to-share:
  en: "This input is too long for a link, so the address does not carry it."
  ko: "입력이 너무 길어 주소에는 담지 못했습니다."
unreachable:
  en: "The server did not answer. Is simpan serve still running?"
  ko: "서버가 응답하지 않습니다. simpan serve가 실행 중인지 확인해 주세요."
working:
  en: "Working it out…"
  ko: "계산하는 중…"
step.next:
  en: "Next step"
  ko: "다음 단계"
step.pause:
  en: "Pause"
  ko: "멈춤"
step.previous:
  en: "Previous step"
  ko: "이전 단계"
step.slider:
  en: "Step"
  ko: "단계"
step.watch:
  en: "Watch"
  ko: "재생"
example:
  en: "This is a built-in example."
  ko: "내장된 예제입니다."
edited:
  en: "You have changed the input since this was shown. Press “%v” to use it."
  ko: "이 결과가 나온 뒤에 입력을 바꿨습니다. 반영하려면 ‘%v’ 버튼을 누르세요."
omitted:
  en: "This link holds no input: it was too long for an address. Paste it here, or ask whoever sent the link for it."
  ko: "이 링크에는 입력이 들어 있지 않습니다. 너무 길어 주소에 담지 못했습니다. 여기에 붙여 넣거나, 링크를 보낸 사람에게 입력을 받아 주세요."

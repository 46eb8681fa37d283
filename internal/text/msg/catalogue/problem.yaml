# A problem's cases and files.
sample:
  en: "sample %v"
  ko: "예제 %v"
smallest:
  en: "one of the smallest inputs"
  ko: "가장 작은 입력 중 하나"
empty-input:
  en: "the empty input"
  ko: "빈 입력"
sized:
  en: "%v, size %v"
  ko: "%v, 크기 %v"
not-ordinary:
  en: "it is not an ordinary file"
  ko: "일반 파일이 아닙니다"
file-too-large:
  en: "it is past the limit of %v for one file"
  ko: "파일 하나의 상한인 %v를 넘습니다"

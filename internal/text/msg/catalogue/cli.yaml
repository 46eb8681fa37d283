# The command line's own words.
waiting:
  en: "Waiting for %v.\nType or paste it; %v ends the input."
  ko: "입력을 기다립니다: %v.\n직접 치거나 붙여 넣은 뒤 %v로 끝내세요."
out-of-range:
  en: "--%v %v is outside the limits of %v to %v"
  ko: "--%v %v: %v~%v 범위를 벗어납니다"
flag.encoding:
  en: "read files that have no byte-order mark in the encoding `NAME`, such as cp949 (default: UTF-8)"
  ko: "바이트 순서 표시가 없는 파일을 cp949 같은 인코딩 `NAME`으로 읽습니다 (기본값: UTF-8)"
flag.json:
  en: print one JSON object in place of the text
  ko: 글 대신 JSON 객체 하나를 출력합니다
flag.svg:
  en: "also draw %v in the file `OUT`"
  ko: "%v 그림도 파일 `OUT`에 그립니다"
flag.seed:
  en: "repeat an earlier run with its seed `N` (default: a new one)"
  ko: "시드 `N`으로 이전 실행을 되풀이합니다 (기본값: 새 시드)"

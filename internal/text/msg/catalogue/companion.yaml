# A problem saved by Competitive Companion or cph.
layout:
  en: "Competitive Companion problem"
  ko: "Competitive Companion 문제"
cph:
  en: "cph problem"
  ko: "cph 문제"
expected:
  en: "some under \"tests\""
  ko: "\"tests\" 아래의 테스트"
too-large:
  en: "%v: it is past the limit of %v for a saved problem"
  ko: "%v: 저장한 문제의 상한인 %v를 넘습니다"
not-json:
  en: "this is not whole JSON: %v"
  ko: "온전한 JSON이 아닙니다: %v"
foreign:
  en: "%v: expected one problem as Competitive Companion or cph saves it, with \"tests\" and \"timeLimit\""
  ko: "%v: Competitive Companion이나 cph가 저장한 문제 하나여야 합니다. \"tests\"와 \"timeLimit\" 항목이 없습니다"
wrong-kind:
  en: "%v has the wrong kind of value"
  ko: "%v 항목의 값 종류가 맞지 않습니다"
bad-file:
  en: "fileName is %v, expected a plain name such as input.txt"
  ko: "fileName 값이 %v입니다. input.txt처럼 폴더가 없는 이름이어야 합니다"
interactive:
  en: "%v: the problem is interactive, so its samples cannot be run; give --interactor, and its inputs with --input or --gen"
  ko: "%v: 인터랙티브 문제여서 예제를 실행할 수 없습니다. --interactor를 지정하고, 그 입력은 --input이나 --gen으로 주세요"
no-checker:
  en: "%v: its checker %v is not there; put it beside the program, or give --checker"
  ko: "%v: 체커 %v 파일이 없습니다. 프로그램 옆에 두거나 --checker를 지정해 주세요"

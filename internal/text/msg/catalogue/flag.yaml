# The flags of judge, stress, gen, validate, export and serve. A word in backquotes names the value.
time-limit:
  en: "processor time for a case, exactly, such as 1.5s (default: the problem's, plus the language's allowance)"
  ko: "케이스 하나의 CPU 시간 제한. 1.5s처럼 적은 그대로 적용합니다 (기본값: 문제의 제한에 언어별 추가 시간을 더한 값)"
memory-limit:
  en: "memory for a case, exactly, such as 256MB (default: the problem's, plus the language's allowance)"
  ko: "케이스 하나의 메모리 제한. 256MB처럼 적은 그대로 적용합니다 (기본값: 문제의 제한에 언어별 추가 메모리를 더한 값)"
cases:
  en: "run exactly `N` cases, unless one fails"
  ko: "틀리지 않는 한 케이스를 정확히 `N`개 실행합니다"
jobs:
  en: "run `N` cases at once (default: one for each processor)"
  ko: "케이스를 한 번에 `N`개씩 실행합니다 (기본값: 프로세서 수)"
deadline:
  en: "stop drawing random cases after this long, and stop shrinking after as long again"
  ko: "이 시간이 지나면 무작위 케이스를 그만 만들고, 다시 그만큼 지나면 반례 줄이기를 멈춥니다"
save:
  en: "keep a failing case in `DIR`, and run the cases kept there first"
  ko: "반례를 `DIR`에 저장하고, 거기 저장된 케이스를 먼저 실행합니다"
input-file:
  en: "also give the program its input as a file of this `NAME`"
  ko: "입력을 `NAME`이라는 파일로도 프로그램에 줍니다"
checker:
  en: "rule on outputs with a testlib `PROGRAM`, called with input, output and answer"
  ko: "testlib 체커 `PROGRAM`으로 출력을 판정합니다. 인자는 input, output, answer입니다"
testlib:
  en: "the `PATH` of testlib.h, or of its folder"
  ko: "testlib.h 또는 그 폴더의 경로 `PATH`"
tolerance:
  en: "accept numbers within this absolute or relative `ERROR`, such as 1e-6"
  ko: "절대 또는 상대 오차가 `ERROR`(예: 1e-6) 이내인 수를 정답으로 봅니다"
json:
  en: "print one JSON object"
  ko: "JSON 객체 하나를 출력합니다"
interactor:
  en: "let a testlib `PROGRAM` talk to the judged one, called with input, tout and answer"
  ko: "testlib 인터랙터 `PROGRAM`이 채점할 프로그램과 대화합니다. 인자는 input, tout, answer입니다"
junit:
  en: "also write a JUnit report to `FILE`"
  ko: "JUnit 보고서도 `FILE`에 씁니다"
against:
  en: "the reference `PROGRAM`, whose output is taken as right"
  ko: "정답 코드 `PROGRAM`. 그 출력을 정답으로 봅니다"
validator:
  en: "use only inputs on which this `PROGRAM` exits 0"
  ko: "검증기 `PROGRAM`이 0으로 끝나는 입력만 씁니다"
gen:
  en: "take inputs from a `PROGRAM` that is given a seed, in place of a shape"
  ko: "입력 형식 대신, 시드를 받는 생성기 `PROGRAM`으로 입력을 만듭니다"
from:
  en: "shrink the failing input in `FILE`"
  ko: "`FILE`에 든 반례를 작게 줄입니다"
input:
  en: "the `SHAPE` of a legal input, such as 'n: 1..100; a[n]: 1..n'"
  ko: "올바른 입력의 형식 `SHAPE`. 예: 'n: 1..100; a[n]: 1..n'"
shape-file:
  en: "read the shape from `FILE`"
  ko: "입력 형식을 `FILE`에서 읽습니다"
size:
  en: "aim at lists of about `N` items, as far as the limits allow (default: random)"
  ko: "제한이 허락하는 한 목록의 길이를 `N` 정도로 맞춥니다 (기본값: 무작위)"
exact:
  en: "also require single spaces, LF after every line, and nothing else"
  ko: "공백은 한 칸, 줄 끝은 모두 LF이고 그 밖에는 아무것도 없는지도 검사합니다"
zip:
  en: "write DIR.zip in place of the folder"
  ko: "폴더 대신 DIR.zip을 만듭니다"
pass-fail:
  en: "leave out subtasks and scores, for a system that has none"
  ko: "서브태스크와 점수가 없는 시스템을 위해 그것들을 뺍니다"
addr:
  en: "listen on `HOST:PORT`"
  ko: "`HOST:PORT`에서 접속을 기다립니다"

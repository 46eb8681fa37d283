# The flags. A word in backquotes names the value.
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
explain.picture:
  en: "the explanation"
  ko: "설명"
play.side:
  en: "play as `SIDE`: a player's name, first or second (default: the side that can win)"
  ko: "`SIDE` 편으로 둡니다: 플레이어 이름, first, second (기본값: 이길 수 있는 편)"
play.position:
  en: "start from the input `TEXT`, in place of a FILE"
  ko: "FILE 대신 입력 `TEXT`에서 시작합니다"
play.size:
  en: "deal `N` cards or plates for a random start (default: a short game)"
  ko: "무작위로 시작할 때 카드나 접시를 `N`개 놓습니다 (기본값: 짧은 게임)"
audit.alpha:
  en: the `CHANCE` that a fair shuffler is called biased
  ko: 공정한 셔플을 편향이 있다고 잘못 판정할 확률 `CHANCE`
audit.skip-bad:
  en: leave damaged decks out and count them
  ko: 손상된 덱은 건너뛰고 그 수를 셉니다
audit.seed:
  en: the seed `N` of the audit's own random choices
  ko: 검사 자체가 쓰는 난수의 시드 `N`
audit.start:
  en: "read the order before the shuffle from `FILE` (default: try the usual ones)"
  ko: "섞기 전의 순서를 `FILE`에서 읽습니다 (기본값: 흔한 순서를 모두 시도)"
audit.picture:
  en: the card-by-position heat map
  ko: 카드별 위치 히트맵
mix.cards:
  en: the deck has `N` cards, from %v to %v
  ko: 덱의 장수 `N` (%v~%v)
mix.passes:
  en: "follow `K` passes, up to %v (default: until it is nearly mixed)"
  ko: "섞는 횟수 `K`, 최대 %v (기본값: 거의 섞일 때까지)"
mix.packet:
  en: "overhand: the mean `SIZE` of a packet"
  ko: "overhand: 묶음의 평균 장수 `SIZE`"
mix.seed:
  en: "overhand: the seed `N` of the simulation"
  ko: "overhand: 시뮬레이션의 시드 `N`"
mix.like:
  en: "overhand: copy the habits in `FILE`, an input of the overhand game"
  ko: "overhand: 오버핸드 게임의 입력 `FILE`에 나타난 습관을 따릅니다"
mix.picture:
  en: the curve
  ko: 곡선
encoding:
  en: "read files that have no byte-order mark in the encoding `NAME`, such as cp949 (default: UTF-8)"
  ko: "바이트 순서 표시가 없는 파일을 cp949 같은 인코딩 `NAME`으로 읽습니다 (기본값: UTF-8)"
report.json:
  en: print one JSON object in place of the text
  ko: 글 대신 JSON 객체 하나를 출력합니다
report.svg:
  en: "also draw %v in the file `OUT`"
  ko: "%v 그림도 파일 `OUT`에 그립니다"
seed:
  en: "repeat an earlier run with its seed `N` (default: a new one)"
  ko: "시드 `N`으로 이전 실행을 되풀이합니다 (기본값: 새 시드)"
statement:
  en: "find the shape, samples and limits in this statement `FILE` (- for standard input)"
  ko: "이 문제 설명 `FILE`에서 입력 형식, 예제, 제한을 찾습니다 (-는 표준 입력)"
sanitize:
  en: "make a hazard, such as reading past an array in C++, the verdict RTE"
  ko: "C++에서 배열 범위를 넘어 읽는 것 같은 위험 동작을 RTE로 판정합니다"
fresh:
  en: "start a new process for every case, with no warm runner"
  ko: "예열 실행기를 쓰지 않고 케이스마다 새 프로세스를 시작합니다"
audit.form:
  en: "what the log holds, where that cannot be told: `FORM` is decks, deals or draws"
  ko: "로그만으로 알 수 없을 때 로그의 형태 `FORM`: decks, deals, draws"
audit.columns:
  en: "what each of a row's words is: a `LIST` of deck, position, card, cards, count and skip"
  ko: "행의 낱말이 각각 무엇인지: deck, position, card, cards, count, skip을 늘어놓은 `LIST`"

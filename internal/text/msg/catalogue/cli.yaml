# The command line's own words.
waiting:
  en: "Waiting for %v.\nType or paste it; %v ends the input."
  ko: "입력을 기다립니다: %v.\n직접 치거나 붙여 넣은 뒤 %v로 끝내세요."
out-of-range:
  en: "--%v %v is outside the limits of %v to %v"
  ko: "--%v %v: %v~%v 범위를 벗어납니다"
unexpected:
  en: "unexpected argument %q"
  ko: "필요 없는 인자입니다: %q"
missing:
  en: "missing %v"
  ko: "%v 인자가 빠졌습니다"
missing-program:
  en: "missing PROGRAM: a source file, an executable, or -- and a command"
  ko: "PROGRAM 인자가 빠졌습니다. 소스 파일, 실행 파일, 또는 -- 뒤에 명령을 적어 주세요"
missing-game:
  en: "missing GAME, or --input SHAPE, or --statement FILE"
  ko: "GAME 인자나 --input SHAPE, --statement FILE 옵션이 빠졌습니다"
swapped:
  en: "the problem comes first: judge %v"
  ko: "문제를 먼저 적어 주세요: judge %v"
needs-value:
  en: "--%v needs a value"
  ko: "--%v 옵션에 값이 필요합니다"
see-help:
  en: "See '%v --help'."
  ko: "도움말: '%v --help'"
expected-time:
  en: "expected a time from 1ms to 24h, such as 1.5s"
  ko: "1.5s처럼 1ms~24h 사이의 시간을 적어 주세요"
expected-size:
  en: "expected a size from 1MB to 1024GB with its unit, such as 256MB"
  ko: "256MB처럼 1MB~1024GB 사이의 크기를 단위와 함께 적어 주세요"
expected-count:
  en: "expected a whole number from 1 to %v"
  ko: "1~%v 사이의 정수를 적어 주세요"
expected-encoding:
  en: expected the name of an encoding, such as utf-8, cp949, utf-16le or windows-1252
  ko: utf-8, cp949, utf-16le, windows-1252 같은 인코딩 이름이어야 합니다
expected.int:
  en: "expected a whole number"
  ko: "정수를 적어 주세요"
expected.uint64:
  en: "expected a whole number from 0 to 2^64-1"
  ko: "0~2^64-1 사이의 정수를 적어 주세요"
expected.float64:
  en: "expected a number, such as 0.01"
  ko: "0.01 같은 수를 적어 주세요"
cannot-print:
  en: "cannot write to standard output: %v"
  ko: "표준 출력에 쓸 수 없습니다: %v"
seed:
  en: "seed %v"
  ko: "시드 %v"
valid:
  en: "valid"
  ko: "올바른 입력"
invalid:
  en: "invalid"
  ko: "잘못된 입력"
bad-address:
  en: "found --addr %q, expected HOST:PORT, such as %v"
  ko: "--addr %q: %v처럼 HOST:PORT 꼴로 적어 주세요"
cannot-listen:
  en: "cannot listen on %v: %v; choose another address with --addr"
  ko: "%v에서 접속을 기다릴 수 없습니다: %v. --addr로 다른 주소를 골라 주세요"
open-address:
  en: "Open that address in a browser. Ctrl-C stops the server."
  ko: "브라우저에서 이 주소를 여세요. Ctrl-C를 누르면 서버가 멈춥니다."
warning:
  en: "warning: %v"
  ko: "경고: %v"
bad-locale:
  en: "found %v %q, expected ko or en"
  ko: "%v %q: ko나 en을 적어 주세요"
unknown-flag:
  en: "unknown flag: %v"
  ko: "없는 옵션입니다: %v"
bad-value:
  en: "invalid argument %q for %q flag: %v"
  ko: "%[2]v 옵션에 %[1]q 값은 쓸 수 없습니다. %[3]v"
expected-switch:
  en: "expected true, false or no value"
  ko: "true나 false를 적거나 값을 빼 주세요"
rivals:
  en: "--%v and --%v cannot be used together"
  ko: "--%v 옵션과 --%v 옵션은 함께 쓸 수 없습니다"
unknown-command:
  en: "unknown command %q"
  ko: "없는 명령입니다: %q"
unknown-command-near:
  en: "unknown command %q; did you mean %v?"
  ko: "없는 명령입니다: %q. 비슷한 명령: %v"

# Comparing an output with its answer, and reading a checker's ruling.
because:
  en: "%v: %v"
  ko: "%v. %v"
error:
  en: "the error is %v, and the limit is %v"
  ko: "오차: %v, 허용 오차: %v"
not-decimal:
  en: "expected an ordinary decimal number"
  ko: "보통의 십진수여야 합니다"
huge-tolerance:
  en: "--tolerance %v is so large that 0 passes for any number; you may have meant 1e-%v"
  ko: "--tolerance %v 값이 너무 커서 어떤 수가 정답이든 0을 출력해도 맞게 됩니다. 1e-%v 같은 값을 쓰려던 것인지 확인해 주세요"
caveat:
  en: "On case %v (%v), %v"
  ko: "%v번 케이스(%v): %v"
leading-spaces:
  en: "the output passes only because leading spaces are ignored: line %v begins with %v in place of %v. Baekjoon and some other judges would reject it"
  ko: "줄 앞의 공백을 무시했기 때문에 통과했습니다. %[1]v번째 줄 앞의 공백은 정답: %[3]v, 출력: %[2]v. 백준 같은 채점 사이트에서는 틀릴 수 있습니다"
inner-spaces:
  en: "the output passes only because the spaces between tokens are ignored: line %v has %v in place of %v. Baekjoon and some other judges would reject it"
  ko: "값 사이의 공백을 무시했기 때문에 통과했습니다. %[1]v번째 줄의 공백은 정답: %[3]v, 출력: %[2]v. 백준 같은 채점 사이트에서는 틀릴 수 있습니다"
assertion:
  en: "the %v rejects it by an assert: %v"
  ko: "%v의 assert에 걸렸습니다: %v"

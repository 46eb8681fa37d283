# Verdicts, their reasons, and notes on a hunt.
verdict.ac:
  en: "accepted"
  ko: "맞았습니다"
verdict.wa:
  en: "wrong answer"
  ko: "틀렸습니다"
verdict.tle:
  en: "time limit exceeded"
  ko: "시간 초과"
verdict.mle:
  en: "memory limit exceeded"
  ko: "메모리 초과"
verdict.rte:
  en: "run-time error"
  ko: "런타임 에러"
verdict.ole:
  en: "output limit exceeded"
  ko: "출력 초과"
verdict.idle:
  en: "idle"
  ko: "응답 없음"
verdict.ce:
  en: "compile error"
  ko: "컴파일 에러"

# How a run ended, after "the program" or a helper's name.
program:
  en: "the program %v"
  ko: "프로그램이 %v"
over-time:
  en: "used more processor time than its limit"
  ko: "CPU 시간 제한을 넘겼습니다"
asleep:
  en: "had not ended after %v, and used only %v of processor time: it sleeps or is stuck"
  ko: "%v 동안 끝나지 않았는데 CPU 시간은 %v만 썼습니다. 잠들었거나 멈춰 있습니다"
over-memory:
  en: "needed more memory than its limit"
  ko: "메모리 제한을 넘겼습니다"
over-output:
  en: "wrote more than the output limit"
  ko: "출력 제한을 넘겼습니다"
crashed:
  en: "crashed with %v"
  ko: "비정상 종료했습니다: %v"
exited:
  en: "exited with status %v"
  ko: "종료 코드 %v번으로 끝났습니다"

# A wrong output.
silent:
  en: "the program printed nothing: it must read standard input and print the answer"
  ko: "프로그램이 아무것도 출력하지 않았습니다. 표준 입력을 읽고 답을 출력해야 합니다"
only-defines:
  en: "the program printed nothing: it only defines solution(...), but it must read standard input and print the answer"
  ko: "프로그램이 아무것도 출력하지 않았습니다. solution(...)을 정의하기만 했는데, 표준 입력을 읽고 답을 출력해야 합니다"
spacing:
  en: "line %v has the spacing %v in place of %v"
  ko: "%[1]v번째 줄의 공백이 다릅니다. 정답: %[3]v, 출력: %[2]v"
ends-early:
  en: "the output ends where line %v should have %v"
  ko: "출력이 일찍 끝났습니다. %v번째 줄에 더 나와야 할 값: %v"
goes-on:
  en: "the output should end, but line %v goes on with %v"
  ko: "출력이 끝나야 하는데 %v번째 줄에 더 있습니다: %v"
differs:
  en: "line %v has %v in place of %v"
  ko: "%[1]v번째 줄이 다릅니다. 정답: %[3]v, 출력: %[2]v"
misplaced:
  en: "the right tokens are on the wrong lines: %v is on line %v and belongs on line %v"
  ko: "값은 맞지만 줄이 다릅니다. %[3]v번째 줄에 와야 할 %[1]v 값이 %[2]v번째 줄에 있습니다"

# A conversation that went wrong.
both-wait:
  en: "both sides wait"
  ko: "양쪽 모두 기다리고 있습니다"
no-exit:
  en: "the program did not exit when the exchange was over"
  ko: "대화가 끝났는데도 프로그램이 종료하지 않았습니다"
waits-at-end:
  en: "the program did not exit when the exchange was over: it waits for more input"
  ko: "대화가 끝났는데도 프로그램이 종료하지 않고 입력을 기다립니다"
and-no-exit:
  en: "%v, and did not exit when the exchange was over"
  ko: "%v. 대화가 끝났는데도 종료하지 않았습니다"
open-line:
  en: "the program waits for input when it is its turn to print: end each line with a line break, and flush after each line"
  ko: "프로그램이 출력할 차례인데 입력을 기다립니다. 줄마다 줄바꿈을 출력하고 flush하세요"
no-flush:
  en: "the program waits for input when it is its turn to print: %v. If it does flush, then it reads out of turn, or reads to the end of the input"
  ko: "프로그램이 출력할 차례인데 입력을 기다립니다. %v. 이미 그렇게 했다면 차례가 아닐 때 읽거나 입력을 끝까지 읽으려는 것입니다"
flush:
  en: "flush after each line"
  ko: "줄마다 flush하세요"
flush-with:
  en: "flush after each line, with %v"
  ko: "줄마다 flush하세요: %v"
output-ended:
  en: "the program's output ended while the interactor waited for more"
  ko: "인터랙터가 더 기다리는데 프로그램의 출력이 끝났습니다"

# The hunt.
size:
  en: "%v on %v (%v)"
  ko: "%[2]v에 %[1]v(%[3]v)"
size-and-numbers:
  en: "%v, with numbers up to %v"
  ko: "%v, 가장 큰 수 %v"
expired:
  en: "out of time"
  ko: "시간이 다 되었습니다"
unknown-answer:
  en: "it is none of the problem's tests, so its answer is unknown"
  ko: "문제의 테스트가 아니어서 정답을 알 수 없습니다"
left-out:
  en: "%v was left out: %v"
  ko: "%v 케이스는 뺐습니다: %v"
none-small:
  en: "no input was small enough: %v"
  ko: "충분히 작은 입력이 없었습니다: %v"
none-legal:
  en: "no input was legal, so nothing was tested; of the last, %v"
  ko: "조건에 맞는 입력이 없어 아무것도 시험하지 못했습니다. 마지막 입력: %v"
none-tested:
  en: "no case was tested"
  ko: "시험한 케이스가 없습니다"
all-empty:
  en: "Every input was empty"
  ko: "모든 입력이 비어 있었습니다"
silent-reference:
  en: "The reference %v printed nothing on any input"
  ko: "어떤 입력에도 정답 코드 %v의 출력이 없었습니다"
partial-score:
  en: "The score rests on the %v that --cases allowed, so a full run may give another."
  ko: "--cases가 허락한 %v만으로 매긴 점수여서, 모두 실행하면 달라질 수 있습니다."
illegal-inputs:
  en: "%v generated inputs left out as illegal; of the last, %v"
  one: "%v generated input left out as illegal; of the last, %v"
  ko: "생성한 입력 %v개는 조건에 맞지 않아 뺐습니다. 마지막 입력: %v"
fewer-cases:
  en: "Only %v of the %v cases asked for could be had."
  ko: "요청한 케이스 %[2]v개 중 %[1]v개만 구할 수 있었습니다."
leftover:
  en: "A temporary folder could not be removed: %v"
  ko: "임시 폴더를 지우지 못했습니다: %v"

# Shrinking.
shrink-deadline:
  en: "Shrinking stopped at its deadline of %v; --deadline gives it longer."
  ko: "정해진 시간(%v)이 지나 반례 줄이기를 멈췄습니다. --deadline으로 시간을 더 줄 수 있습니다."
not-shrunk:
  en: "The input was not shrunk: %v."
  ko: "반례를 줄이지 않았습니다. %v."
surely-legal:
  en: "it is the problem's own test, and a smaller one might break a rule that was guessed or not understood"
  ko: "문제에 딸린 테스트이고, 더 줄이면 추측했거나 이해하지 못한 조건을 어길 수 있습니다"
resampled:
  en: "This is the shortest failure among %v more generated inputs. It was not shrunk: %v."
  ko: "입력을 %v개 더 만들어 본 가운데 가장 짧은 반례입니다. 줄이지는 않았습니다. %v."
no-shape:
  en: "with no shape or validator, simpan cannot tell whether a smaller input is legal"
  ko: "입력 형식이나 검증기가 없으면 더 작은 입력이 조건에 맞는지 알 수 없습니다"
no-validator:
  en: "the problem has no validator to tell whether a smaller input is legal"
  ko: "더 작은 입력이 조건에 맞는지 알려 줄 검증기가 문제에 없습니다"
only-tests:
  en: "only the problem's own tests have answers"
  ko: "문제에 든 테스트에만 정답이 있습니다"
unwanted:
  en: "not worth a run"
  ko: "실행할 필요가 없음"
no-reference:
  en: "with no reference, simpan cannot tell the answer to a smaller input"
  ko: "정답 코드가 없어 더 작은 입력의 답을 알 수 없습니다"
not-sanitized:
  en: "The checked build was not ready in time, so hazards were not sought; --sanitize waits for it."
  ko: "검사용 빌드가 제때 끝나지 않아 위험 동작은 찾지 않았습니다. --sanitize를 지정하면 기다립니다."

# The programs that come with a problem, and their failures.
reference:
  en: "reference"
  ko: "정답 코드"
generator:
  en: "generator"
  ko: "생성기"
validator:
  en: "validator"
  ko: "검증기"
checker:
  en: "checker"
  ko: "체커"
interactor:
  en: "interactor"
  ko: "인터랙터"
output-validator:
  en: "output validator"
  ko: "출력 검증기"
failed:
  en: "the %v %v %v, so nothing can be said of the judged program"
  ko: "%v %v: %v. 그래서 채점할 프로그램은 판정할 수 없습니다"
input:
  en: "The input:"
  ko: "입력:"
stderr:
  en: "Its standard error:"
  ko: "표준 오류:"
it:
  en: "it %v"
  ko: "%v"
says:
  en: "the %v says: %v"
  ko: "%v의 판정: %v"
refuses:
  en: "the validator %v refuses it: %v"
  ko: "검증기 %v에서 거부되었습니다: %v"
unshapely:
  en: "it does not fit the shape: %v"
  ko: "입력 형식에 맞지 않습니다: %v"
generating:
  en: "making the case %q: %v"
  ko: "케이스 %q 생성 중: %v"
only-defines:
  en: "the reference %v only defines solution(...): it must read standard input and print the answer"
  ko: "정답 코드 %v에는 solution(...)의 정의만 있습니다. 표준 입력을 읽고 답을 출력해야 합니다"
needs-testlib:
  en: "%v needs testlib.h: get it from https://github.com/MikeMirzayanov/testlib and name it with --testlib PATH"
  ko: "%v에는 testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 --testlib PATH로 지정해 주세요"
partial-points:
  en: "testlib's partial points (quitp, _pc) are not supported: %v"
  ko: "testlib의 부분 점수(quitp, _pc)는 지원하지 않습니다: %v"
slow-interactor:
  en: "the interactor %v took %v of the %v that the program had, so nothing can be said of the judged program"
  ko: "프로그램에 주어진 %[3]v 중 %[2]v 동안 인터랙터 %[1]v 쪽이 실행되어, 채점할 프로그램은 판정할 수 없습니다"
status:
  en: "expected the status %v or %v: %v"
  ko: "종료 코드는 %v번이나 %v번이어야 합니다: %v"
multi-pass:
  en: "the %v %v asks for another pass, and multi-pass problems are not supported"
  ko: "%v %v에서 한 번 더 실행하기를 요청했는데, multi-pass 문제는 지원하지 않습니다"
unasked-score:
  en: 'the %v %v wrote score.txt, but problem.yaml does not say "validation: custom score"'
  ko: '%v %v에서 score.txt를 썼는데, problem.yaml에 "validation: custom score"가 없습니다'
bad-score:
  en: "the %v %v left %v in score.txt for %v, expected a number"
  ko: "%[1]v %[2]v에서 %[4]v의 score.txt에 수가 아닌 값을 남겼습니다: %[3]v"

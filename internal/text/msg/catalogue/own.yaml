# A problem that the user put together, and flags laid over a problem.
layout:
  en: "your own problem"
  ko: "직접 만든 문제"
expected:
  en: "a statement, a *.shape file, a generator, or tests such as tests/1.in"
  ko: "문제 설명, *.shape 파일, 생성기, 또는 tests/1.in 같은 테스트"
second:
  en: "%v is used, and so not %v"
  ko: "%v 파일을 쓰므로 다음은 쓰지 않습니다: %v"
many-shapes:
  en: "it holds several shapes, %v: call one input.shape, or name it with --shape-file"
  ko: "입력 형식이 여러 개입니다(%v). 하나의 이름을 input.shape로 바꾸거나 --shape-file로 지정해 주세요"
statement-unused:
  en: "%v is not used, as it could not be read: %v"
  ko: "%v 파일을 해석하지 못해 쓰지 않았습니다: %v"
needs-interactor:
  en: "Give --interactor, or put interactor.EXT in the folder."
  ko: "--interactor를 지정하거나 폴더에 interactor.EXT를 넣어 주세요."
interactive:
  en: "%v is interactive, so there is no output for --against or --tolerance to rule on"
  ko: "%v 문제는 인터랙티브여서 --against나 --tolerance로 판정할 출력이 없습니다"
refused-test:
  en: "the shape refuses one of the problem's own tests, so one of the two may be wrong: %v"
  ko: "문제에 든 테스트가 입력 형식에 맞지 않습니다. 둘 중 하나가 틀렸을 수 있습니다: %v"
no-hunt:
  en: "the problem does not say what an input looks like, so only its own are run; --statement, --input or --sample lets simpan make more, and shrink a failure"
  ko: "입력의 생김새를 알 수 없어 문제에 든 입력만 실행합니다. --statement, --input, --sample 중 하나를 주면 입력을 더 만들고 반례도 줄입니다"
game-flags:
  en: "the game %v has its own reference and inputs; to use yours, run stress"
  ko: "%v 게임에는 자체 정답 코드와 입력이 있습니다. 직접 준비한 것을 쓰려면 stress를 실행하세요"
game-from:
  en: "%v is interactive, so --from has no input to give; --save DIR plays a kept game again"
  ko: "%v 게임은 인터랙티브여서 --from으로 줄 입력이 없습니다. 저장한 게임은 --save DIR로 다시 둘 수 있습니다"
title-interactive:
  en: "stress, with an interactor"
  ko: "스트레스 테스트, 인터랙터 사용"
outside-shape:
  en: "the shape does not allow this input"
  ko: "이 입력은 입력 형식에 맞지 않습니다"
too-doubtful:
  en: "Only the problem's own tests are run: %v was not read in full, and there is no reference to bear out a failure. Add one, or an input.shape, to have more inputs tried."
  ko: "문제에 든 테스트만 실행합니다. %v 파일을 다 이해하지 못했고, 실패를 뒷받침할 정답 코드도 없기 때문입니다. 정답 코드나 input.shape를 넣으면 입력을 더 시도합니다."

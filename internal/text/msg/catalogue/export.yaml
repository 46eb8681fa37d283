# Exporting a user's own problem.
game-extras:
  en: "the game %v brings its own programs and limits; more programs and such flags are for a folder"
  ko: "%v 게임에는 자체 프로그램과 제한이 있습니다. 프로그램이나 문제 옵션은 폴더를 내보낼 때만 줄 수 있습니다"
flag.seed:
  en: "make other tests from this `number`"
  ko: "이 `수`를 시드로 삼아 다른 테스트를 만듭니다"
is-package:
  en: "it is a package already"
  ko: "이미 패키지입니다"
no-reference:
  en: "a package needs a right program: put correct.EXT in the folder, or give --against"
  ko: "패키지에는 정답 코드가 필요합니다. 폴더에 correct.EXT를 넣거나 --against를 지정해 주세요"
no-checker:
  en: "the statement allows several answers, so a package needs a checker: put checker.EXT in the folder, or give --checker"
  ko: "정답이 여러 가지인 문제여서 체커가 필요합니다. 폴더에 checker.EXT를 넣거나 --checker를 지정해 주세요"
no-validator:
  en: "a package needs an input validator: put a statement, a *.shape or validator.EXT in the folder, or give --input"
  ko: "패키지에는 입력 검증기가 필요합니다. 폴더에 문제 설명, *.shape, validator.EXT 중 하나를 넣거나 --input을 지정해 주세요"
no-secret:
  en: "it has no test but its samples"
  ko: "예제 말고는 테스트가 없습니다"
files:
  en: "its programs read or write files, and a package has only standard input and output"
  ko: "파일로 입출력하는 문제입니다. 패키지는 표준 입출력만 지원합니다"
function:
  en: "its programs are functions, and a package has only standard input and output"
  ko: "함수를 작성하는 문제입니다. 패키지는 표준 입출력만 지원합니다"
no-source:
  en: "%v cannot go in a package: expected one source file"
  ko: "%v: 패키지에 넣을 수 없습니다. 소스 파일 하나여야 합니다"
helper-language:
  en: "%v is in %v, and a package's validator, checker or interactor must be in C, C++ or Python"
  ko: "%v 파일의 언어는 %v입니다. 패키지의 검증기, 체커, 인터랙터는 C, C++, Python 중 하나여야 합니다"
no-python:
  en: "what stands at line %v, column %v cannot be put in a package's validator"
  ko: "%v번째 줄 %v번째 칸의 식은 패키지의 검증기로 옮길 수 없습니다"
illegal-test:
  en: "the package's validator would refuse %v: %v"
  ko: "패키지의 검증기가 받지 않을 테스트입니다(%v): %v"
right-fails:
  en: "%v is to be the right program, but gets %v on the package's %v: %v"
  ko: "정답 코드 %[1]v의 결과가 패키지의 %[3]v에서 %[2]v입니다: %[4]v"

# What is said of a package that was written.
warning:
  en: "Warning: %v."
  ko: "경고: %v."
doubts:
  en: "Check the tests against the statement, as these were guessed or not understood:\n    %v"
  ko: "다음은 추측했거나 이해하지 못한 부분이니, 테스트가 문제 설명에 맞는지 확인해 주세요:\n    %v"
no-statement:
  en: "There is no statement: write one in problem_statement."
  ko: "문제 설명이 없습니다. problem_statement 폴더에 작성해 주세요."
caught:
  en: "%v gets %v on %v."
  ko: "%[1]v: %[3]v에서 %[2]v를 받습니다."
not-built:
  en: "%v does not compile, and is left out."
  ko: "%v: 컴파일되지 않아 뺐습니다."
not-caught:
  en: "%v passed %v, so no test catches it, and it is left out."
  ko: "%v: %v를 모두 통과해 잡는 테스트가 없으므로 뺐습니다."
not-answered:
  en: "%v gets %v only on an input that is too large for the reference, so no test catches it, and it is left out."
  ko: "%v: 정답 코드가 풀지 못하는 큰 입력에서만 %v를 받아, 잡는 테스트가 없으므로 뺐습니다."
not-filed:
  en: "%v has its test, but is not among the submissions, as a contest system may give it another verdict."
  ko: "%v: 잡는 테스트는 넣었지만, 채점 시스템에서는 결과가 다를 수 있어 제출로는 넣지 않았습니다."
slow-reference:
  en: "Warning: %v inputs were too large for the reference and are left out, so a slow program may pass. A faster reference mends that."
  one: "Warning: %v input was too large for the reference and is left out, so a slow program may pass. A faster reference mends that."
  ko: "경고: 정답 코드가 풀기에 너무 큰 입력 %v개를 뺐으므로 느린 프로그램도 통과할 수 있습니다. 더 빠른 정답 코드를 쓰면 해결됩니다."
too-large:
  en: "%v large inputs are left out, to keep the package small enough to upload."
  one: "%v large input is left out, to keep the package small enough to upload."
  ko: "올릴 수 있는 크기로 맞추려고 큰 입력 %v개를 뺐습니다."
raised:
  en: "Warning: %v takes %v, so that limit is raised to %v."
  ko: "경고: %v 파일이 %v를 쓰므로 그 제한을 %v로 올렸습니다."

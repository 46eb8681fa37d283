# A problem from testcase.ac.
layout:
  en: "testcase.ac problem"
  ko: "testcase.ac 문제"
expected:
  en: "fixed inputs or generators"
  ko: "고정 입력이나 생성기"
fixed-tests:
  en: "%v fixed tests"
  one: "%v fixed test"
  ko: "고정 테스트 %v개"
dialect:
  en: "%v for %v"
  ko: "%[2]v에 %[1]v"
dialects:
  en: "%v asks for %v, but codes is not supported beyond versions of C and C++: the extension decides the language"
  ko: "%v의 codes(%v)는 지원하지 않습니다. C와 C++의 버전만 따르고, 언어는 확장자로 정합니다"
no-checker:
  en: "the problem has several right answers and no checker, so a right program may get WA; give --checker, or --tolerance for real numbers"
  ko: "정답이 여러 가지인데 체커가 없어, 맞는 프로그램도 WA를 받을 수 있습니다. --checker를 지정하거나, 실수라면 --tolerance를 쓰세요"
no-reference:
  en: "the problem has no reference (correct*), so only its inputs with answers are run"
  ko: "문제에 정답 코드(correct*)가 없어, 정답이 있는 입력만 실행합니다"
other-reference:
  en: "%v cannot be built here, so %v is the reference"
  ko: "%v 파일은 여기서 컴파일할 수 없어 %v 파일을 정답 코드로 씁니다"
none-builds:
  en: "no reference can be built: %v"
  ko: "컴파일되는 정답 코드가 없습니다: %v"
unknown-language:
  en: "not used, as simpan does not know the language: %v"
  ko: "모르는 언어여서 쓰지 않았습니다: %v"

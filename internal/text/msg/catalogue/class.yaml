# A class: its table of tests, and the folder for a coach.
flag.all:
  en: "run every test even after a failure, and show a table of programs by tests"
  ko: "틀린 뒤에도 모든 테스트를 실행하고, 프로그램별·테스트별 결과를 표로 보여 줍니다"
flag.report:
  en: "write a table for Excel, and a page for each program, in `DIR`"
  ko: "엑셀용 표와 프로그램별 페이지를 `DIR`에 씁니다"
fail-on:
  en: "%v programs fail on this input: %v"
  ko: "프로그램 %v개가 이 입력에서 틀립니다: %v"
tests:
  en: "Tests"
  ko: "테스트"
tests-passed:
  en: "Tests (%v of %v passed)"
  ko: "테스트(%[2]v개 중 %[1]v개 통과)"
grid-columns:
  en: "Program|Passed"
  ko: "프로그램|통과"
legend-columns:
  en: "Test|Failed|Name"
  ko: "테스트|틀린 수|이름"
test-columns:
  en: "Test|Verdict|Time|Name"
  ko: "테스트|결과|시간|이름"
not-listed:
  en: "%v tests with no failure are not listed."
  one: "%v test with no failure is not listed."
  ko: "틀린 적이 없는 테스트 %v개는 생략했습니다."
unchecked:
  en: "%v is a run that ended well, but whose answer could not be checked."
  ko: "%v 표시는 정상 종료했지만 답을 확인할 수 없었다는 뜻입니다."
written:
  en: "Report:    %v"
  ko: "보고서:    %v"
sheet-columns:
  en: "Student|Program|Verdict|Score|Cases|Time (ms)|Memory (MB)|Group|Failing input|Why"
  ko: "학생|프로그램|결과|점수|케이스|시간(ms)|메모리(MB)|그룹|반례|이유"
sheet-passed:
  en: "Tests passed"
  ko: "통과한 테스트"
whole-input:
  en: "Save the whole input"
  ko: "입력 전체 저장"
group:
  en: "Group %v: %v on this input"
  ko: "그룹 %v: 이 입력에서 %v"
students:
  en: "%v students fail"
  one: "%v student fails"
  ko: "학생 %v명이 틀립니다"

# A folder of inputs and answers.
layout:
  en: "pairs of files"
  ko: "입력·정답 파일 쌍"
expected:
  en: "pairs of files such as 1.in and 1.out, a testcase.ac problem or an ICPC package"
  ko: "1.in과 1.out 같은 파일 쌍, testcase.ac 문제 또는 ICPC 패키지"
other-format:
  en: "%v belongs to a format that is not supported, so its limits and scoring do not apply"
  ko: "%v 파일은 지원하지 않는 형식이어서, 거기 적힌 제한과 배점은 적용되지 않습니다"
unused:
  en: "%v is not used unless %v names it"
  ko: "%v 파일은 %v 옵션으로 지정해야 쓰입니다"
copies:
  en: "not run, as they are copies of other tests: %v"
  ko: "다른 테스트의 복사본이어서 실행하지 않았습니다: %v"
several:
  en: "these look like the tests of %v different problems (%v); if so, give each problem a folder of its own"
  ko: "서로 다른 문제 %v개의 테스트가 섞인 것 같습니다(%v). 그렇다면 문제마다 폴더를 따로 만들어 주세요"

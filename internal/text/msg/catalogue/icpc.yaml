# Reading an ICPC package.
layout:
  en: "ICPC package"
  ko: "ICPC 패키지"
expected:
  en: "NAME.in and NAME.ans under data/"
  ko: "data/ 아래의 NAME.in과 NAME.ans"
scored:
  en: "scored"
  ko: "부분 점수"
your-interactor:
  en: "your interactor"
  ko: "지정한 인터랙터"
your-checker:
  en: "your checker"
  ko: "지정한 체커"
default-validator:
  en: "the default validator"
  ko: "기본 검증기"
own-interactor:
  en: "its own interactor"
  ko: "자체 인터랙터"
own-validator:
  en: "its own output validator"
  ko: "자체 출력 검증기"
interactive:
  en: "the problem is interactive, so there is no output for --checker or --tolerance to rule on"
  ko: "인터랙티브 문제라서 --checker나 --tolerance로 판정할 출력이 없습니다"
validators-unused:
  en: '%v is not used, as %v does not say "validation: custom"'
  ko: '%[2]v에 "validation: custom"이 없어 %[1]v 폴더는 쓰지 않습니다'
no-validator:
  en: "validation is custom, but %v holds no program"
  ko: "validation이 custom인데 %v 폴더에 프로그램이 없습니다"
many-validators:
  en: "more than one output validator (%v) is not supported"
  ko: "출력 검증기가 여럿(%v)인 경우는 지원하지 않습니다"
version:
  en: "problem_format_version %v is not supported, only legacy"
  ko: "problem_format_version %v: legacy만 지원합니다"
included-code:
  en: "code that is added to each submission is not supported"
  ko: "제출마다 덧붙이는 코드는 지원하지 않습니다"
newer-folder:
  en: "this folder belongs to a version after legacy, which is not supported"
  ko: "legacy 이후 버전의 폴더여서 지원하지 않습니다"
newer-file:
  en: "this file belongs to a version after legacy, which is not supported"
  ko: "legacy 이후 버전의 파일이어서 지원하지 않습니다"
type:
  en: "the type %v is not supported, only pass-fail and scoring"
  ko: "type %v: pass-fail과 scoring만 지원합니다"
objective:
  en: "the objective %v is not supported, only max"
  ko: "objective %v: max만 지원합니다"
validation:
  en: "%v in validation is not supported: expected default, or custom and then perhaps interactive and score"
  ko: "validation의 %v 값은 지원하지 않습니다. default이거나, custom 뒤에 interactive나 score가 와야 합니다"
no-time:
  en: "the problem states no time limit, and working one out by time_multiplier is not supported"
  ko: "문제에 시간 제한이 없고, time_multiplier로 계산하는 방식은 지원하지 않습니다"
time-limit:
  en: "the time limit"
  ko: "시간 제한"
seconds:
  en: "found %v, expected the time limit in seconds"
  ko: "초 단위의 시간 제한이 와야 합니다. 적힌 값: %v"
server-program:
  en: "%v names a program on a DOMjudge server, and the package does not bring it; --checker or --interactor can take its place"
  ko: "%v 키가 가리키는 DOMjudge 서버의 프로그램이 패키지에 없습니다. --checker나 --interactor로 대신할 수 있습니다"
grading:
  en: "grading %v is not supported, only the default grader"
  ko: "grading %v: 기본 채점기만 지원합니다"
on-reject:
  en: "on_reject is %v, expected break or continue"
  ko: "on_reject 값이 %v입니다. break나 continue여야 합니다"
old-on-reject:
  en: "on_reject under grading is %v, expected first_error, worst_error or grade"
  ko: "grading의 on_reject 값이 %v입니다. first_error, worst_error, grade 중 하나여야 합니다"
forfeited:
  en: "Kattis would give no score: this package rejects the program as a whole, so the points count only with accept_if_any_accepted in grader_flags"
  ko: "Kattis에서는 점수를 받지 못합니다. 이 패키지는 프로그램 전체를 오답으로 판정하며, grader_flags에 accept_if_any_accepted가 있어야 부분 점수가 인정됩니다"
infinite-score:
  en: "accept_score and reject_score must be finite"
  ko: "accept_score와 reject_score는 유한한 수여야 합니다"
range:
  en: "range is %v, expected two numbers"
  ko: "range 값이 %v입니다. 수 두 개여야 합니다"
lenient-grader:
  en: "always_accept and accept_if_any_accepted are not supported in a pass-fail problem"
  ko: "pass-fail 문제에서는 always_accept와 accept_if_any_accepted를 지원하지 않습니다"
grader-flag:
  en: "the grader flag %v is not supported"
  ko: "채점기 플래그 %v: 지원하지 않습니다"
validator-flag:
  en: "the flag %v is not supported by the default validator"
  ko: "플래그 %v: 기본 검증기가 지원하지 않습니다"
tolerance:
  en: "found %v after %v, expected a number such as 1e-6"
  ko: "%[2]v 뒤에는 1e-6 같은 수가 와야 합니다. 적힌 값: %[1]v"

# Writing one.
nameless:
  en: "expected a name for the package, found %q"
  ko: "패키지 이름이 필요합니다. 적은 값: %q"
not-empty:
  en: "%v is not empty: name a new or empty folder"
  ko: "%v 폴더가 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정해 주세요"
exists:
  en: "%v exists: choose another name or remove it"
  ko: "%v 파일이 이미 있습니다. 다른 이름을 고르거나 그 파일을 지워 주세요"
wrote:
  en: "Wrote %v: %v, and %v."
  ko: "%v에 썼습니다: %v, %v."
tests-in:
  en: "%v in %v"
  ko: "%[2]v에 %[1]v"
without-scores:
  en: "For a DOMjudge without scores, export with --pass-fail."
  ko: "점수가 없는 DOMjudge에 올리려면 --pass-fail로 내보내세요."
rename:
  en: "Kattis takes only a package whose name is all a-z and 0-9: rename it before you upload it."
  ko: "Kattis는 이름이 a-z와 0-9로만 된 패키지만 받습니다. 올리기 전에 이름을 바꿔 주세요."

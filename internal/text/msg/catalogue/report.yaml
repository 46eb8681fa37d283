# A judge's report. The labels at its foot are padded to eleven columns.
in-program:
  en: "(%v) in %v"
  ko: "(%v) %v"
on-cases:
  en: "(%v) on %v"
  ko: "(%v) %v"
on-case:
  en: "(%v) on case %v: %v"
  ko: "(%v) %v번째 케이스: %v"
varies:
  en: "The program's output varies from run to run on this same input. Look for randomness, uninitialised memory, or reliance on the order of a hash table."
  ko: "같은 입력인데도 실행할 때마다 출력이 달라집니다. 난수, 초기화하지 않은 메모리, 해시 테이블의 순서에 기대는 곳이 있는지 살펴보세요."
compiler:
  en: "The compiler says"
  ko: "컴파일러 메시지"
input:
  en: "Input (%v)"
  ko: "반례 (%v)"
transcript:
  en: "Transcript (< to the program, > from it)"
  ko: "대화 기록 (< 프로그램이 받은 줄, > 프로그램이 보낸 줄)"
whole-transcript:
  en: "Transcript (%v; < to the program, > from it)"
  ko: "대화 기록 (%v; < 프로그램이 받은 줄, > 프로그램이 보낸 줄)"
expected:
  en: "Expected"
  ko: "정답"
got:
  en: "Got"
  ko: "출력"
stderr:
  en: "Standard error"
  ko: "표준 오류"
explanation:
  en: "Explanation"
  ko: "설명"
nothing:
  en: "(nothing)"
  ko: "(없음)"
minimum:
  en: "the minimum: every smaller input passes"
  ko: "최소: 더 작은 입력은 모두 통과합니다"
smallest:
  en: "the smallest found"
  ko: "찾은 것 중 가장 작음"
smallest-from:
  en: "the smallest found, down from %v tokens"
  ko: "찾은 것 중 가장 작음, 토큰 %v개에서 줄임"
score:
  en: "Score %v of %v"
  ko: "%[2]v점 중 %[1]v점"
not-tried:
  en: "not tried"
  ko: "채점 안 함"
passed:
  en: "%v on %v"
  ko: "%v, %v"

# The foot.
problem:
  en: "Problem:   %v"
  ko: "문제:      %v"
used:
  en: "Used:      at most %v and %v; the limits are %v"
  ko: "사용량:    최대 %v, %v (제한: %v)"
for-language:
  en: "%v for %v"
  ko: "%[2]v 기준 %[1]v"
largest:
  en: "Largest:   %v"
  ko: "최대 입력: %v"
seed:
  en: "Seed:      %v"
  ko: "시드:      %v"
warning:
  en: "Warning:   %v"
  ko: "경고:      %v"
note:
  en: "Note:      %v"
  ko: "참고:      %v"
saved:
  en: "Saved:     %v"
  ko: "저장:      %v"
reproduce:
  en: "Reproduce: %v"
  ko: "재현:      %v"
accepted:
  en: "Accepted:  %v of %v"
  ko: "통과:      %[2]v개 중 %[1]v개"
unrepeatable:
  en: "Timing or chance had a part in this result, so the same seed may not repeat it."
  ko: "시간이나 우연이 결과에 영향을 주어, 같은 시드로도 재현되지 않을 수 있습니다."
cut-short:
  en: "The input is cut short above; --save DIR keeps all of it."
  ko: "위의 입력은 일부만 보인 것입니다. --save DIR로 전체를 저장할 수 있습니다."

# A class.
columns:
  en: "Program|Verdict|Score|Cases|Time|Memory|Why"
  ko: "프로그램|결과|점수|케이스|시간|메모리|이유"
not-judged:
  en: "not judged: %v"
  ko: "채점 못 함: %v"
judge-alone:
  en: "To see a failure in full, judge that program alone with --seed %v."
  ko: "반례를 자세히 보려면 그 프로그램만 --seed %v 옵션으로 채점하세요."

# Saved cases.
cannot-save:
  en: "cannot save the case: %v"
  ko: "반례를 저장할 수 없습니다: %v"
cannot-keep:
  en: "cannot keep cases in %v: %v"
  ko: "%v에 반례를 보관할 수 없습니다: %v"

# What a verdict rests on, and a run that was stopped.
on-cases-unchecked:
  en: "(no crash, and within the limits) on %v; answers were not checked"
  ko: "(런타임 에러와 제한 초과 없음) %v, 답은 확인하지 않았습니다"
on-cases-checked:
  en: "(%v) on %v; answers were checked on %v of them"
  ko: "(%v) %v, 그중 %v개에서 답을 확인했습니다"
doubts:
  en: "Check this input against the statement: these were guessed or not understood"
  ko: "이 입력이 문제 조건에 맞는지 확인하세요. 다음은 추측했거나 이해하지 못한 부분입니다"
interrupted:
  en: "No verdict: interrupted after %v, with no failure so far"
  ko: "판정 없음: %v를 실행한 뒤 중단했으며, 그때까지 실패는 없었습니다"
interrupted-shrinking:
  en: "The run was interrupted, so this is the smallest failure found until then."
  ko: "실행이 중단되어, 그때까지 찾은 가장 작은 반례입니다."
stopped:
  en: "interrupted"
  ko: "중단됨"

# What a failure hangs on.
matters:
  en: "What matters"
  ko: "무엇이 중요한가"
free:
  en: "%v can be anything: it failed in the same way with every other value tried."
  ko: "%v: 아무 값이어도 됩니다. 시도한 다른 값에서 모두 똑같이 실패했습니다."
passing:
  en: "The nearest input that passes (%v differs)"
  ko: "가장 가까운 통과 입력 (%v 값이 다름)"

# Where a program died, and what it risked.
location:
  en: "Where (%v, line %v)"
  ko: "위치 (%v, %v번째 줄)"
recursion:
  en: "Its recursion went too deep: look for a call that never reaches its base case, or use a loop."
  ko: "재귀가 너무 깊어졌습니다. 종료 조건에 닿지 못하는 호출이 있는지 보거나 반복문으로 바꾸세요."
hazard:
  en: "Hazard (this may pass here, and fail on the real judge)"
  ko: "위험 동작 (여기서는 통과해도 실제 채점에서는 틀릴 수 있습니다)"
hazard-above:
  en: "Hazard on this input (it may be the cause)"
  ko: "이 입력에서의 위험 동작 (원인일 수 있습니다)"
hazard-input:
  en: "Input for that hazard"
  ko: "그 위험 동작이 나는 입력"

# The workbench's page. Its formats may hold only %v, %[2]v and %%.
title:
  en: "Workbench"
  ko: "작업대"
problems:
  en: "Problems"
  ko: "문제 목록"
unreachable:
  en: "The workbench does not answer. Start simpan workbench again, and paste its new address here: what you typed is kept."
  ko: "작업대가 응답하지 않습니다. simpan workbench를 다시 실행하고 새 주소를 이 탭에 붙여 넣으세요. 입력한 내용은 남아 있습니다."
arrived:
  en: "Competitive Companion sent a problem:"
  ko: "Competitive Companion에서 문제가 왔습니다:"

# The start.
welcome:
  en: "Which input breaks your program?"
  ko: "맞왜틀? 반례를 찾아 드립니다"
lead:
  en: "Paste the problem, and then your code. You get the smallest input on which it fails."
  ko: "문제와 코드를 붙여 넣으면, 손으로 따라가 볼 수 있을 만큼 작은 반례를 찾습니다."
statement:
  en: "Statement"
  ko: "문제 설명"
statement-example:
  en: "Select the whole problem in your browser, with its limits and samples, and paste it here. English or Korean."
  ko: "브라우저에서 제한과 예제까지 문제 전체를 복사해 여기에 붙여 넣으세요. 한국어와 영어를 읽습니다."
add-sample:
  en: "Add a sample by hand"
  ko: "예제 직접 추가"
sample-input:
  en: "Sample input %v"
  ko: "예제 입력 %v"
sample-answer:
  en: "Sample output %v"
  ko: "예제 출력 %v"
name:
  en: "Name"
  ko: "이름"
name-example:
  en: "optional"
  ko: "생략 가능"
start:
  en: "Start"
  ko: "시작"
your-problems:
  en: "Your problems"
  ko: "내 문제"
no-problems:
  en: "None yet. Each will be a folder in here."
  ko: "아직 없습니다. 문제마다 이곳에 폴더가 하나씩 생깁니다."
this-folder:
  en: "(this folder itself)"
  ko: "(이 폴더 자체)"
other-folder:
  en: "Open folder"
  ko: "폴더 열기"
partial:
  en: "This folder is very large, so the deepest folders are not listed."
  ko: "폴더가 너무 커서 깊은 곳의 폴더는 목록에서 뺐습니다."
companion:
  en: "Press the extension's green plus on a problem's page, and it opens here. Listening on port %v."
  ko: "문제 페이지에서 확장 프로그램의 초록색 +를 누르면 여기에 열립니다. %v번 포트에서 기다리는 중입니다."
no-companion:
  en: "All of the extension's ports are taken, so it cannot send problems here."
  ko: "확장 프로그램의 포트가 모두 사용 중이어서 문제를 받을 수 없습니다."
games:
  en: "Games that need only your code"
  ko: "코드만 있으면 되는 게임"

# A file that is being edited.
save:
  en: "Save"
  ko: "저장"
discard:
  en: "Undo my edits"
  ko: "수정 취소"
unsaved:
  en: "Not saved yet"
  ko: "아직 저장하지 않았습니다"
clash:
  en: "%v was changed elsewhere while you were editing. It now holds:"
  ko: "고치는 동안 다른 곳에서 %v 파일이 바뀌었습니다. 지금 파일의 내용:"
clash-removed:
  en: "(it has been removed)"
  ko: "(파일이 지워졌습니다)"
keep-mine:
  en: "Save mine over it"
  ko: "내 것으로 덮어쓰기"
take-theirs:
  en: "Take this, and drop my edits"
  ko: "내 수정을 버리고 이것 쓰기"
remove:
  en: "Remove"
  ko: "빼기"
missing:
  en: "%v is not there any more."
  ko: "%v 파일이 없어졌습니다."

# The input format.
format:
  en: "Input format"
  ko: "입력 형식"
format-help:
  en: "Inputs are made from this. Mend whatever differs from the problem."
  ko: "이 형식대로 입력을 만들어 시험합니다. 문제와 맞는지 보고, 틀린 곳은 고쳐 주세요."
format-optional:
  en: "Write a format here, like the grey example, and inputs are made from it."
  ko: "회색 예시처럼 형식을 적으면 그 형식대로 입력을 만들어 시험합니다."
format-own:
  en: "as you wrote it"
  ko: "직접 적은 형식"
format-read:
  en: "read from the problem"
  ko: "문제에서 읽은 형식"
format-none:
  en: "none: the problem's own inputs are used"
  ko: "없음: 문제에 든 입력을 씁니다"
needs-look:
  en: "needs a look"
  ko: "확인이 필요합니다"
doubts:
  en: "Check these against the problem"
  ko: "문제와 비교해 확인해 주세요"
draft:
  en: "This format is a draft, and is not used until you save it."
  ko: "이 형식은 초안이어서, 저장하기 전에는 쓰이지 않습니다."
use-draft:
  en: "Use this format"
  ko: "이 형식 쓰기"
read-again:
  en: "Drop my format, and read the problem again"
  ko: "직접 적은 형식을 빼고 문제에서 다시 읽기"
examples:
  en: "Examples"
  ko: "입력 예시"
more-examples:
  en: "Others"
  ko: "다른 예시"
guide:
  en: "How to write a format"
  ko: "입력 형식 쓰는 법"
guide.line:
  en: "Two numbers on a line"
  ko: "한 줄에 수 두 개"
guide.list:
  en: "n numbers on a line"
  ko: "한 줄에 수 n개"
guide.word:
  en: "A word of 1 to 50 small letters"
  ko: "소문자 1~50개로 된 단어"
guide.repeat:
  en: "n lines, each of m signs"
  ko: "글자 m개로 된 줄 n개"
guide.where:
  en: "No number twice"
  ko: "서로 다른 수"
guide.tree:
  en: "The edges of a tree"
  ko: "트리의 간선"

# The programs.
step.program:
  en: "Your program"
  ko: "내 코드"
step.reference:
  en: "Reference"
  ko: "정답 코드"
paste.program:
  en: "Paste your code here, or choose its file above."
  ko: "내 코드를 붙여 넣거나, 위에서 파일을 고르세요."
paste.reference:
  en: "Paste a right program: a friend's, a blog's, or a slow and simple one of your own."
  ko: "맞는 코드를 붙여 넣으세요. 친구나 블로그의 코드도, 느리지만 확실한 완전 탐색도 좋습니다."
help.program:
  en: "Pasted code is kept in the problem's folder, where your own editor can open it."
  ko: "붙여 넣은 코드는 문제 폴더에 저장되므로, 쓰던 편집기로도 열 수 있습니다."
help.reference:
  en: "It may be in any language. Without one, only the samples' answers are checked."
  ko: "언어가 달라도 됩니다. 없으면 답은 예제에서만 확인합니다."
file-help:
  en: "Edit it here or in your own editor. Each save is judged again."
  ko: "여기서 고쳐도, 쓰던 편집기에서 고쳐도 됩니다. 저장할 때마다 다시 채점합니다."
class-help:
  en: "Each program in the folder is judged, and gets a row in a table."
  ko: "폴더 안의 프로그램을 모두 채점해 표로 보여 줍니다."
file-of:
  en: "%v: file"
  ko: "%v: 파일"
language:
  en: "Language"
  ko: "언어"
detect:
  en: "Detect the language"
  ko: "언어 자동 감지"
paste:
  en: "Paste new code"
  ko: "새 코드 붙여 넣기"
near-files:
  en: "In this problem's folder"
  ko: "이 문제의 폴더"
other-files:
  en: "Other files"
  ko: "다른 파일"
classes:
  en: "Every program in a folder"
  ko: "폴더 안의 모든 프로그램"
optional:
  en: "optional"
  ko: "없어도 됩니다"
programs:
  en: "%v programs"
  one: "%v program"
  ko: "프로그램 %v개"

# Tests and limits.
tests:
  en: "Tests"
  ko: "테스트"
more-tests:
  en: "And %v more."
  ko: "그 밖에 %v개가 더 있습니다."
tests-help:
  en: "Tests run in every hunt."
  ko: "테스트는 채점할 때마다 실행합니다."
new-input:
  en: "A new test's input"
  ko: "새 테스트의 입력"
new-answer:
  en: "Its output, if you know it"
  ko: "정답 (모르면 비워 두세요)"
add-test:
  en: "Add the test"
  ko: "테스트 추가"
failures:
  en: "%v counterexamples from earlier hunts run first."
  one: "%v counterexample from an earlier hunt runs first."
  ko: "이전에 찾은 반례 %v개를 가장 먼저 실행합니다."
forget:
  en: "Forget them"
  ko: "잊기"
limits:
  en: "Limits"
  ko: "제한"
limit.seconds:
  en: "Time, in seconds"
  ko: "시간 (초)"
limit.megabytes:
  en: "Memory, in MB"
  ko: "메모리 (MB)"
limit.tolerance:
  en: "Error allowed"
  ko: "허용 오차"
limits-help:
  en: "Leave these empty to use the problem's. A limit set here holds for every language, with no extra time."
  ko: "비워 두면 문제의 제한을 씁니다. 여기에 적은 제한은 추가 시간 없이 모든 언어에 그대로 적용됩니다."

# A hunt.
hunt:
  en: "Find a counterexample"
  ko: "반례 찾기"
stop:
  en: "Stop"
  ko: "중단"
progress:
  en: "Progress"
  ko: "진행 상황"
result:
  en: "Result"
  ko: "결과"
next:
  en: "Next"
  ko: "다음 할 일"
go-there:
  en: "Go there"
  ko: "바로 가기"
next-format:
  en: "The input format could not be read. Mend it, or write it, in step 1."
  ko: "입력 형식을 읽지 못했습니다. 1번에서 고치거나 직접 적어 주세요."
next-doubts:
  en: "Some of the input format was guessed. Check step 1, and then paste your code in step 2."
  ko: "입력 형식에 추측한 부분이 있습니다. 1번을 확인한 뒤 2번에 내 코드를 붙여 넣으세요."
next-program:
  en: "Paste your code in step 2, or choose its file."
  ko: "2번에 내 코드를 붙여 넣거나 파일을 고르세요."
next-reference:
  en: "Add a right program in step 3 to find wrong answers. With none, you can still look for crashes and time-outs."
  ko: "틀린 답을 찾으려면 3번에 정답 코드를 넣으세요. 없어도 런타임 에러와 시간 초과는 찾을 수 있습니다."
next-hunt:
  en: "All is ready. Press “Find a counterexample”."
  ko: "준비되었습니다. ‘반례 찾기’를 누르세요."
next-edited:
  en: "Save your edit (Ctrl S), and it is judged again."
  ko: "고친 내용을 저장하면(Ctrl S) 다시 채점합니다."
former:
  en: "The result from before this edit"
  ko: "고치기 전의 결과"
not-judged:
  en: "Not judged"
  ko: "채점하지 못했습니다"
stopped:
  en: "Stopped before anything was judged."
  ko: "채점을 시작하기 전에 중단했습니다."
stopped-class:
  en: "Stopped, so the table has only the programs that had begun."
  ko: "중단했으므로 채점을 시작한 프로그램만 표에 있습니다."
accepted:
  en: "%v of %v accepted"
  ko: "%[2]v개 중 %[1]v개 통과"
alike:
  en: "%v programs fail on this same input, so they may share a mistake"
  ko: "프로그램 %v개가 같은 입력에서 틀립니다. 같은 실수일 수 있습니다"
column.program:
  en: "Program"
  ko: "프로그램"
column.verdict:
  en: "Verdict"
  ko: "결과"
column.score:
  en: "Score"
  ko: "점수"
column.cases:
  en: "Cases"
  ko: "케이스"
column.time:
  en: "Time"
  ko: "시간"

# What was found.
counterexample:
  en: "Input"
  ko: "반례"
input:
  en: "Input"
  ko: "입력"
expected:
  en: "Expected"
  ko: "정답"
got:
  en: "Your output"
  ko: "내 출력"
transcript:
  en: "Conversation (< to your program, > from it)"
  ko: "대화 기록 (< 받은 줄, > 보낸 줄)"
printed:
  en: "Printed (not judged)"
  ko: "디버그 출력 (채점하지 않음)"
stderr:
  en: "Standard error"
  ko: "표준 오류"
explanation:
  en: "Why that is the answer"
  ko: "정답인 이유"
where:
  en: "Where"
  ko: "위치"
line:
  en: "%v, line %v"
  ko: "%v, %v번째 줄"
hazard:
  en: "A hazard: this may pass here, and fail on the real judge"
  ko: "위험 동작: 여기서는 통과해도 실제 채점에서는 틀릴 수 있습니다"
hazard-here:
  en: "A hazard on this input, which may be the cause"
  ko: "이 입력에서의 위험 동작: 원인일 수 있습니다"
check-input:
  en: "Check that the problem allows this input"
  ko: "문제 조건에 맞는 입력인지 확인하세요"
passing:
  en: "A near input that passes"
  ko: "통과하는 비슷한 입력"
differs:
  en: "%v differs"
  ko: "%v 값만 다름"
matters:
  en: "What matters"
  ko: "무엇이 중요한가"
plot:
  en: "Time against size"
  ko: "입력 크기에 따른 실행 시간"
arrows:
  en: "Draw the edges as arrows"
  ko: "간선을 화살표로 보기"
nothing:
  en: "(nothing)"
  ko: "(없음)"
ends-here:
  en: "ends here"
  ko: "여기서 끝남"
from-line:
  en: "a part, from line %v"
  ko: "%v번째 줄부터 일부"
cut:
  en: "Only its start is shown. Copying takes all of it."
  ko: "앞부분만 보입니다. 복사하면 전체가 복사됩니다."
copy-input:
  en: "Copy the input"
  ko: "입력 복사"
copy-command:
  en: "Copy the command"
  ko: "명령 복사"
copied:
  en: "Copied"
  ko: "복사했습니다"
not-copied:
  en: "The browser did not allow it"
  ko: "브라우저가 복사를 막았습니다"
edit-input:
  en: "Edit and run it"
  ko: "고쳐서 실행"
keep:
  en: "Keep as a test"
  ko: "테스트로 추가"
kept:
  en: "Kept as %v."
  ko: "%v 파일로 저장했습니다."

# An input of the user's.
trial:
  en: "Run your own input"
  ko: "직접 입력해 실행하기"
run:
  en: "Run"
  ko: "실행"
illegal:
  en: "The input format does not allow this, so it was not run. If the problem does, mend the format."
  ko: "입력 형식에 맞지 않아 실행하지 않았습니다. 문제 조건에는 맞는다면 입력 형식을 고쳐 주세요."

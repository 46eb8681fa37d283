# What the user says of a program and of how its output is compared.
flag.language:
  en: "build the program as this language, such as pypy or cpp, whatever its extension (`NAME`)"
  ko: "확장자와 상관없이 프로그램을 `NAME` 언어(pypy, cpp 등)로 빌드합니다"
flag.compile-flags:
  en: "add `FLAGS` to the command that compiles the program, as in '-std=c++17 -O0'"
  ko: "프로그램을 컴파일하는 명령에 `FLAGS`를 덧붙입니다. 예: '-std=c++17 -O0'"
flag.output-file:
  en: "judge the file of this `NAME` that the program writes, and not what it prints"
  ko: "화면 출력 대신 프로그램이 쓴 `NAME` 파일을 채점합니다"
flag.compare:
  en: "compare outputs by `RULE`: lines (the same tokens on the same lines), tokens (on any lines) or exact"
  ko: "출력을 비교하는 `RULE`: lines(줄마다 같은 토큰), tokens(줄 구분 무시), exact(공백까지 일치)"
flag.ignore-case:
  en: "take capital and small English letters in an output as the same"
  ko: "출력에서 영어 대문자와 소문자를 구분하지 않습니다"

unknown:
  en: "there is no language %v; expected %v"
  ko: "%v: 없는 언어입니다. %v 중 하나여야 합니다"
as-chosen:
  en: "It was built as %v, as --language says, though its extension is that of %v."
  ko: "--language에 따라 %v 언어로 빌드했지만, 확장자로 보면 %v 코드입니다."
older-csharp:
  en: "Mono's compiler knows only C# 7. If the site's .NET takes this source, build it with dotnet and name the executable."
  ko: "Mono 컴파일러는 C# 7까지만 압니다. 채점 사이트의 .NET에서는 컴파일되는 코드라면 dotnet으로 빌드한 실행 파일을 지정해 주세요."
flags-refused:
  en: "the compiler for %v refuses --compile-flags:\n%v"
  ko: "%v의 컴파일러가 --compile-flags 값을 받아들이지 않습니다:\n%v"
flags-unused:
  en: "--compile-flags does nothing for %v, which simpan does not compile"
  ko: "%v 프로그램은 simpan이 컴파일하지 않으므로 --compile-flags는 쓰이지 않습니다"
bad-output-file:
  en: "the output file %v must be a relative name that stays inside the scratch folder"
  ko: "출력 파일 %v의 이름은 임시 작업 폴더를 벗어나지 않는 상대 경로여야 합니다"
same-file:
  en: "%v cannot be both the input file and the output file"
  ko: "%v: 입력 파일과 출력 파일의 이름이 같을 수 없습니다"
no-output-file:
  en: "%v did not write %v, so what it printed was judged. A judge that wants that file would reject it"
  ko: "%v 프로그램이 %v 파일을 쓰지 않아 화면 출력을 채점했습니다. 그 파일을 요구하는 채점 사이트에서는 틀립니다"

expected-flags:
  en: "expected flags with every quote closed, and no | < > ; or & outside quotes"
  ko: "따옴표는 모두 닫아야 하고, | < > ; & 기호는 따옴표 안에만 쓸 수 있습니다"
expected-rule:
  en: "expected lines, tokens or exact"
  ko: "lines, tokens, exact 중 하나여야 합니다"
try-pypy:
  en: "If you submit this as PyPy, which is often much faster, run it as PyPy here too: for a source file, give --language pypy."
  ko: "보통 훨씬 빠른 PyPy로 제출한다면 여기서도 PyPy로 실행하세요. 소스 파일에는 --language pypy 옵션을 주면 됩니다."
would-accept:
  en: "this output would be accepted with %v. Give that if the problem's own judge is as lenient"
  ko: "%v 옵션을 주면 이 출력은 정답으로 인정됩니다. 실제 채점 사이트도 그렇게 채점한다면 이 옵션을 주세요"

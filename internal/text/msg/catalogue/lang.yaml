# Languages and their tools.
missing-tool:
  en: "%v needs %v, which is not installed or not on PATH"
  ko: "%v 실행에 필요한 %v 프로그램이 설치되어 있지 않거나 PATH에 없습니다"
broken-tool:
  en: "%v needs %v, but %v does not work %v"
  ko: "%v 실행에는 %v 프로그램이 필요한데, %v 파일이 작동하지 않습니다 %v"
the-command:
  en: the command
  ko: 이 명령
no-main-class:
  en: no class has a method public static void main(String[] args)
  ko: public static void main(String[] args) 메서드가 있는 클래스가 없습니다

# How to flush, by the row of the table.
flush.java:
  en: System.out.flush(), or flush() on your BufferedWriter or PrintWriter
  ko: System.out.flush() 또는 BufferedWriter나 PrintWriter의 flush()
flush.go:
  en: Flush() on your bufio.Writer
  ko: bufio.Writer의 Flush()
flush.rust:
  en: stdout().flush(), or flush() on your BufWriter
  ko: stdout().flush() 또는 BufWriter의 flush()
flush.javascript:
  en: console.log for each line as it is ready, reading with readline
  ko: readline으로 읽으면서 한 줄이 준비될 때마다 console.log

# A command line.
needs-shell:
  en: "found %q, which needs a shell: write sh -c '...'"
  ko: "%q 기호는 셸이 있어야 쓸 수 있습니다. sh -c '...' 형태로 써 주세요"
open-quote:
  en: a quote is never closed
  ko: 따옴표가 닫히지 않았습니다

# The user's table.
unreadable-table:
  en: "cannot read the language table %v: %v"
  ko: "언어 설정 파일을 읽을 수 없습니다(%v): %v"
large-table:
  en: it is past the limit of 64 KB
  ko: 상한인 64 KB를 넘습니다
not-yaml:
  en: "not valid YAML: %v"
  ko: "올바른 YAML이 아닙니다: %v"
expected-language:
  en: expected a language and its settings, such as "python:"
  ko: "\"python:\"처럼 언어 이름과 그 설정이 와야 합니다"
expected-settings:
  en: "expected settings indented under %v, such as \"interpreter: pypy3\""
  ko: "%v 아래에 \"interpreter: pypy3\" 같은 설정을 들여 써야 합니다"
unknown-key:
  en: found %v, expected name, extensions, compiler, interpreter, probe, build, fallback, checked, run, flush, time_factor, extra_seconds, memory_factor or extra_mb
  ko: "%v: 없는 키입니다. name, extensions, compiler, interpreter, probe, build, fallback, checked, run, flush, time_factor, extra_seconds, memory_factor, extra_mb 중 하나여야 합니다"
in-key:
  en: in %v, %v
  ko: "%v 항목: %v"
incomplete-row:
  en: "%v needs extensions and run; the built-in languages are c, cpp, python, pypy, java, go, rust, javascript, kotlin and csharp"
  ko: "%v에는 extensions와 run이 있어야 합니다. 기본 언어는 c, cpp, python, pypy, java, go, rust, javascript, kotlin, csharp입니다"
no-compiler:
  en: "%v uses {compiler} but names no compiler"
  ko: "%v에서 {compiler}를 쓰는데 compiler 항목이 없습니다"
no-interpreter:
  en: "%v uses {interpreter} but names no interpreter"
  ko: "%v에서 {interpreter}를 쓰는데 interpreter 항목이 없습니다"
expected-text:
  en: expected one piece of text; quote it if it begins with a brace or holds a colon
  ko: 문자열 하나가 와야 합니다. 중괄호로 시작하거나 콜론이 들어 있으면 따옴표로 감싸 주세요
expected-names:
  en: expected a name, or a list of names
  ko: 이름 하나 또는 이름의 목록이 와야 합니다
expected-number:
  en: found %v, expected a number from %v to %v
  ko: "%v 대신 %v 이상 %v 이하의 수가 와야 합니다"
unknown-placeholder:
  en: found %v, expected %v
  ko: "%v 대신 %v 중 하나가 와야 합니다"

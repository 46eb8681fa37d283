# The language table. A user's own file has the same form, and is laid over
# this one key by key. docs/running.md explains the keys.
# Advice on flushing that needs words is in the catalogue, as lang:flush.ID.

c:
  name: C
  extensions: [.c]
  compiler: [gcc, cc, clang]
  probe: --version
  build: "{compiler} -std=gnu11 -O2 -DONLINE_JUDGE {includes} -o {program} {sources} -lm {link}"
  fallback: -std=gnu2x
  # Left out are the checks that right programs fail to no harm, as with 1 << 31 or int a[0].
  # Without -O2, an inline function needs its older meaning to be linked.
  checked: >-
    -O0 -g1 -no-pie -fgnu89-inline
    -fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,builtin
  run: "{program}"
  flush: fflush(stdout)

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  compiler: [g++, c++, clang++]
  probe: --version
  # 2a is C++20, by the name that older compilers know too.
  build: "{compiler} -std=gnu++2a -O2 -DONLINE_JUDGE {includes} -o {program} {sources} {link}"
  # C++20 took away idioms that many judges still take, such as cin >> (s + 1). 2b is C++23.
  fallback: [[-std=gnu++17], [-std=gnu++2b]]
  checked: >-
    -O0 -g1 -no-pie -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,builtin,return
  run: "{program}"
  flush: cout << flush

# It comes before Python, which therefore has the extensions unless PyPy is asked for.
pypy:
  name: PyPy
  extensions: [.py, .py3]
  interpreter: [pypy3, pypy]
  probe: -I -X utf8 -c "import sys; print(sys.executable, end='')"
  build: >-
    {interpreter} -I -X utf8 -c
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
    {main}
  run: "{interpreter} {main}"
  flush: print(..., flush=True)
  time_factor: 3
  extra_seconds: 2
  memory_factor: 2
  extra_mb: 128

python:
  name: Python
  extensions: [.py, .py3]
  interpreter: [python3, python, py]
  # This fails in Python 2, and in the stub that Windows has in Python's place.
  probe: -I -X utf8 -c "import sys; print(sys.executable, end='')"
  build: >-
    {interpreter} -I -X utf8 -c
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
    {main}
  run: "{interpreter} {no_site} {main}"
  flush: print(..., flush=True)
  time_factor: 3
  extra_seconds: 2
  memory_factor: 2
  extra_mb: 32

java:
  name: Java
  extensions: [.java]
  compiler: [javac]
  interpreter: [java]
  probe: -version
  build: "{compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d . {sources}"
  # A small young generation leaves most of the heap for large arrays.
  run: >-
    {interpreter} -Xss{stack_kb}k -Xmx{heap_mb}m -XX:+UseSerialGC -XX:NewRatio=7 -XX:-UsePerfData
    -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=true -cp {dir} {class}
  time_factor: 2
  extra_seconds: 1
  memory_factor: 2
  extra_mb: 32

go:
  name: Go
  extensions: [.go]
  compiler: [go]
  probe: version
  build: "{compiler} build -buildmode=exe {flags} -o {program} {sources}"
  run: "{program}"

rust:
  name: Rust
  extensions: [.rs]
  compiler: [rustc]
  probe: --version
  build: "{compiler} --edition=2021 -O --crate-name main -o {program} {main}"
  # 2015 is what rustc takes when it is told none.
  fallback: [[--edition=2024], [--edition=2015]]
  checked: -Coverflow-checks=on -Cdebuginfo=1
  run: "{program}"

javascript:
  name: JavaScript
  extensions: [.js, .mjs, .cjs]
  interpreter: [node, nodejs]
  probe: -p process.execPath
  build: "{interpreter} --check {main}"
  run: "{interpreter} --stack-size={main_stack_kb} --max-old-space-size={heap_mb} {main}"
  time_factor: 3
  extra_seconds: 2
  memory_factor: 2
  extra_mb: 32

kotlin:
  name: Kotlin
  extensions: [.kt]
  compiler: [kotlinc, kotlinc-jvm]
  interpreter: [java]
  probe: -version
  build: "{compiler} -J-Xmx1g -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime -d simpan_program.jar {sources}"
  run: >-
    {interpreter} -Xss{stack_kb}k -Xmx{heap_mb}m -XX:+UseSerialGC -XX:NewRatio=7 -XX:-UsePerfData
    -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=true -jar {dir}/simpan_program.jar
  flush: System.out.flush()
  time_factor: 2
  extra_seconds: 1
  memory_factor: 2
  extra_mb: 32

csharp:
  name: "C#"
  extensions: [.cs]
  compiler: [mcs]
  interpreter: [mono]
  probe: --version
  build: "{compiler} -optimize+ -debug -unsafe -warn:0 -codepage:utf8 -define:ONLINE_JUDGE -r:System.Numerics -out:{program} {sources}"
  run: "{interpreter} --debug {program}"
  flush: Console.Out.Flush()
  time_factor: 2
  extra_seconds: 1
  memory_factor: 2
  extra_mb: 32

# Every key and every placeholder.
shell:
  name: Pinned Shell
  extensions: [.shx, shy]
  compiler: [no-such-compiler, sh]
  interpreter: ["false", sh]
  probe: -c "exit 0"
  build: "{compiler} {main} build {program} {dir} {sources} {includes} {link}"
  fallback: [second, try]
  run: >-
    {interpreter} {program} run {dir}
    stack={stack_kb} main={main_stack_kb} heap={heap_mb}
  flush: pinned-flush
  time_factor: 2.5
  extra_seconds: 1.5
  memory_factor: 0.5
  extra_mb: 24

absent:
  name: Absent
  extensions: .abs
  interpreter: no-such-interpreter
  run: "{interpreter} {main}"

# A new row takes an extension from a built-in one.
taken:
  extensions: .rs
  run: sh {main}

# These change built-in rows, key by key.
python:
  run: "{interpreter} {no_site} {main} overlaid"
  extra_mb: 128

java:
  run: "{interpreter} -Xss{stack_kb}k -Xmx{heap_mb}m -XX:-UsePerfData -cp {dir} {class} overlaid"

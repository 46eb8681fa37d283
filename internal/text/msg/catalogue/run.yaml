# Running a process.
no-scratch:
  en: "cannot set up a scratch folder: %v"
  ko: "임시 작업 폴더를 만들 수 없습니다: %v"
unprepared-scratch:
  en: "cannot prepare the scratch folder: %v"
  ko: "임시 작업 폴더를 준비할 수 없습니다: %v"
outside-scratch:
  en: "%q is outside the scratch folder"
  ko: "%q: 임시 작업 폴더 밖을 가리킵니다"
unprepared-stream:
  en: "cannot prepare the program's %v: %v"
  ko: "프로그램의 %v 파일을 준비할 수 없습니다: %v"
unreadable-output:
  en: "cannot read the program's output: %v"
  ko: "프로그램의 출력을 읽을 수 없습니다: %v"
closed:
  en: the runner is closed
  ko: 실행기가 이미 닫혔습니다
cannot-start:
  en: "cannot start %v: %v"
  ko: "%v 실행에 실패했습니다: %v"
zero-byte:
  en: an argument holds a zero byte
  ko: 인자에 널 바이트가 들어 있습니다
long-command:
  en: the command line is past the limit of 128 KB
  ko: 명령줄이 상한인 128 KB를 넘습니다
helper-not-started:
  en: "cannot start the helper process: %v"
  ko: "보조 프로세스를 시작할 수 없습니다: %v"
helper-ended:
  en: "the helper process has ended: %v"
  ko: "보조 프로세스가 종료되었습니다: %v"
landlock-rules:
  en: "cannot make Landlock rules: %v"
  ko: "Landlock 규칙을 만들 수 없습니다: %v"
landlock-folder:
  en: "cannot open %v to programs: %v"
  ko: "프로그램에 %v 폴더의 쓰기를 허용할 수 없습니다: %v"
landlock:
  en: "cannot apply Landlock: %v"
  ko: "Landlock을 적용할 수 없습니다: %v"
met-guard:
  en: "%v was denied a file: simpan lets a program write only in the folder where it starts, so give the file a name with no folder, such as out.txt"
  ko: "%v의 파일 접근이 거부되었습니다. simpan에서는 프로그램이 시작된 폴더에만 쓸 수 있으니, out.txt처럼 폴더 없는 파일 이름을 써 주세요"

# The name of a crash, and what it means.
signal:
  en: "%v (%v)"
  ko: "%v(%v)"
exception:
  en: exception %v (%v)
  ko: 예외 %v(%v)
crash.bad-access:
  en: a bad memory access, such as an index out of range or a null pointer
  ko: 범위를 벗어난 인덱스나 널 포인터 같은 잘못된 메모리 접근
crash.division:
  en: an integer division or remainder by zero
  ko: 정수를 0으로 나누거나 0으로 나눈 나머지를 구함
crash.aborted:
  en: aborted by a failed assertion, an uncaught exception or a corrupted heap
  ko: assert 실패, 처리하지 않은 예외 또는 힙 손상으로 중단됨
crash.fast-fail:
  en: aborted by a failed assertion, an uncaught exception or corrupted memory
  ko: assert 실패, 처리하지 않은 예외 또는 메모리 손상으로 중단됨
crash.illegal-instruction:
  en: an illegal instruction, often from a function that does not return its value
  ko: 잘못된 명령어. 함수가 값을 반환하지 않을 때 흔히 생김
crash.closed-output:
  en: a write to an output that was closed
  ko: 이미 닫힌 출력에 쓰려고 함
crash.file-size:
  en: a file grew past its limit
  ko: 파일 크기가 제한을 넘음
crash.missing-dll:
  en: a DLL that it needs is missing
  ko: 필요한 DLL이 없음
crash.stack-overflow:
  en: the stack overflowed
  ko: 스택 오버플로
crash.no-memory:
  en: out of memory
  ko: 메모리 부족
crash.unhandled:
  en: an unhandled exception
  ko: 처리하지 않은 예외

# Items for a list of what a system cannot enforce.
unenforced.live-limits:
  en: the CPU and memory limits while a program runs (they are checked when it ends)
  ko: 실행 중의 CPU 시간 제한과 메모리 제한(프로그램이 끝난 뒤에 확인합니다)
unenforced.children:
  en: the end of child processes that leave their group
  ko: 프로세스 그룹을 벗어난 자식 프로세스의 종료
unenforced.writes:
  en: the ban on writing outside the scratch folder
  ko: 임시 작업 폴더 밖에 쓰기 금지
unenforced.landlock:
  en: the ban on writing outside the scratch folder (Landlock is not available)
  ko: 임시 작업 폴더 밖에 쓰기 금지(Landlock을 쓸 수 없습니다)
unenforced.idle:
  en: an exact IDLE verdict (a long silence counts as a missing flush)
  ko: 정확한 IDLE 판정(오랫동안 출력이 없으면 flush를 빠뜨린 것으로 봅니다)

# Naming a program.
bad-command:
  en: "%v is no file, and as a command: %v"
  ko: "%v: 그런 파일이 없고, 명령으로도 읽을 수 없습니다: %v"
empty-command:
  en: expected a file or a command, found nothing
  ko: 파일이나 명령이 와야 하는데 비어 있습니다
no-such-command:
  en: "%v: no such file or command"
  ko: "%v: 그런 파일이나 명령이 없습니다"
no-program:
  en: no program was named
  ko: 프로그램을 지정하지 않았습니다
bad-input-file:
  en: the input file %v must be a relative name that stays inside the scratch folder
  ko: 입력 파일 %v의 이름은 임시 작업 폴더를 벗어나지 않는 상대 경로여야 합니다
not-ordinary:
  en: "%v: a program must be an ordinary file or a folder"
  ko: "%v: 프로그램은 일반 파일이나 폴더여야 합니다"
not-a-program:
  en: "%v is neither a source file (%v) nor an executable for this system; name any other command after --"
  ko: "%v: 소스 파일(%v)도, 이 시스템의 실행 파일도 아닙니다. 그 밖의 명령은 -- 뒤에 적어 주세요"
not-executable:
  en: "%v is not marked as executable: run chmod +x on it"
  ko: "%v에 실행 권한이 없습니다. chmod +x로 권한을 주세요"
no-interpreter:
  en: "%v:1:3: expected the name of an interpreter"
  ko: "%v:1:3: 인터프리터 이름이 와야 합니다"
no-source:
  en: "%v holds no source file (%v) and no run script"
  ko: "%v에 소스 파일(%v)도 run 스크립트도 없습니다"
mixed-languages:
  en: "%v holds %v sources: name one program, or judge each with %[1]v/*"
  ko: "%v에 %v 소스가 섞여 있습니다. 프로그램 하나를 지정하거나, %[1]v/* 형태로 하나씩 채점해 주세요"
no-main:
  en: "%v holds %v %v files and none is called main%v: name the one to run, or judge each with %[1]v/*"
  ko: "%[1]v에 %[3]v 파일이 %[2]v개 있는데 main%[4]v 파일이 없습니다. 실행할 파일을 지정하거나, %[1]v/* 형태로 하나씩 채점해 주세요"
large-source:
  en: "%v: past the limit of 64 MB for a source"
  ko: "%v: 소스 파일의 상한인 64 MB를 넘습니다"
large-program:
  en: "%v: past the limit of 64 MB or %v files for one program"
  ko: "%v: 프로그램 하나의 상한인 64 MB 또는 파일 %v개를 넘습니다"

# Warnings.
reads-file:
  en: "%v reads %v: each case is supplied under that name, but a real judge gives only standard input"
  ko: "%v에서 %v 파일을 읽습니다. 케이스마다 그 이름으로 입력을 넣어 주지만, 실제 채점기는 표준 입력만 줍니다"
writes-file:
  en: "%v writes %v: that file is judged, but a real judge reads only standard output"
  ko: "%v에서 %v 파일에 씁니다. 여기서는 그 파일을 채점하지만, 실제 채점기는 표준 출력만 읽습니다"
reference-writes:
  en: "the reference %v prints and also writes %v: that file is taken as its answer"
  ko: "정답 프로그램(%v)이 출력도 하고 %v 파일도 씁니다. 그 파일을 정답으로 삼습니다"
own-data:
  en: "%v reads your file %v: each case gets a copy, but a real judge has no such file"
  ko: "%v에서 내 폴더의 %v 파일을 읽습니다. 케이스마다 사본을 넣어 주지만, 실제 채점기에는 그 파일이 없습니다"
in-place:
  en: "%v imports from other folders, so it runs where it is, but a real judge takes only one file"
  ko: "%v에서 다른 폴더의 모듈을 불러오므로 원래 위치에서 실행합니다. 실제 채점기는 파일 하나만 받습니다"
companions:
  en: "%v is built together with %v, but a real judge takes only one file"
  ko: "%v 빌드에 %v 파일도 함께 씁니다. 실제 채점기는 파일 하나만 받습니다"
several-mains:
  en: "%v has a main method in %v: %v runs; to run another, make it public"
  ko: "%v의 %v 클래스에 모두 main 메서드가 있어 %v 클래스를 실행합니다. 다른 클래스를 실행하려면 그 클래스를 public으로 선언해 주세요"
as-saved:
  en: "%v passes only when its strings keep the bytes that they were saved in, which are not UTF-8"
  ko: "%v 프로그램은 문자열을 UTF-8로 바꾸지 않고 저장된 바이트 그대로 두어야만 통과합니다"
fallback:
  en: the program compiles only with %v
  ko: "%v 옵션을 주어야만 컴파일됩니다"

# A compile error.
does-not-compile:
  en: "%v does not compile:\n%v"
  ko: "%v에서 컴파일 에러가 났습니다:\n%v"
only-defines-solution:
  en: "It only defines solution(...): a program must read standard input and print its answer."
  ko: solution(...) 함수만 정의되어 있습니다. 프로그램은 표준 입력을 읽고 답을 출력해야 합니다.
no-product:
  en: the build made no file called %v
  ko: 빌드가 끝났지만 %v 파일이 만들어지지 않았습니다
failed:
  en: "%v failed with status %v"
  ko: "%v 실행이 종료 코드 %v번으로 실패했습니다"
crashed:
  en: "%v failed with status %v %v"
  ko: "%v 실행이 종료 코드 %v번으로 실패했습니다: %v"
stopped.over-cpu:
  en: "The compiler was stopped: it went over the CPU limit for a build."
  ko: 빌드의 CPU 시간 제한을 넘어 컴파일러를 중단했습니다.
stopped.over-wall:
  en: "The compiler was stopped: it went over the wall-clock limit for a build."
  ko: 빌드의 경과 시간 제한을 넘어 컴파일러를 중단했습니다.
stopped.over-memory:
  en: "The compiler was stopped: it went over the memory limit for a build."
  ko: 빌드의 메모리 제한을 넘어 컴파일러를 중단했습니다.
stopped.over-output:
  en: "The compiler was stopped: it went over the output limit for a build."
  ko: 빌드의 출력 제한을 넘어 컴파일러를 중단했습니다.
stopped.killed:
  en: "The compiler was stopped: it went killed for a build."
  ko: 컴파일러가 강제로 종료되었습니다.

# The cache.
cannot-build:
  en: "cannot build: %v"
  ko: "빌드할 수 없습니다: %v"
cannot-keep:
  en: "cannot keep the build: %v"
  ko: "빌드 결과를 저장할 수 없습니다: %v"
disk-full:
  en: "cannot build in %v: the disk is full"
  ko: 디스크가 가득 차서 %v에서 빌드할 수 없습니다
bad-cache:
  en: "cannot use SIMPAN_CACHE: %v"
  ko: "SIMPAN_CACHE 폴더를 쓸 수 없습니다: %v"
no-cache:
  en: "no folder for builds; set SIMPAN_CACHE: %v"
  ko: "빌드에 쓸 폴더가 없습니다. SIMPAN_CACHE를 설정해 주세요: %v"
open-cache:
  en: "%v is open to other users; set SIMPAN_CACHE to a folder for builds"
  ko: "%v 폴더는 다른 사용자도 쓸 수 있습니다. 빌드에 쓸 폴더를 SIMPAN_CACHE로 지정해 주세요"

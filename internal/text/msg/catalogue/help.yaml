# The commands' help.
command.simpan:
  en: "A referee for contest games, contest programs and shuffles"
  ko: "대회 게임, 대회 프로그램, 셔플의 심판"
command.simpan.long:
  en: |-
    simpan (심판, "referee") solves, explains and plays four contest games, judges
    programs for them or for any other problem, and audits shuffles.

    Exit status: 0 success, 1 rejected or bias found, 2 bad usage or input,
    3 the referee's own side failed, 130 interrupted.
  ko: "simpan(심판)은 네 가지 대회 게임을 풀고, 설명하고, 함께 둡니다. 그 게임이나\n다른 어떤 문제의 프로그램도 채점하고, 셔플을 검사합니다.\n\n종료 코드: 0 성공, 1 오답 또는 편향 발견, 2 잘못된 사용법이나 입력,\n3 채점하는 쪽의 실패, 130 중단."
command.simpan.example:
  en: |2-
      simpan solve cardgame examples/cardgame/sample.in
      simpan judge tournament mine.py
      simpan stress mine.py --against right.cpp --statement problem.txt
      simpan stress mine.py --against brute.cpp --input 'n: 1..100; a[n]: 1..n'
  ko: |2-
      simpan solve cardgame examples/cardgame/sample.in
      simpan judge tournament mine.py
      simpan stress mine.py --against right.cpp --statement problem.txt
      simpan stress mine.py --against brute.cpp --input 'n: 1..100; a[n]: 1..n'
command.judge:
  en: "Judge a program, and show the smallest input that breaks it"
  ko: "프로그램을 채점하고 가장 작은 반례를 보여 줍니다"
command.judge.long:
  en: |-
    Judge runs PROGRAM on the samples, on the smallest inputs, on cases aimed at
    known mistakes, and on random ones. It shrinks the first failure and shows why
    the answer is wrong. Several PROGRAMs give a table, with a row for each.

    PROBLEM is a game, a file from cph or Competitive Companion, or a folder or zip.
    That may hold your own problem (a statement or a *.shape, and correct.py or the
    like), pairs of files such as 1.in and 1.out, a testcase.ac problem, or a legacy
    ICPC package. A flag such as --against replaces that part of it. For a folder
    that has a game's name, write ./NAME.

    PROGRAM is a source file (C, C++, Python, Java, Kotlin, C#, Go, Rust,
    JavaScript), an executable, or -- and a command. The limits guard against
    accidents: this is no sandbox for hostile code.

    %v
  ko: |-
    judge는 예제, 가장 작은 입력, 흔한 실수를 노린 케이스, 무작위 케이스로 PROGRAM을
    실행합니다. 처음 틀린 입력을 작게 줄이고 왜 틀렸는지 보여 줍니다. PROGRAM이
    여럿이면 한 줄에 하나씩 표로 보여 줍니다.

    PROBLEM은 게임 이름, cph나 Competitive Companion이 저장한 파일, 또는 폴더나
    zip입니다. 폴더에는 직접 만든 문제(문제 설명이나 *.shape, 그리고 correct.py 등),
    1.in과 1.out 같은 파일 쌍, testcase.ac 문제, legacy ICPC 패키지를 둘 수 있습니다.
    --against 같은 옵션은 폴더의 해당 부분을 대신합니다. 폴더 이름이 게임과 같으면
    ./NAME으로 적으세요.

    PROGRAM은 소스 파일(C, C++, Python, Java, Kotlin, C#, Go, Rust, JavaScript),
    실행 파일, 또는 -- 뒤에 적은 명령입니다. 제한은 사고를 막기 위한 것이며, 악의적인
    코드를 가두는 샌드박스가 아닙니다.

    %v
command.judge.example:
  en: |2-
      simpan judge tournament mine.py
      simpan judge plates Main.java --save failures
      simpan judge cardgame --time-limit 1s -- pypy3 mine.py
      simpan judge tests.zip mine.cpp --checker check.cpp
      simpan judge tests/ mine.py --against brute.py --statement problem.txt
      simpan judge week3/ class/*.py --all --report results
  ko: |2-
      simpan judge tournament mine.py
      simpan judge plates Main.java --save failures
      simpan judge cardgame --time-limit 1s -- pypy3 mine.py
      simpan judge tests.zip mine.cpp --checker check.cpp
      simpan judge tests/ mine.py --against brute.py --statement problem.txt
      simpan judge week3/ class/*.py --all --report results
command.stress:
  en: "Find the smallest input on which two programs differ"
  ko: "두 프로그램의 답이 달라지는 가장 작은 입력을 찾습니다"
command.stress.long:
  en: |-
    Stress runs PROGRAM and a reference, usually a brute force, on inputs that it
    makes from the problem's statement or from a shape: tiny ones first, and the
    largest too. It shrinks the first that fails, keeping it legal. With no
    reference, it looks only for crashes and for limits that are passed.

    In a shape, ";" ends a line, "," parts the fields of one, and a[n] is n values:

      n: 1..200000; a[n]: -1e9..1e9
      t: 1..100; repeat t { n: 1..50, k: 1..n; a[n]: 0..9 }

    docs/shapes.md has the rest: conditions, strings, grids, trees, graphs, queries.
    A flag that names a program takes a file or one quoted command line.
  ko: |-
    stress는 문제 설명이나 입력 형식으로 만든 입력으로 PROGRAM과 정답 코드(보통 완전
    탐색)를 실행합니다. 아주 작은 입력부터 가장 큰 입력까지 시도하고, 처음 실패한 입력을
    조건을 지키면서 작게 줄입니다. 정답 코드가 없으면 런타임 에러와 제한 초과만 찾습니다.

    입력 형식에서 ";"는 줄의 끝, ","는 한 줄 안의 구분, a[n]은 값 n개입니다.

      n: 1..200000; a[n]: -1e9..1e9
      t: 1..100; repeat t { n: 1..50, k: 1..n; a[n]: 0..9 }

    조건, 문자열, 격자, 트리, 그래프, 쿼리는 docs/shapes.md에 있습니다.
    프로그램을 받는 옵션에는 파일이나 따옴표로 묶은 명령 한 줄을 적습니다.
command.stress.example:
  en: |2-
      simpan stress mine.py --against right.cpp --statement problem.txt
      simpan stress mine.py --against brute.cpp --input 'n: 1..200000; a[n]: -1e9..1e9'
      simpan stress mine.cpp --against brute.py --gen gen.py --validator check.py
      simpan stress mine.py --against brute.py --shape-file graph.shape --from big.in
  ko: |2-
      simpan stress mine.py --against right.cpp --statement problem.txt
      simpan stress mine.py --against brute.cpp --input 'n: 1..200000; a[n]: -1e9..1e9'
      simpan stress mine.cpp --against brute.py --gen gen.py --validator check.py
      simpan stress mine.py --against brute.py --shape-file graph.shape --from big.in
command.shape:
  en: "Read a problem's statement or samples into a shape of its inputs"
  ko: "문제 설명이나 예제를 읽어 입력 형식을 만듭니다"
command.shape.long:
  en: |-
    Shape reads a statement in English or Korean, from a file or standard input:
    Markdown, saved HTML, or text copied from a browser. It prints a shape that you
    can keep and edit, with the words that each bound came from beside it.

    Given only samples, it prints the simplest shape that reads them all. Given
    a testlib validator, it takes the shape from that.

    Bounds that were guessed and sentences that were not understood are listed under
    the shape. If a sample does not fit, it prints its best draft and exits 2.
  ko: "shape는 파일이나 표준 입력에서 영어 또는 한국어 문제 설명을 읽습니다. Markdown, 저장한\nHTML, 브라우저에서 복사한 글 모두 됩니다. 저장해 두고 고칠 수 있는 입력 형식을 출력하며,\n범위마다 근거가 된 구절을 옆에 적습니다.\n\n예제만 주면 그 예제를 모두 읽는 가장 단순한 입력 형식을 출력합니다. testlib 검증기를 주면\n입력 형식을 검증기에서 가져옵니다.\n\n추측한 범위와 이해하지 못한 문장은 입력 형식 아래에 나옵니다. 맞지 않는 예제가 있으면\n가장 나은 초안을 출력하고 종료 코드 2로 끝납니다."
command.shape.example:
  en: "  simpan shape problem.txt > problem.shape\n  simpan shape README.md --sample 1.in\n  simpan shape --sample 1.in --sample 2.in"
  ko: "  simpan shape problem.txt > problem.shape\n  simpan shape README.md --sample 1.in\n  simpan shape --sample 1.in --sample 2.in"
command.gen:
  en: "Write a random legal input"
  ko: "조건에 맞는 무작위 입력을 만듭니다"
command.gen.long:
  en: |-
    Gen writes one random input that is within a game's contest limits, or that fits
    a shape. Like the judge's own cases, it leans to small inputs, thresholds and
    extremes. The seed goes to standard error.

    %v
  ko: "gen은 게임의 대회 제한이나 입력 형식에 맞는 무작위 입력 하나를 출력합니다. 채점용\n케이스처럼 작은 입력, 경곗값, 극단값이 자주 나옵니다. 시드는 표준 오류로 나갑니다.\n\n%v"
command.gen.example:
  en: "  simpan gen tournament --seed 7\n  simpan gen cardgame --size 100000 > big.in\n  simpan gen --input 'n: 1..10; a[n]: 1..n'"
  ko: "  simpan gen tournament --seed 7\n  simpan gen cardgame --size 100000 > big.in\n  simpan gen --input 'n: 1..10; a[n]: 1..n'"
command.validate:
  en: "Check an input against the contest's limits"
  ko: "입력이 대회 제한에 맞는지 검사합니다"
command.validate.long:
  en: |-
    Validate reads an input as solve does, and checks it against the game's contest
    limits or against a shape. It exits 0 if the input is legal, 1 if it breaks a
    limit, and 2 if it cannot be read at all.

    %v
  ko: "validate는 solve와 같은 방식으로 입력을 읽고, 게임의 대회 제한이나 입력 형식에\n맞는지 검사합니다. 맞으면 0, 제한을 어기면 1, 아예 읽을 수 없으면 2로 끝납니다.\n\n%v"
command.validate.example:
  en: "  simpan validate tournament examples/tournament/sample.in\n  simpan validate --exact --input 'n: 1..10; a[n]: 1..n' case.in"
  ko: "  simpan validate tournament examples/tournament/sample.in\n  simpan validate --exact --input 'n: 1..10; a[n]: 1..n' case.in"
command.export:
  en: "Write a problem as a package for Kattis or DOMjudge"
  ko: "문제를 Kattis나 DOMjudge용 패키지로 내보냅니다"
command.export.long:
  en: |-
    Export writes a problem package in the legacy ICPC format: a statement, samples,
    tests, validators, and right and wrong submissions. DIR must be new or empty.

    PROBLEM is a game, or a folder with a statement or a *.shape, and correct.py or
    the like. For each wrong PROGRAM, the smallest input that catches it is a test.

    %v
  ko: |-
    export는 legacy ICPC 형식의 문제 패키지를 만듭니다. 지문, 예제, 테스트, 검증기,
    맞는 제출과 틀린 제출이 들어갑니다. DIR은 새 폴더이거나 비어 있어야 합니다.

    PROBLEM은 게임 이름, 또는 문제 설명이나 *.shape와 correct.py 등이 든 폴더입니다.
    틀린 PROGRAM을 주면 각각의 가장 작은 반례를 테스트로 넣습니다.

    %v
command.export.example:
  en: |2-
      simpan export week3/ contest/week3.zip class/*.py
      simpan export cardgame contest/lastcard
      simpan export plates contest/plates --zip --pass-fail
  ko: |2-
      simpan export week3/ contest/week3.zip class/*.py
      simpan export cardgame contest/lastcard
      simpan export plates contest/plates --zip --pass-fail
command.serve:
  en: "Serve the web page"
  ko: "웹 페이지를 엽니다"
command.serve.long:
  en: |-
    Serve prints a URL and serves a page there, until Ctrl-C. On the page you can watch
    and play the games and audit a shuffle log, in English or Korean. It needs no
    network, and by default only this computer can reach it.
  ko: "serve는 주소를 출력하고, Ctrl-C를 누를 때까지 그 주소로 페이지를 제공합니다.\n페이지에서는 영어나 한국어로 게임을 보고, 직접 두고, 셔플 기록을 검사할 수\n있습니다. 인터넷은 필요 없고, 기본 설정에서는 이 컴퓨터에서만 접속됩니다."
command.serve.example:
  en: "  simpan serve\n  simpan serve --addr :8000         # for a whole classroom\n  simpan serve --addr 127.0.0.1:0   # any free port"
  ko: "  simpan serve\n  simpan serve --addr :8000         # 교실 전체가 쓸 때\n  simpan serve --addr 127.0.0.1:0   # 비어 있는 아무 포트"
command.solve:
  en: "Print the answer that the contest expects"
  ko: "대회가 요구하는 정답을 출력합니다"
command.solve.long:
  en: "Solve reads a game's input from FILE, or from standard input, and prints exactly\nwhat the contest expects. For plates it speaks the interactive protocol, takes\nthe winning side, and wins.\n\n%v"
  ko: "solve는 FILE이나 표준 입력에서 게임의 입력을 읽고, 대회가 요구하는 그대로\n정답을 출력합니다. plates에서는 인터랙티브 프로토콜에 따라, 이기는 편을 골라\n이깁니다.\n\n%v"
command.explain:
  en: "Say why the answer is what it is"
  ko: "정답이 왜 그런지 설명합니다"
command.explain.long:
  en: "Explain reads a game's input from FILE, or from standard input, and gives the\nreason for the answer. For plates, the input is the two header lines and the\nmoves so far.\n\nIt takes up to %v cards, players or plates. Text and pictures summarise a\nlarge input.\n\n%v"
  ko: "explain은 FILE이나 표준 입력에서 게임의 입력을 읽고, 정답의 이유를 설명합니다.\nplates의 입력은 처음 두 줄과 지금까지 둔 수입니다.\n\n카드, 참가자, 접시는 %v개까지 받습니다. 큰 입력은 글과 그림에서 요약해\n보여 줍니다.\n\n%v"
command.play:
  en: "Play against the perfect player"
  ko: "완벽한 상대와 게임을 합니다"
command.play.long:
  en: "Play starts a game of %v against the perfect player. The start is\nthe game's input in FILE or --position, or else a random one.\n\nType a move on each line, or hint, undo or quit. The game ends with a review of\nthe moves that threw a win away."
  ko: "play는 완벽한 상대와 %v 게임을 시작합니다. 시작 배치는 FILE이나\n--position에 적은 게임의 입력이고, 없으면 무작위로 정합니다.\n\n한 줄에 한 수씩 입력하거나 hint, undo, quit을 입력하세요. 게임이 끝나면 승리를\n놓친 수를 복기해 줍니다."
command.audit:
  en: Test a log of shuffled decks for bias
  ko: 섞은 덱의 로그에 편향이 있는지 검사합니다
command.audit.long:
  en: |-
    Audit reads a log of shuffled decks from each FILE, or from standard input, says
    whether the shuffler is biased, and names the likely cause and its cure. It exits
    with 1 if it finds bias.

    A deck is a line, a list, or a block of lines, of 2 to 1000 cards such as AS, 10h,
    K♦, ('A', 'Spades') or numbers. CSV, JSON and Python's output are read as they
    are. Cards may repeat, and a log may hold only the first cards of each deck.
  ko: |-
    audit 명령은 FILE이나 표준 입력에서 섞은 덱의 로그를 읽어, 셔플에 편향이 있는지와
    유력한 원인, 고치는 방법을 알려 줍니다. 편향을 찾으면 종료 코드는 1입니다.

    덱은 한 줄, 리스트 하나, 또는 여러 줄의 묶음이고, AS, 10h, K♦, ('A', 'Spades')나
    숫자로 쓴 카드 2~1000장으로 이루어집니다. CSV, JSON, 파이썬의 출력은 그대로
    읽습니다. 같은 카드가 여러 장이어도 되고, 각 덱의 앞부분만 적어도 됩니다.
command.mix:
  en: Say how far from mixed a deck is after each pass
  ko: 한 번 섞을 때마다 덱이 얼마나 섞였는지 알려 줍니다
command.mix.long:
  en: |-
    Mix gives the total variation distance from a uniform shuffle after each pass:
    nearly 1 for a new deck, 0 for a mixed one.

    Models:
      riffle             exact, with the separation distance
      overhand           a lower bound, for --packet or for the player in --like
      faro-in, faro-out  never mix; says when the deck is back in order
      monge              likewise
  ko: |-
    mix 명령은 한 번 섞을 때마다 균등한 셔플과의 전변동 거리를 알려 줍니다.
    새 덱은 1에 가깝고, 완전히 섞인 덱은 0입니다.

    모델:
      riffle             정확한 값과 분리 거리
      overhand           --packet의 묶음 크기나 --like의 습관으로 구한 하한
      faro-in, faro-out  섞이지 않으며, 언제 처음 순서로 돌아오는지 알려 줍니다
      monge              위와 같습니다
command.solve.example:
  en: |2-
      simpan solve tournament examples/tournament/sample.in
      echo 3 4 5 7 | simpan solve cardgame
      echo 5 3 1 | simpan solve overhand --cards 10
  ko: |2-
      simpan solve tournament examples/tournament/sample.in
      echo 3 4 5 7 | simpan solve cardgame
      echo 5 3 1 | simpan solve overhand --cards 10
command.explain.example:
  en: |2-
      simpan explain tournament examples/tournament/sample.in
      simpan explain plates examples/plates/game.txt --json
      simpan explain overhand examples/overhand/sample.in --svg shuffle.svg
  ko: |2-
      simpan explain tournament examples/tournament/sample.in
      simpan explain plates examples/plates/game.txt --json
      simpan explain overhand examples/overhand/sample.in --svg shuffle.svg
command.play.example:
  en: |2-
      simpan play cardgame
      simpan play plates --size 12 --side everyone
      simpan play plates examples/plates/sample.in
      printf '1\n3\n' | simpan play cardgame --position '5  1 2 2 3 3'
  ko: |2-
      simpan play cardgame
      simpan play plates --size 12 --side everyone
      simpan play plates examples/plates/sample.in
      printf '1\n3\n' | simpan play cardgame --position '5  1 2 2 3 3'
command.mix.example:
  en: |2-
      simpan mix riffle --cards 52 --passes 10
      simpan mix overhand --like examples/overhand/sample.in --svg curve.svg
  ko: |2-
      simpan mix riffle --cards 52 --passes 10
      simpan mix overhand --like examples/overhand/sample.in --svg curve.svg
command.audit.example:
  en: |2-
      simpan audit examples/shuffles/naive.txt
      python3 deal.py | simpan audit --start new-deck.txt --svg heat.svg
  ko: |2-
      simpan audit examples/shuffles/naive.txt
      python3 deal.py | simpan audit --start new-deck.txt --svg heat.svg
command.workbench:
  en: "Find a failing input in the browser"
  ko: "브라우저에서 반례를 찾습니다"
command.workbench.long:
  en: "Workbench opens a page on which you paste a problem and your code, and get the\nsmallest input that breaks it. Each time you save the code, it is judged again.\nProblems are kept as folders in DIR, or in the current folder. It needs no\nnetwork, and lets in only the address that it prints. Ctrl-C stops it."
  ko: "workbench는 문제와 코드를 붙여 넣으면 가장 작은 반례를 찾아 주는 페이지를 엽니다.\n코드를 저장할 때마다 다시 채점합니다. 문제는 DIR(생략하면 현재 폴더) 안에 폴더로\n저장됩니다. 인터넷은 필요 없고, 출력한 주소로만 접속할 수 있습니다. Ctrl-C를\n누르면 멈춥니다."
command.workbench.example:
  en: "  simpan workbench\n  simpan workbench ~/problems --no-open"
  ko: "  simpan workbench\n  simpan workbench ~/problems --no-open"

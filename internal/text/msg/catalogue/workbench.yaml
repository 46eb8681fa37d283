# The command workbench, and why its server refuses.
flag.addr:
  en: "listen on this loopback `address`; if the default is taken, on any free port"
  ko: "접속을 기다릴 루프백 `address` (기본 포트가 사용 중이면 비어 있는 포트)"
flag.no-open:
  en: "do not open the browser"
  ko: "브라우저를 열지 않습니다"
flag.companion-port:
  en: "listen for Competitive Companion on this `port`, and not on a free one of its own; 0 is any"
  ko: "Competitive Companion을 기다릴 `port` (생략하면 확장 프로그램의 포트 중 빈 것, 0이면 아무 포트)"
started:
  en: "Problems are kept in %v.\nThe address above lets one run programs as you, so keep it to yourself. Ctrl-C stops the workbench."
  ko: "문제는 %v 폴더에 저장됩니다.\n위 주소로는 내 권한으로 프로그램을 실행할 수 있으니 남에게 알려 주지 마세요. Ctrl-C를 누르면 작업대가 멈춥니다."
receiving:
  en: "Listening for Competitive Companion on port %v."
  ko: "%v번 포트에서 Competitive Companion을 기다립니다."
not-receiving:
  en: "Competitive Companion's ports are all taken; --companion-port names another."
  ko: "Competitive Companion의 포트가 모두 사용 중입니다. --companion-port로 다른 포트를 지정할 수 있습니다."
cannot-receive:
  en: "cannot listen on port %v: %v; choose another with --companion-port"
  ko: "%v번 포트에서 접속을 기다릴 수 없습니다: %v. --companion-port로 다른 포트를 골라 주세요"
cannot-open:
  en: "No browser could be opened. Open the address above in one."
  ko: "브라우저를 열지 못했습니다. 위 주소를 브라우저에서 직접 열어 주세요."
not-loopback:
  en: "found --addr %q, expected a loopback address such as %v: the workbench runs programs, so only this computer may reach it"
  ko: "--addr %q: %v 같은 루프백 주소만 쓸 수 있습니다. 작업대는 프로그램을 실행하므로 이 컴퓨터에서만 접속할 수 있어야 합니다"

# Who is let in.
wrong-host:
  en: "the workbench answers only at %v"
  ko: "작업대에는 %v 주소로만 접속할 수 있습니다"
wrong-origin:
  en: "the workbench answers only its own page"
  ko: "작업대는 자기 페이지의 요청에만 응답합니다"
wrong-secret:
  en: "this address is not the workbench's current one. Paste here the whole address that simpan workbench printed"
  ko: "지금 실행 중인 작업대의 주소가 아닙니다. simpan workbench가 출력한 주소 전체를 주소창에 붙여 넣어 주세요"
not-extension:
  en: "this port takes problems from Competitive Companion, and nothing from a web page"
  ko: "이 포트는 Competitive Companion이 보낸 문제만 받으며, 웹 페이지의 요청은 받지 않습니다"
only-companion:
  en: "this port takes only a POST to / from Competitive Companion"
  ko: "이 포트는 Competitive Companion이 /로 보내는 POST만 받습니다"

# What cannot be done.
nothing-pasted:
  en: "paste a statement, or add a sample"
  ko: "문제를 붙여 넣거나 예제를 추가해 주세요"
which-language:
  en: "the language of this code is not clear; choose it above"
  ko: "어떤 언어의 코드인지 알 수 없습니다. 위에서 언어를 골라 주세요"
missing:
  en: "%v is not there any more"
  ko: "%v 파일이 없어졌습니다"
no-program:
  en: "choose a program first"
  ko: "먼저 프로그램을 골라 주세요"
replaced:
  en: "that result has been replaced by a newer one"
  ko: "그 결과는 새 결과로 바뀌었습니다"
no-input:
  en: "type an input first"
  ko: "먼저 입력을 적어 주세요"
kept-already:
  en: "this input is one of the tests already"
  ko: "이미 테스트에 있는 입력입니다"

outdated:
  en: "%v earlier counterexamples do not fit the problem as it is now, and were passed over"
  one: "%v earlier counterexample does not fit the problem as it is now, and was passed over"
  ko: "이전 반례 %v개는 지금의 문제 조건에 맞지 않아 건너뛰었습니다"

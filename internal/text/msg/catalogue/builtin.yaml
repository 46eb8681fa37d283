# The parts of help that every command has.
usage:
  en: "Usage:"
  ko: "사용법:"
examples:
  en: "Examples:"
  ko: "예:"
commands:
  en: "Available Commands:"
  ko: "명령:"
flags:
  en: "Flags:"
  ko: "옵션:"
global-flags:
  en: "Global Flags:"
  ko: "공통 옵션:"
default:
  en: "default"
  ko: "기본값:"
more:
  en: 'Use "%v [command] --help" for more information about a command.'
  ko: '명령마다 "%v [command] --help"로 자세한 설명을 볼 수 있습니다.'
help:
  en: "Show the help of any command"
  ko: "명령의 도움말을 보여 줍니다"
completion:
  en: "Write a script that lets the Tab key complete simpan's commands"
  ko: "Tab 키로 simpan 명령을 완성하는 스크립트를 출력합니다"
completion.shell:
  en: "Write the script for %v"
  ko: "%v용 스크립트를 출력합니다"
completion.long:
  en: |-
    To have the Tab key complete simpan's commands, put the line for your shell in
    the file that it reads as it starts:

      source <(simpan completion bash)
      source <(simpan completion zsh)
      simpan completion fish | source
      simpan completion powershell | Out-String | Invoke-Expression

    Bash needs the package bash-completion, and zsh needs compinit to have run.
  ko: |-
    Tab 키로 simpan 명령을 완성하려면, 쓰는 셸에 맞는 줄을 셸이 시작할 때 읽는
    파일에 넣으세요.

      source <(simpan completion bash)
      source <(simpan completion zsh)
      simpan completion fish | source
      simpan completion powershell | Out-String | Invoke-Expression

    bash에는 bash-completion 패키지가 필요하고, zsh에서는 compinit을 먼저 실행해야 합니다.
flag.help:
  en: "show this help"
  ko: "이 도움말을 보여 줍니다"
flag.version:
  en: "print simpan's version"
  ko: "simpan의 버전을 출력합니다"
flag.no-descriptions:
  en: "complete names only, with no descriptions"
  ko: "설명 없이 이름만 완성합니다"
flag.locale:
  en: "speak `ko|en`: Korean or English (default: SIMPAN_LOCALE, or in a terminal the system's language)"
  ko: "한국어나 영어(`ko|en`)로 출력합니다 (기본값: SIMPAN_LOCALE, 터미널에서는 시스템 언어)"
game:
  en: "  %-11v %v"
  ko: "  %-11v %v"

# Lists, excerpts and encodings.
and:
  en: "%v and %v"
  ko: "%v, %v"
or:
  en: "%v or %v"
  ko: "%v 또는 %v"
left-out:
  en: "… %v left out"
  ko: "… %v 생략"
too-large:
  en: the input is past the limit of 2 GB
  ko: 입력이 상한인 2 GB를 넘습니다

# Writing a file.
cannot-write:
  en: "cannot write %v: %v"
  ko: "%v에 쓸 수 없습니다: %v"
is-folder:
  en: it is a folder
  ko: 폴더입니다
not-ours:
  en: it exists and simpan did not write it; choose another name or remove it
  ko: simpan이 만들지 않은 파일이 이미 있습니다. 다른 이름을 고르거나 그 파일을 지워 주세요

# The operating system's errors. The argument is its own words.
not-found:
  en: "%v"
  ko: "파일이나 폴더가 없습니다 (%v)"
permission:
  en: "%v"
  ko: "권한이 없습니다 (%v)"
exists:
  en: "%v"
  ko: "이미 있습니다 (%v)"
is-folder:
  en: "%v"
  ko: "파일이 아니라 폴더입니다 (%v)"
not-folder:
  en: "%v"
  ko: "폴더가 아닙니다 (%v)"
full:
  en: "%v"
  ko: "디스크에 남은 공간이 없습니다 (%v)"
read-only:
  en: "%v"
  ko: "읽기 전용 디스크입니다 (%v)"
long-name:
  en: "%v"
  ko: "이름이 너무 깁니다 (%v)"
link-loop:
  en: "%v"
  ko: "링크가 돌고 돕니다 (%v)"
address-in-use:
  en: "%v"
  ko: "이미 쓰고 있는 주소입니다 (%v)"

# What any job may say.
preparing:
  en: preparing the problem
  ko: 문제 준비 중
cannot-read:
  en: "cannot read %v: %v"
  ko: "%v 파일을 읽을 수 없습니다: %v"
folder-for-file:
  en: it is a folder, expected a file
  ko: 파일이 아니라 폴더입니다
too-large:
  en: "%v is past this command's limit of %v"
  ko: "%v 파일이 이 명령의 상한인 %v를 넘습니다"

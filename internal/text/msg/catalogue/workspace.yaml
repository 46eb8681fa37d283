# The workbench's folder.
outside:
  en: "%v leads out of the workbench's folder, and nothing outside it is read or written"
  ko: "%v: 작업대 폴더 밖을 가리킵니다. 폴더 밖의 파일은 읽거나 쓰지 않습니다"
hidden:
  en: "%v is hidden, and the workbench does not edit hidden files"
  ko: "%v: 숨김 파일은 작업대에서 고칠 수 없습니다"
too-large:
  en: "%v is past the page's limit of %v; use your own editor and the command line"
  ko: "%v: 이 페이지는 %v까지만 다룹니다. 쓰시는 편집기와 명령줄을 이용해 주세요"
changed:
  en: "%v has changed meanwhile, so it was left as it is"
  ko: "%v 파일이 그사이 바뀌어서 그대로 두었습니다"
no-folder:
  en: "%v is not a folder"
  ko: "%v: 폴더가 아닙니다"
too-many:
  en: "the folder holds more than %v files; open the folder of one problem"
  ko: "폴더에 파일이 %v개 넘게 있습니다. 문제 하나의 폴더를 열어 주세요"
large-class:
  en: "%v holds more than %v programs"
  ko: "%v 폴더에 프로그램이 %v개 넘게 있습니다"
bad-choices:
  en: "%v is damaged; remove it to choose the programs afresh (%v)"
  ko: "%v 파일이 손상되었습니다. 지우면 프로그램을 새로 고를 수 있습니다 (%v)"
bad-limits:
  en: "expected a time of 0.001 to 3600 seconds, a memory of 1 to 1048576 MB, and an error of at most 1"
  ko: "시간은 0.001~3600초, 메모리는 1~1048576MB, 오차는 1 이하로 적어 주세요"

# Why a file is not written, after its name.
printed-to:
  en: "simpan's own output is sent to the same file, and one would replace the other"
  ko: "simpan의 출력도 같은 파일로 보내고 있어 한쪽이 지워지게 됩니다"
read-only:
  en: "the file is read-only"
  ko: "읽기 전용 파일입니다"

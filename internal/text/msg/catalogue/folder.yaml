# Any problem folder or zip.
title:
  en: "%v (%v: %v)"
  ko: "%v (%v: %v)"
and-more:
  en: "%v and %v more"
  ko: "%v 외 %v개"
holds-problems:
  en: "%v is no problem itself, but holds %v: name one, such as %v"
  ko: "%v 안에는 %v가 들어 있습니다. 그중 하나를 지정해 주세요. 예: %v"
no-tests:
  en: "found no test, expected %v"
  ko: "테스트를 찾지 못했습니다. 찾는 것: %v"
too-many-entries:
  en: "it holds more than %v files and folders, the limit for one problem"
  ko: "파일과 폴더가 문제 하나의 상한인 %v개를 넘습니다"
not-testlib:
  en: "%v is neither testlib.h nor a folder that holds it"
  ko: "%v: testlib.h도, 그것이 든 폴더도 아닙니다"
spare-answers:
  en: "not used, as the input has another answer: %v"
  ko: "입력에 다른 정답이 있어 쓰지 않았습니다: %v"
stray-answers:
  en: "%v with no input: %v"
  ko: "입력이 없는 %v: %v"
lone-inputs:
  en: "%v with no answer, and so not run: %v"
  ko: "정답이 없어 실행하지 않은 %v: %v"
unused:
  en: "not run, though they may be tests or hold some: %v"
  ko: "테스트이거나 테스트가 들어 있을 수 있지만 실행하지 않았습니다: %v"

# Limits and settings.
memory-raised:
  en: "the memory limit of %v is raised by %v, for the shared libraries that are counted here"
  ko: "여기서는 공유 라이브러리도 메모리로 세므로, 메모리 제한 %v에 %v를 더했습니다"
no-time:
  en: "the problem states no time limit"
  ko: "문제에 시간 제한이 없습니다"
time-assumed:
  en: "%v, so %v is assumed; --time-limit sets another"
  ko: "%v. %v로 가정하며, --time-limit으로 바꿀 수 있습니다"
bad-time:
  en: "%v is %v, expected a time from 1 ms to an hour"
  ko: "%v 값이 %v입니다. 1 ms부터 한 시간까지여야 합니다"
bad-size:
  en: "%v is %v, expected from 1 to %v megabytes"
  ko: "%v 값이 %v입니다. 1~%v메가바이트여야 합니다"
settings-too-large:
  en: "%v: it is past the limit of %v for settings"
  ko: "%v: 설정 파일의 상한인 %v를 넘습니다"
settings-too-deep:
  en: "past the limit of %v aliases or %v nested brackets for settings"
  ko: "설정 파일의 상한인 별칭 %v개 또는 괄호 %v겹을 넘습니다"
unknown-key:
  en: "the key %v is not supported"
  ko: "%v 키는 지원하지 않습니다"
wrong-kind:
  en: "found %v, which is the wrong kind of value for its key"
  ko: "이 키에 맞지 않는 종류의 값입니다: %v"

# Zips.
not-zip:
  en: "it is neither a folder nor a whole zip; unpack any other kind of archive first"
  ko: "폴더도, 온전한 zip도 아닙니다. 다른 형식의 압축 파일은 먼저 풀어 주세요"
zip-too-large:
  en: "it unpacks to more than %v, the limit for a zip"
  ko: "압축을 풀면 zip의 상한인 %v를 넘습니다"
cannot-unpack:
  en: "cannot unpack %v: %v"
  ko: "%v의 압축을 풀 수 없습니다: %v"
entry-twice:
  en: "the zip holds it twice"
  ko: "zip에 두 번 들어 있습니다"
entry-outside:
  en: "the entry %v would land outside the folder"
  ko: "%v 항목은 폴더 밖에 풀리게 됩니다"
entry-too-deep:
  en: "the entry %v is more than %v folders deep"
  ko: "%v 항목은 폴더 %v겹보다 깊이 들어 있습니다"
entry-link:
  en: "the entry %v is a link or a device, which a zip may not hold"
  ko: "%v 항목은 링크나 장치여서 zip에 넣을 수 없습니다"
entry-encrypted:
  en: "the entry %v is encrypted: unpack the zip first"
  ko: "%v 항목에 암호가 걸려 있습니다. 먼저 압축을 풀어 주세요"
entry-method:
  en: "the entry %v is packed by method %v, which is not supported: unpack the zip first"
  ko: "%v 항목은 지원하지 않는 %v번 방식으로 압축되어 있습니다. 먼저 압축을 풀어 주세요"

# Requests to judge, and to make or check an input.
title:
  en: "the same output as %v"
  ko: "정답 코드 %v의 출력과 비교"
tolerance:
  en: "--tolerance %v: expected a number that is not negative, such as 1e-6"
  ko: "--tolerance %v: 1e-6처럼 음수가 아닌 수를 적어 주세요"
input-file:
  en: "--input-file %v is outside the scratch folder, expected a relative name with no .."
  ko: "--input-file %v: 작업 폴더를 벗어납니다. ..이 없는 상대 경로를 적어 주세요"
missing-reference:
  en: "--checker needs --against, since a checker is shown the reference's answer"
  ko: "체커는 정답 코드의 답을 받으므로 --checker에는 --against가 필요합니다"
missing-inputs:
  en: "missing the inputs: give --statement FILE, --sample FILE, --input SHAPE, --shape-file FILE, --gen PROGRAM or --from FILE"
  ko: "입력이 없습니다. --statement FILE, --sample FILE, --input SHAPE, --shape-file FILE, --gen PROGRAM, --from FILE 중 하나를 지정해 주세요"
unknown-problem:
  en: "unknown game %q, and no such folder or zip; the games are %v"
  ko: "%q: 그런 게임도, 폴더나 zip도 없습니다. 게임 목록: %v"
game-interactor:
  en: "--interactor is for a folder or zip: the game %v has its own rules"
  ko: "--interactor는 폴더나 zip에만 쓸 수 있습니다. %v 게임에는 자체 규칙이 있습니다"
game-interactive:
  en: "%v is interactive, so there is no output for --checker or --tolerance to rule on"
  ko: "%v 게임은 인터랙티브 문제라서 --checker나 --tolerance로 판정할 출력이 없습니다"
slow-reference:
  en: "Without --from, stress stays at the sizes that the reference manages; --time-limit gives it longer"
  ko: "--from을 빼면 정답 코드가 감당하는 크기까지만 시험합니다. --time-limit으로 시간을 더 줄 수도 있습니다"
saved:
  en: "Saved: %v"
  ko: "저장: %v"
unenforced:
  en: "the system cannot enforce %v"
  ko: "이 시스템에서는 적용할 수 없는 제한이 있습니다: %v"
inexact:
  en: "found %v, expected %v in the exact format"
  ko: "엄격한 형식에서는 %[2]v 자리인데 입력은 %[1]v입니다"
end-of-input:
  en: "the end of the input"
  ko: "입력의 끝"

# What is waited for.
a-shape:
  en: "a shape"
  ko: "입력 형식"
failing-input:
  en: "the failing input"
  ko: "반례 입력"
input-of-shape:
  en: "an input of that shape"
  ko: "그 형식의 입력"

# Progress.
phase.building:
  en: "building"
  ko: "컴파일 중"
phase.hunting:
  en: "judging"
  ko: "채점 중"
phase.shrinking:
  en: "shrinking"
  ko: "반례 줄이는 중"
phase.proving:
  en: "trying every smaller input"
  ko: "더 작은 입력을 모두 시험하는 중"
phase.resampling:
  en: "looking for a shorter failure"
  ko: "더 짧은 반례를 찾는 중"
counted:
  en: "%v (%v)"
  ko: "%v (%v)"
program-of:
  en: "program %v of %v: %v"
  ko: "프로그램 %v/%v: %v"
title-alone:
  en: "stress, with no reference"
  ko: "스트레스 테스트, 정답 코드 없음"
size-capped:
  en: "--size is %v, but the longest list has %v values: simpan makes at most %v values and letters in one input"
  ko: "--size는 %v이지만 가장 긴 목록의 값은 %v개입니다. simpan은 입력 하나에 값과 글자를 최대 %v개까지만 만듭니다"
size-short:
  en: "--size is %v, but the longest list has %v values, which is as near as the shape's limits let it come"
  ko: "--size는 %v이지만 형식의 제한 때문에 가장 긴 목록의 값은 %v개입니다"
phase.timing:
  en: "timing"
  ko: "시간 재는 중"
draft:
  en: "This is the best draft. Save it, mend it, and give it with --shape-file:"
  ko: "가장 나은 초안입니다. 파일로 저장해 고친 뒤 --shape-file로 지정하세요:"
phase.sanitizing:
  en: "seeking hazards"
  ko: "위험 동작 찾는 중"
phase.drawing:
  en: "making tests"
  ko: "테스트 만드는 중"

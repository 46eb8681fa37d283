# Deriving a shape from a testlib validator. A cause completes stuck.
too-large:
  en: '%v is past the limit of %v for a validator to derive a shape from'
  ko: '%v 파일이 입력 형식을 끌어낼 수 있는 검증기 크기의 상한인 %v보다 큽니다'
not-testlib:
  en: '%v is not the C++ source of a testlib validator, whose main reads from inf'
  ko: '%v 파일은 main에서 inf로 입력을 읽는 testlib 검증기의 C++ 소스가 아닙니다'
stuck:
  en: '%v:%v: followed the validator as far as %v, but %v'
  ko: '%v:%v: 검증기를 %v 앞까지 읽었지만, %v'
count:
  en: 'cannot tell how often this loop reads'
  ko: '이 반복문이 몇 번 입력을 읽는지 알 수 없습니다'
layout:
  en: 'no shape has lines such as these'
  ko: '이런 모양의 줄은 입력 형식으로 적을 수 없습니다'
read:
  en: 'cannot tell what this reads'
  ko: '여기서 무엇을 읽는지 알 수 없습니다'
steps:
  en: 'it is past the limit of %v steps'
  ko: '상한인 %v단계를 넘습니다'
no-shape:
  en: 'the shape language cannot say what the validator reads: %v'
  ko: '검증기가 읽는 내용을 입력 형식으로 적을 수 없습니다: %v'
guessed:
  en: 'guessed: %v'
  ko: '추측: %v'
stayed:
  en: 'the hunt stayed with the folder''s own tests and generators, which may fall short of the limits: %v'
  ko: '폴더에 든 테스트와 생성기만 썼으므로 제한에 가까운 입력은 시험하지 못했을 수 있습니다: %v'
all-refused:
  en: 'the validator refused %v of %[1]v inputs made from what it reads: %[2]v'
  ko: '검증기가 읽는 내용을 보고 만든 입력 %v개를 검증기가 모두 거부했습니다: %v'

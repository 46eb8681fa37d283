# Faults in an input. "Expected" is followed by a name, such as "the number of cards".
within:
  en: "in %v, %v"
  ko: "%v: %v"
ranged:
  en: "%v (%v to %v)"
  ko: "%v(%v~%v)"
element:
  en: "%v %v of %v"
  ko: "%[3]v장 중 %[2]v번째 %[1]v"
unexpected:
  en: "found %v, expected %v"
  ko: "%[2]v 자리에 올 수 없는 값입니다: %[1]v"
not-whole:
  en: "found %v, expected a whole number: %v"
  ko: "%[2]v 자리에는 정수가 와야 합니다. 입력한 값: %[1]v"
past-limit:
  en: "found %v, past the limit of %v for %v"
  ko: "%[3]v의 상한은 %[2]v인데 입력은 %[1]v입니다"
too-long:
  en: "found %v, which is too long, expected %v"
  ko: "%[2]v 자리에 오기에는 너무 깁니다: %[1]v"
bad-byte:
  en: "found the byte 0x%02X, expected text saved as UTF-8 or UTF-16"
  ko: "읽을 수 없는 바이트 0x%02X입니다. UTF-8이나 UTF-16으로 저장해 주세요"
empty:
  en: "the input is empty, expected %v"
  ko: "입력이 비어 있습니다. %v부터 적어 주세요"
input-ended:
  en: "found the end of the input, expected %v"
  ko: "입력이 일찍 끝났습니다. %v까지 적어 주세요"
line-ended:
  en: "found the end of the line, expected %v"
  ko: "줄이 일찍 끝났습니다. %v까지 적어 주세요"
surplus:
  en: "found %v, expected the input to end after %v"
  ko: "%[2]v 뒤에서 입력이 끝나야 하는데 내용이 더 있습니다: %[1]v"
early-ctrl-z:
  en: found Ctrl-Z with more input after it, expected it only at the end
  ko: Ctrl-Z 뒤에 입력이 더 있습니다. Ctrl-Z는 맨 끝에만 올 수 있습니다
too-deep:
  en: "found brackets nested past the limit of %v"
  ko: "괄호가 상한인 %v겹보다 깊게 겹쳐 있습니다"
unopened:
  en: 'found "%c", which closes no bracket'
  ko: '짝이 없는 닫는 괄호입니다: "%c"'
unclosed:
  en: 'found "%c", expected a "%c" to close it'
  ko: '닫히지 않은 괄호입니다: "%[1]c"'

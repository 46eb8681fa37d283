# What the parser of shapes expected. The first argument is what it found.
end:
  en: 'found %v, expected the end of the shape'
  ko: '입력 형식이 여기서 끝나야 합니다. 이 자리에 있는 것: %[1]v'
separator:
  en: 'found %v, expected "," before another field, "where" before a condition, or ";" to end the line'
  ko: '다음 필드 앞에는 ",", 조건 앞에는 "where", 줄 끝에는 ";"을 적어 주세요. 이 자리에 있는 것: %[1]v'
field:
  en: 'found %v, expected a field, as in "n: 1..100"'
  ko: '"n: 1..100"처럼 필드를 적어 주세요. 이 자리에 있는 것: %[1]v'
or-block:
  en: 'found %v, expected "or" and another block'
  ko: '"or"와 다음 블록을 적어 주세요. 이 자리에 있는 것: %[1]v'
grid-end:
  en: 'found %v, expected the line to end after a grid'
  ko: '격자 뒤에서는 줄이 끝나야 합니다. 이 자리에 있는 것: %[1]v'
literal:
  en: 'found %v, expected a number or some text in quotes'
  ko: '수나 따옴표로 묶은 문자열을 적어 주세요. 이 자리에 있는 것: %[1]v'
and-or:
  en: 'found %v, expected "and" or "or"'
  ko: '"and"나 "or"를 적어 주세요. 이 자리에 있는 것: %[1]v'
repeats:
  en: 'found %v, expected a count in braces, as in "{1..100}"'
  ko: '"{1..100}"처럼 중괄호 안에 개수를 적어 주세요. 이 자리에 있는 것: %[1]v'
pattern:
  en: 'found %v, expected an alphabet in brackets or some text in quotes'
  ko: '대괄호로 묶은 문자 집합이나 따옴표로 묶은 문자열을 적어 주세요. 이 자리에 있는 것: %[1]v'
ascii:
  en: 'found %v, expected a printable ASCII character'
  ko: '출력할 수 있는 ASCII 문자만 쓸 수 있습니다. 이 자리에 있는 것: %[1]v'
equals:
  en: 'found %v, expected "==" to compare'
  ko: '비교할 때는 "=="를 적어 주세요. 이 자리에 있는 것: %[1]v'
number:
  en: 'found %v, expected a number, as in 12, 0.50 or 1e9'
  ko: '12, 0.50, 1e9처럼 수를 적어 주세요. 이 자리에 있는 것: %[1]v'
open-block:
  en: 'found %v, expected "{" to open the block'
  ko: '블록을 여는 "{"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-block:
  en: 'found %v, expected "}" to close the block'
  ko: '블록을 닫는 "}"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-count:
  en: 'found %v, expected "]" after the count'
  ko: '개수 뒤에 "]"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-group:
  en: 'found %v, expected ")" to close the group'
  ko: '묶음을 닫는 ")"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-repeats:
  en: 'found %v, expected "}" after the count, as in "{n}" or "{1..100}"'
  ko: '"{n}"이나 "{1..100}"처럼 개수 뒤에 "}"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-parenthesis:
  en: 'found %v, expected ")" to close the parenthesis'
  ko: '괄호를 닫는 ")"를 적어 주세요. 이 자리에 있는 것: %[1]v'
close-position:
  en: 'found %v, expected "]" after the position'
  ko: '위치 뒤에 "]"를 적어 주세요. 이 자리에 있는 것: %[1]v'
colon:
  en: 'found %v, expected ":" and the values of %v'
  ko: '":" 뒤에 %[2]v의 값을 적어 주세요. 이 자리에 있는 것: %[1]v'
close-call:
  en: 'found %v, expected ")" after the arguments of %v'
  ko: '%[2]v 함수의 인자 뒤에 ")"를 적어 주세요. 이 자리에 있는 것: %[1]v'
closer:
  en: 'found %v, expected a closing %c'
  ko: '닫는 %[2]c 기호를 적어 주세요. 이 자리에 있는 것: %[1]v'
position-name:
  en: 'found %v, expected a name for the position, as in "as i"'
  ko: '"as i"처럼 위치의 이름을 적어 주세요. 이 자리에 있는 것: %[1]v'
operand:
  en: 'found %v, expected a number or a name'
  ko: '수나 이름을 적어 주세요. 이 자리에 있는 것: %[1]v'
shape-end:
  en: 'the end of the shape'
  ko: '입력 형식의 끝'
line-end:
  en: 'the end of the line'
  ko: '줄의 끝'
close-group-list:
  en: 'found %v, expected "," before another field, or "}" to close the group, which is on one line'
  ko: '다음 필드 앞에는 ",", 한 줄짜리 묶음의 끝에는 "}"를 적어 주세요. 이 자리에 있는 것: %[1]v'
example:
  en: 'found %v, expected an example in quotes, as in like "[1,2]"'
  ko: 'like "[1,2]"처럼 따옴표 안에 예시를 적어 주세요. 이 자리에 있는 것: %[1]v'

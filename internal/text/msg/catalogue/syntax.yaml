# Mistakes in a shape.
too-long:
  en: 'the shape is past the limit of %v KB'
  ko: '입력 형식이 상한인 %v KB보다 깁니다'
too-many-parts:
  en: 'the shape is past the limit of %v fields, blocks and conditions'
  ko: '입력 형식의 필드, 블록, 조건이 상한인 %v개보다 많습니다'
too-deep:
  en: 'found nesting past the limit of %v levels'
  ko: '상한인 %v겹보다 깊게 겹쳐 있습니다'
needless-until:
  en: 'found "until" after a repeat with one count, expected a range of counts, as in "repeat 1..100"'
  ko: '횟수가 정해진 repeat에는 "until"을 쓸 수 없습니다. "repeat 1..100"처럼 횟수를 범위로 적어 주세요'
inequality:
  en: 'found a limit as a statement writes it, expected a field, as in "n: 1..100"'
  ko: '제한을 문제 지문처럼 적었습니다. "n: 1..100"처럼 필드로 적어 주세요'
nameless-range:
  en: 'found a range with no name, expected one before it, as in "n: 1..100"'
  ko: '범위에 이름이 없습니다. "n: 1..100"처럼 앞에 이름을 붙여 주세요'
late-grid:
  en: 'found a grid after another field, expected it to start a line'
  ko: '격자가 다른 필드 뒤에 있습니다. 격자는 줄의 맨 앞에 적어 주세요'
thousands:
  en: 'found a comma inside a number, expected 200000 or 2e5; before a fixed number, put a space after the comma'
  ko: '수 안에 쉼표가 있습니다. 200000이나 2e5처럼 적어 주세요. 고정된 수를 적은 것이라면 쉼표 뒤를 한 칸 띄워 주세요'
interval:
  en: 'found %v, which would be one of those characters, expected a range with no brackets, as in 1..100'
  ko: '%v: 이렇게 적으면 괄호 안의 문자 중 하나라는 뜻입니다. 범위는 1..100처럼 괄호 없이 적어 주세요'
dash:
  en: 'found the subtraction %v, expected ".." between the ends of a range'
  ko: '%v: 이렇게 적으면 뺄셈입니다. 범위의 양 끝 사이에는 ".."을 적어 주세요'
name-taken:
  en: 'found %v a second time, expected a new name'
  ko: '이미 쓴 이름입니다: %v. 다른 이름을 붙여 주세요'
name-ambiguous:
  en: 'found %v, which two blocks of an either have, expected a name that only one has'
  ko: 'either의 두 블록에 모두 있는 이름입니다: %v. 한 블록에만 있는 이름을 써 주세요'
name-unknown:
  en: 'found %v, expected the name of an earlier field, a number, or a word in quotes'
  ko: '모르는 이름입니다: %v. 앞에 나온 필드의 이름, 수, 따옴표로 묶은 단어 중 하나를 적어 주세요'
spaced-text:
  en: 'found text with spaces and more on its line, expected it to be a single field that ends the line'
  ko: '공백이 든 문자열은 목록이 아닌 필드 하나로, 줄의 맨 끝에 적어 주세요'
after-open-list:
  en: 'found a field after the list %v, whose count is not written, expected the list to end its line'
  ko: '개수가 입력에 없는 목록 %v 뒤에 필드가 있습니다. 이 목록은 줄의 맨 끝에 적어 주세요'
after-open-repeat:
  en: 'found more input after a repeat whose count is not written, expected it to come last, or to have an "until"'
  ko: '횟수가 입력에 없는 repeat 뒤에 입력이 더 있습니다. 이 repeat을 맨 끝에 두거나 "until"을 붙여 주세요'
only-conditions:
  en: 'found only conditions, expected a field too'
  ko: '조건만 있습니다. 필드도 하나 이상 적어 주세요'
either-opener:
  en: 'expected each block of an either to start with a literal of its own, as in "push" or 1'
  ko: 'either의 각 블록은 "push"나 1처럼 서로 다른 고정된 값으로 시작해야 합니다'
empty-range:
  en: 'found the empty range %v, expected the smaller end first'
  ko: '비어 있는 범위입니다: %v. 작은 쪽을 먼저 적어 주세요'
negative-count:
  en: 'found the count %v, expected 0 or more'
  ko: '개수는 0 이상이어야 하는데 %v입니다'
empty-letter-range:
  en: 'found the empty range %c-%c, expected the earlier letter first, or \- for a dash'
  ko: '비어 있는 범위입니다: %c-%c. 앞선 문자를 먼저 적어 주세요. 빼기 기호 자체는 \-로 적습니다'
empty-alphabet:
  en: 'found an empty alphabet, expected some letters, as in [a-z]'
  ko: '문자 집합이 비어 있습니다. [a-z]처럼 문자를 적어 주세요'
escape:
  en: 'found \%c, expected a sign after the backslash, as in \\ or \%c'
  ko: '쓸 수 없는 표기입니다: \%c. 역슬래시 뒤에는 \\, \%c처럼 기호만 올 수 있습니다'
empty-quotes:
  en: 'found empty quotes, expected some text in them'
  ko: '따옴표 안이 비어 있습니다. 내용을 적어 주세요'
indexed-number:
  en: 'found a position after a number, expected a list or a word before the bracket'
  ko: '수 뒤에 위치를 적었습니다. 대괄호 앞에는 목록이나 단어가 와야 합니다'
unknown-function:
  en: 'found the function %v, expected %v'
  ko: '모르는 함수입니다: %v. 쓸 수 있는 함수: %v'
arguments:
  en: 'found %v with %v, expected %v'
  ko: '%v 함수에 %v를 주었습니다. 올바른 사용법: %v'
not-list:
  en: 'found a single value, expected a list for %v: a field with a count, or one of a repeat that has ended'
  ko: '%v 함수에는 값 하나가 아니라 목록을 주어야 합니다. 개수가 붙은 필드나 이미 끝난 repeat의 필드가 목록입니다'
not-whole:
  en: 'found a decimal number, expected a whole one'
  ko: '소수가 아니라 정수가 와야 합니다'
not-single:
  en: 'found a list, expected one value, such as its sum(), max() or first element [1]'
  ko: '목록이 아니라 값 하나가 와야 합니다. sum(), max(), 첫 원소 [1] 등을 써 주세요'
incomparable:
  en: 'found %v, expected %v to compare with'
  ko: '서로 비교할 수 없습니다: %[2]v, %[1]v'
too-many-operations:
  en: 'found an expression past the limit of %v operations'
  ko: '식의 연산이 상한인 %v개보다 많습니다'
too-many-places:
  en: 'found a number past the limit of %v decimal places'
  ko: '소수점 아래 자릿수가 상한인 %v자리보다 많습니다'
exponent:
  en: 'found the exponent %v, expected 0 to %v'
  ko: '지수는 0 이상 %[2]v 이하여야 하는데 %[1]v입니다'
zero-division:
  en: 'found a division by zero'
  ko: '0으로 나눌 수 없습니다'
too-large:
  en: 'found a number past the limit of 64 bits, expected -2^63 to 2^63-1; write a longer one as a pattern, as in [1-9][0-9]{0..99}'
  ko: '64비트를 넘는 수입니다. -2^63부터 2^63-1까지 쓸 수 있고, 더 긴 수는 [1-9][0-9]{0..99}처럼 패턴으로 적습니다'
wrong-type:
  en: 'found %v, expected %v'
  ko: '%[2]v 자리에 올 수 없습니다: %[1]v'
type.mixed:
  en: 'a value that may be a word'
  ko: '단어일 수도 있는 값'
type.number:
  en: 'a number'
  ko: '수'
type.word:
  en: 'a word'
  ko: '단어'
type.condition:
  en: 'a condition, as in "a < b"'
  ko: '조건(예: "a < b")'

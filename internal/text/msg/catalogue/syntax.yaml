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
  en: 'found a list whose count is not written and whose end cannot be told, expected a literal after it, as in "a[0..9]: 1..9, -1", or only single fields to the end of its line'
  ko: '개수가 입력에 없는 목록이 어디서 끝나는지 알 수 없습니다. "a[0..9]: 1..9, -1"처럼 뒤에 고정된 값을 적거나, 줄 끝까지 목록이 아닌 필드만 적어 주세요'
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
  en: 'found a position after a number, expected a list or a word before the bracket; a field of a repeat is a list only after its "}"'
  ko: '수 뒤에 위치를 적었습니다. 대괄호 앞에는 목록이나 단어가 와야 합니다. repeat의 필드는 "}" 뒤에서만 목록입니다'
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
spaced-number:
  en: 'found a space inside a number, expected 200000 or 2e5; before a fixed number, put a comma'
  ko: '수 안에 공백이 있습니다. 200000이나 2e5처럼 적어 주세요. 고정된 수를 적은 것이라면 앞에 쉼표를 찍어 주세요'
range-sign:
  en: 'found %v, expected ".." between the ends of a range, as in %v'
  ko: '범위의 양 끝 사이에는 ".."을 적어 주세요(예: %[2]v). 이 자리에 있는 것: %[1]v'
sign:
  en: 'found %v, expected "%v" in its place, as in 2*10^5 or a <= b'
  ko: '%v 대신 "%v" 기호를 적어 주세요(예: 2*10^5, a <= b)'
set:
  en: 'found a choice of values, expected "|" between them and no braces, as in -1 | 0 | 1'
  ko: '여러 값 중 하나라는 뜻이라면 -1 | 0 | 1처럼 중괄호 없이 "|"로 나누어 적어 주세요'
len:
  en: 'found a single number, expected a word or a list for len'
  ko: 'len 함수에는 수 하나가 아니라 단어나 목록을 주어야 합니다'
position-unknown:
  en: 'found %v, expected the name of an earlier field, or of a position, as in "a[n as %v]"'
  ko: '모르는 이름입니다: %v. 위치를 뜻한다면 "a[n as %v]"처럼 먼저 이름을 붙여 주세요'
two-positions:
  en: 'found the positions %v and %v of different lists, expected those of one list or grid'
  ko: '서로 다른 목록의 위치를 함께 썼습니다: %v, %v. 조건 하나에는 목록이나 격자 하나의 위치만 쓸 수 있습니다'
inner-position:
  en: 'found the position %v of a part that comes many times, expected the condition right after that part, or a named position in each repeat or list around it'
  ko: '여러 번 나오는 부분의 위치입니다: %v. 조건을 그 부분 바로 뒤에 적거나, 바깥 repeat과 목록의 위치에도 이름을 붙여 함께 써 주세요'
position-in-function:
  en: 'found the position %v inside %v, which takes whole lists; to count each value or the edges at each vertex, write occurs(a) or degree(u, v)'
  ko: '%[2]v 함수는 목록 전체를 받으므로 위치 %[1]v 이름을 쓸 수 없습니다. 값마다 나온 횟수는 occurs(a), 정점마다 간선 수는 degree(u, v)로 적어 주세요'
list-example:
  en: 'expected an example with two numbers after a list, as in like "[1,2]"'
  ko: '목록 뒤에는 like "[1,2]"처럼 수가 두 개 든 예시를 적어 주세요'
fields-example:
  en: 'expected an example with one number for each single field before it, as in h: 0..23, m: 0..59 like "1:2"'
  ko: 'h: 0..23, m: 0..59 like "1:2"처럼 바로 앞의 필드마다 수가 하나씩 든 예시를 적어 주세요'
example-spaces:
  en: 'found an example that starts or ends with a space, expected none there'
  ko: '예시의 맨 앞과 맨 뒤에는 공백을 쓸 수 없습니다'
mark-in-value:
  en: 'found a field whose values may hold "%c", which "like" puts after a value on its line, expected another sign'
  ko: '"like"가 값 뒤에 붙이는 기호 "%c" 문자가 이 필드의 값에도 들어갈 수 있습니다. 다른 기호를 써 주세요'
warning.choices:
  en: 'the values after %v are more fields on its line; for one of them, write %v'
  ko: '%v 뒤의 값들은 같은 줄에 이어지는 필드입니다. 그중 하나라는 뜻이라면 이렇게 적어 주세요: %v'
warning.brackets:
  en: 'these brackets stand apart, between spaces; to join them to the list, with commas, leave them out and write like "%v" after it'
  ko: '이 괄호는 공백으로 떨어져서 나옵니다. 쉼표와 함께 목록에 붙여 쓰려면 괄호를 빼고 목록 뒤에 이렇게 적어 주세요: like "%v"'
warning.alphabet:
  en: 'this alphabet has "%v" as one of its letters; if it should not, write %v'
  ko: '이 문자 집합에는 "%v" 문자도 들어갑니다. 그런 뜻이 아니라면 이렇게 적어 주세요: %v'
warning.thousands:
  en: 'this comma parts two arguments; if it is inside one number, leave it out'
  ko: '이 쉼표는 인자 두 개를 나눕니다. 수 하나를 적은 것이라면 쉼표를 빼 주세요'
warning.word-grid:
  en: 'in a grid of words, %[1]v[i][j] is letter j of word i; for row i and column j of m, write %[1]v[(i-1)*m+j]'
  ko: '단어 격자에서 %[1]v[i][j]는 i번째 단어의 j번째 문자입니다. 열이 m개일 때 i행 j열은 %[1]v[(i-1)*m+j]로 적어 주세요'
warning.children:
  en: 'tree takes the two ends of edges; for left and right children, write binary(%v, %v)'
  ko: 'tree 함수는 간선의 양 끝을 받습니다. 왼쪽과 오른쪽 자식이라면 이렇게 적어 주세요: binary(%v, %v)'

# Inputs that break a shape. A "rule" completes no-input.
condition:
  en: 'found %v, expected %v'
  ko: '%[2]v 조건에 맞지 않습니다: %[1]v'
steps:
  en: 'checking this input is past the limit of %v steps'
  ko: '이 입력을 검사하려면 상한인 %v단계를 넘습니다'
rule.count:
  en: 'the count'
  ko: '개수'
count:
  en: 'found %v, expected %v'
  ko: '개수가 맞지 않습니다: %v. 가능한 개수: %v'
values:
  en: '%v values of %v'
  ko: '%[2]v의 값 %[1]v개'
rounds:
  en: '%v rounds of the repeat'
  ko: 'repeat 반복 %v회'
false:
  en: 'found otherwise, expected %v'
  ko: '%v 조건에 맞지 않습니다'
letter:
  en: 'found a fault at letter %v, expected %v'
  ko: '%v번째 문자가 %v 조건에 맞지 않습니다'
field:
  en: '%v (%v)'
  ko: '%v(%v)'
range:
  en: '%v to %v'
  ko: '%v~%v'
long-word:
  en: '%v (%v letters)'
  ko: '%v(%v글자)'
with:
  en: '%v, with %v'
  ko: '%v (%v일 때)'
rule.negative-count:
  en: 'a count of 0 or more'
  ko: '0 이상의 개수'
negative-count:
  en: 'found a count of %v, expected 0 or more'
  ko: '개수는 0 이상이어야 하는데 %v입니다'
more-than:
  en: 'more than %v'
  ko: '%v 초과'
rule.like-end:
  en: 'a round that does not look like the end of the repeat'
  ko: 'repeat의 끝처럼 보이지 않는 반복'
like-end:
  en: 'found a round that looks like the end of its repeat'
  ko: '반복 중 하나가 repeat의 끝처럼 보입니다'
rule.undefined:
  en: 'an expression without %v'
  ko: '식에 다음 문제가 없을 것(%v)'
undefined:
  en: 'found %v in the shape''s expression at %v:%v'
  ko: '입력 형식의 %[2]v:%[3]v에 있는 식을 계산할 수 없습니다: %[1]v'
undefined.empty-list:
  en: 'an empty list'
  ko: '빈 목록'
undefined.outside-list:
  en: 'a position outside its list'
  ko: '목록을 벗어난 위치'
undefined.outside-word:
  en: 'a position outside its word'
  ko: '단어를 벗어난 위치'
undefined.zero-division:
  en: 'a division by zero'
  ko: '0으로 나누기'
undefined.exponent:
  en: 'a negative exponent'
  ko: '음수 지수'
undefined.overflow:
  en: 'a number past 64 bits'
  ko: '64비트를 넘는 수'
undefined.lengths:
  en: 'lists of different lengths'
  ko: '길이가 서로 다른 목록'
least-too-large:
  en: 'the smallest input of this shape is past the limit of %v values and letters'
  ko: '이 입력 형식은 가장 작은 입력도 값과 문자의 수가 상한인 %v개를 넘습니다'
generating-steps:
  en: 'making an input of this shape is past the limit of %v steps a value, or %v in all'
  ko: '이 형식의 입력을 만들려면 상한(값 하나에 %v단계, 모두 합쳐 %v단계)을 넘습니다'
no-input:
  en: 'found no input with %v, in %v tries; check that it can hold, or narrow the ranges so that it holds more often'
  ko: '%[2]v번 시도했지만 다음 조건에 맞는 입력을 찾지 못했습니다: %[1]v. 성립할 수 있는 조건인지 확인하거나, 더 자주 성립하도록 범위를 좁혀 주세요'
rule.weight:
  en: 'at most %v values and letters'
  ko: '값과 문자 %v개 이하'
surplus:
  en: 'found %v, expected the input to end'
  ko: '입력이 끝나야 하는데 내용이 더 있습니다: %v'
input-too-large:
  en: 'the input is past the limit of %v values and letters for a shape'
  ko: '입력의 값과 문자가 입력 형식으로 읽을 수 있는 상한인 %v개보다 많습니다'
not-number:
  en: 'found %v, expected a number: %v'
  ko: '%[2]v 자리에는 수가 와야 합니다. 입력한 값: %[1]v'
shorter-word:
  en: 'a shorter word'
  ko: '더 짧은 단어'
closing-line:
  en: 'more input or the closing line %v'
  ko: '입력을 끝내는 줄 %v'
occurs:
  en: '%[2]v occurring %[1]v times'
  one: '%[2]v occurring %[1]v time'
  ko: '%[1]v번 나오는 값 %[2]v'
degree:
  en: '%v edges at vertex %v'
  one: '%v edge at vertex %v'
  ko: '간선이 %v개인 정점 %v'
line-too-long:
  en: 'this line goes on with %v, where the shape starts a new line'
  ko: '입력 형식에서는 새 줄이 시작되는 자리인데 같은 줄에 값이 이어집니다: %v'
line-too-short:
  en: 'this line starts with %v, which the shape has on the line before'
  ko: '입력 형식에서는 앞줄에 이어져야 하는 값이 새 줄에 있습니다: %v'

# Programs that are functions.

# Why one cannot be called. Each follows the program's name.
language:
  en: "it only defines solution(...), and simpan calls a function only in Python, JavaScript, Java and C++. In any other language a program must read standard input and print its answer"
  ko: "solution(...) 함수만 정의되어 있습니다. 함수는 Python, JavaScript, Java, C++에서만 호출할 수 있습니다. 다른 언어에서는 표준 입력을 읽고 답을 출력해야 합니다"
parameter-type:
  en: "the parameter %v of %v has the type %v, which is not supported; only numbers, booleans, strings and lists of them are"
  ko: "%[2]v의 매개변수 %[1]v: %[3]v 타입은 지원하지 않습니다. 수, 불리언, 문자열과 이들의 배열만 지원합니다"
result-type:
  en: "%v returns the type %v, which is not supported; only numbers, booleans, strings and lists of them are"
  ko: "%v의 반환값: %v 타입은 지원하지 않습니다. 수, 불리언, 문자열과 이들의 배열만 지원합니다"
too-deep:
  en: "%v returns lists within lists more than %v deep, which is not supported"
  ko: "%v의 반환값: 배열이 %v겹보다 깊게 중첩되어 있어 읽을 수 없습니다"
several-methods:
  en: "it is not clear which function to call: nothing calls %v. Make all but one private, or name it solution"
  ko: "어느 함수를 호출해야 할지 알 수 없습니다. 후보: %v. 하나만 남기고 private으로 바꾸거나 이름을 solution으로 바꿔 주세요"
uncallable:
  en: "it compiles, but simpan's call of %v does not:\n%v"
  ko: "코드는 컴파일되지만 simpan이 %v 함수를 호출하는 부분은 컴파일되지 않습니다:\n%v"
unmatched:
  en: "the parameters of %v do not match the shape's fields, which are %v. Give each parameter's name to a field"
  ko: "%v의 매개변수가 입력 형식의 필드(%v)와 맞지 않습니다. 필드 이름을 매개변수 이름과 같게 해 주세요"
other-parameters:
  en: "it has %v, where the problem has %v"
  ko: "이 코드의 함수는 %v인데, 문제의 함수는 %v입니다"
arguments:
  en: "found %v values, expected one on a line for each parameter of %v"
  one: "found %v value, expected one on a line for each parameter of %v"
  ko: "값이 %v개입니다. %v의 매개변수마다 한 줄에 값 하나씩 있어야 합니다"
misfit:
  en: "the parameter %v of %v has the type %v, which cannot hold the input's %v"
  ko: "%[2]v의 매개변수 %[1]v: %[3]v 타입에는 입력의 값(%[4]v)을 담을 수 없습니다"

# Reading JSON.
unexpected:
  en: "found %v, expected %v"
  ko: "%v 대신 와야 할 것: %v"
end-of-file:
  en: the end of the file
  ko: 파일의 끝
expected.value:
  en: "a JSON value: a number, true, false, a string in quotes or a list in brackets"
  ko: "JSON 값(수, true, false, 따옴표로 감싼 문자열, 대괄호로 감싼 배열)"
expected.line-end:
  en: "the end of the line, since each parameter's value has a line of its own"
  ko: "줄바꿈(매개변수 하나의 값이 한 줄을 차지합니다)"
expected.comma:
  en: "a comma or ]"
  ko: "쉼표 또는 ]"
expected.quote:
  en: "the string's closing quote"
  ko: "문자열을 닫는 따옴표"
expected.escape:
  en: "an escape such as \\n or \\\\"
  ko: "\\n이나 \\\\ 같은 이스케이프"
unshapely:
  en: "the values are not lists and strings of the kinds and lengths that the shape has"
  ko: "배열이나 문자열의 종류와 길이가 입력 형식과 맞지 않습니다"

# A wrong result.
the-result:
  en: the result
  ko: 반환값
element:
  en: "the result's element %v"
  ko: "반환값의 %v 원소"
differs:
  en: "%v is %v in place of %v"
  ko: "%[1]v: 정답과 다릅니다. 정답: %[3]v, 반환: %[2]v"
other-length:
  en: "%[2]v has %[1]v elements in place of %[3]v"
  one: "%[2]v has %[1]v element in place of %[3]v"
  ko: "%[2]v의 길이가 다릅니다. 정답: %[3]v, 반환: %[1]v"
returns-nothing:
  en: "the function returned nothing in place of %v. The answer must be returned, not printed"
  ko: "함수가 아무것도 반환하지 않았습니다. 정답: %v. 답은 출력하지 말고 return해야 합니다"
no-return:
  en: "the program ended before %v returned"
  ko: "%v 함수가 값을 반환하기 전에 프로그램이 끝났습니다"
not-found:
  en: "the program printed nothing, and it has no function solution(...) or class Solution to call"
  ko: "프로그램이 아무것도 출력하지 않았고, 호출할 solution(...) 함수나 Solution 클래스도 없습니다"
printed:
  en: "Printed (not judged)"
  ko: "화면 출력 (채점하지 않음)"

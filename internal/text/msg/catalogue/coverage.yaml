# What a verdict rests on, and what a hunt left out.
unchecked:
  en: "Answers were not checked, since there is no reference: only crashes and limits were. --against PROGRAM checks answers."
  ko: "정답 코드가 없어 답은 확인하지 않았고, 런타임 에러와 제한만 확인했습니다. 답을 확인하려면 --against PROGRAM을 지정하세요."
partly-checked:
  en: "Answers were not checked on %v, since there is no reference: only crashes and limits were. --against PROGRAM checks answers."
  ko: "정답 코드가 없어 %v에서는 답을 확인하지 않았고, 런타임 에러와 제한만 확인했습니다. 답을 확인하려면 --against PROGRAM을 지정하세요."
slow-reference:
  en: "The reference is too slow or too hungry for %v, so answers were not checked there. The program ran alone on %v, for crashes and limits."
  ko: "정답 코드가 %v에서는 너무 느리거나 메모리를 많이 써서 답을 확인하지 못했습니다. %v에서는 프로그램만 실행해 런타임 에러와 제한을 확인했습니다."
size-cap:
  en: "Inputs stopped at simpan's cap of %v values and letters, so any larger ones that the shape allows were not tried."
  ko: "입력은 simpan의 상한인 값과 글자 %v개까지만 만들었습니다. 형식이 그보다 큰 입력을 허용하더라도 시도하지 않았습니다."
deadline:
  en: "The deadline of %v cut the hunt short, after %v of %v cases; a longer --deadline lets it go on."
  ko: "탐색 시간 %[1]v가 지나 케이스 %[3]v개 중 %[2]v개만 실행했습니다. --deadline을 늘리면 더 탐색합니다."
whole:
  en: "Every input was tried: there are %v in all."
  one: "Every input was tried: there is only %v."
  ko: "가능한 입력 %v개를 모두 시도했습니다."
unread:
  en: "The program never read its input. It must read standard input; if it opens a file, name that with --input-file."
  ko: "프로그램이 입력을 전혀 읽지 않았습니다. 표준 입력을 읽어야 합니다. 파일을 연다면 --input-file로 그 이름을 알려 주세요."
same-inputs:
  en: "All %v inputs were the same, so this tests little."
  ko: "입력 %v개가 모두 같아서 확인된 것이 거의 없습니다."
few-inputs:
  en: "The generator %v made %v inputs, but the same ones again and again: only %v distinct. It must seed its random numbers with its last argument."
  ko: "생성기 %v가 만든 입력 %v개 중 서로 다른 것은 %v개뿐입니다. 마지막 인자를 난수 시드로 써야 합니다."
same-answers:
  en: "All answers were the same, %v, so a program that always prints that would pass too."
  ko: "정답이 모두 %v로 같아서, 늘 그 값만 출력하는 프로그램도 통과합니다."
unseeded:
  en: "The generator %v gave different inputs for the same seed, so this run cannot be repeated. It must seed its random numbers with its last argument; --save keeps a failure."
  ko: "생성기 %v가 같은 시드로 다른 입력을 만들어 이 실행은 재현할 수 없습니다. 마지막 인자를 난수 시드로 써야 합니다. 반례는 --save로 보관할 수 있습니다."
generator-failed:
  en: "Skipped %v on which a generator failed; the last, %v, %v."
  ko: "생성기가 실패한 %v를 건너뛰었습니다. 마지막은 %v입니다: %v."
mostly-illegal:
  en: "Most generated inputs, %v of %v, were dropped as illegal; of the last, %v"
  ko: "생성한 입력 %[2]v개 중 대부분인 %[1]v개가 조건에 맞지 않아 빠졌습니다. 마지막 입력: %[3]v"
reference-crashed:
  en: "The reference %v crashed on %v, where answers were not checked. It first %v on %v, with the input %v."
  ko: "정답 코드(%[1]v)가 %[2]v에서 비정상 종료해 그 답은 확인하지 못했습니다. 처음 실패한 케이스는 %[4]v, 입력은 %[5]v입니다: %[3]v."
passed-the-rest:
  en: "The hunt went on, and your program passed the %v that the reference could answer."
  ko: "탐색은 계속했으며, 정답 코드가 답한 %v는 프로그램이 모두 통과했습니다."
wrong-reference:
  en: "The reference %v itself fails one of the problem's own tests, so it may be the wrong one here: %v"
  ko: "정답 코드 %v도 문제의 테스트 하나를 틀리므로, 여기서도 틀린 쪽일 수 있습니다: %v"
rejects-answer:
  en: "the %v %v rejects the right answer itself, so its rulings cannot be trusted: %v"
  ko: "%v %v에서 정답 자체를 거부하므로 그 판정을 믿을 수 없습니다: %v"
the-answer:
  en: "The answer:"
  ko: "정답:"
rejects-file:
  en: "the checker %v rejects this test's answer file too. Unless that file is only a hint for it, the checker is at fault"
  ko: "체커(%v)가 이 테스트의 정답 파일도 거부합니다. 그 파일이 체커용 힌트가 아니라면 체커가 잘못된 것입니다"
respelled:
  en: "it was rewritten in the exact form that the shape or the validator asks for, before any program read it"
  ko: "프로그램이 읽기 전에, 형식이나 검증기가 요구하는 정확한 모양으로 고쳐 썼습니다"
needs-checker:
  en: "the statement allows several answers, so a checker is needed: give one with --checker PROGRAM. Nothing crashed or passed a limit, but the outputs differ on %v, and both may be right."
  ko: "이 문제는 답이 여러 개일 수 있어 체커가 필요합니다. --checker PROGRAM으로 지정하세요. 런타임 에러나 제한 초과는 없었지만 %v에서 출력이 서로 다르며, 둘 다 맞을 수도 있습니다."
denied:
  en: "the statement allows several answers, so a checker is needed: give one with --checker PROGRAM. But look at %v: one program seems to find an answer and the other none, so one of them is probably wrong."
  ko: "이 문제는 답이 여러 개일 수 있어 체커가 필요합니다. --checker PROGRAM으로 지정하세요. 다만 %v에서 한 프로그램은 답을 찾고 다른 프로그램은 답이 없다고 하는 듯하므로, 둘 중 하나는 틀렸을 가능성이 큽니다."
one-answer:
  en: "One right answer:"
  ko: "정답 중 하나:"
your-answer:
  en: "Your program's:"
  ko: "프로그램의 출력:"
hazardous-reference:
  en: "The reference %v has a hazard on this input, so it may be the wrong one here: %v"
  ko: "정답 코드 %v에도 이 입력에서 위험 동작이 있어, 여기서는 그쪽이 틀렸을 수 있습니다: %v"
doubts:
  en: "The real inputs may differ from those that were tried. %v"
  ko: "실제 입력은 시도한 입력과 다를 수 있습니다. %v"

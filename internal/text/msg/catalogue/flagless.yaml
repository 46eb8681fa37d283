# What the workbench says where the command line would advise a flag.
interactive:
  en: "%v: the problem is interactive, so its samples cannot be run; put interactor.EXT in its folder, and write the format of that program's input"
  ko: "%v: 인터랙티브 문제여서 예제를 실행할 수 없습니다. 문제 폴더에 interactor.EXT를 넣고, 그 프로그램이 받을 입력의 형식을 적어 주세요"
deadline:
  en: "The hunt stopped at its deadline of %v, after %v of %v cases. Each new hunt tries other inputs."
  ko: "정해진 시간(%v)이 지나 케이스 %[3]v개 중 %[2]v개에서 멈췄습니다. 다시 찾으면 다른 입력으로 시험합니다."
needs-checker:
  en: "the statement allows several answers, so only a checker, as checker.EXT in the problem's folder, could tell. Nothing crashed or passed a limit, but the outputs differ on %v, and both may be right."
  ko: "정답이 여러 개인 문제여서 체커(문제 폴더의 checker.EXT)가 있어야 판정할 수 있습니다. 런타임 에러나 제한 초과는 없었습니다. 출력이 다른 케이스(%v)가 있지만 둘 다 맞을 수 있습니다."
partly-checked:
  en: "Answers were not checked on %v, since there is no reference. Add one in step 3 to find wrong answers."
  ko: "정답 코드가 없어 %v에서는 답을 확인하지 못했습니다. 틀린 답을 찾으려면 3번에 정답 코드를 넣으세요."
unchecked:
  en: "No answer was checked, since there is no reference. Add one in step 3 to find wrong answers."
  ko: "정답 코드가 없어 답을 확인하지 못했습니다. 틀린 답을 찾으려면 3번에 정답 코드를 넣으세요."
unread:
  en: "The program never read its input. It must read standard input."
  ko: "프로그램이 입력을 전혀 읽지 않았습니다. 표준 입력에서 읽어야 합니다."
time-assumed:
  en: "%v, so %v is assumed; you can set another under Limits"
  ko: "%v. %v로 가정하며, ‘제한’에서 바꿀 수 있습니다"
needs-testlib:
  en: "%v needs testlib.h: get it from https://github.com/MikeMirzayanov/testlib and put it in the workbench's folder"
  ko: "%v에는 testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 작업대 폴더에 넣어 주세요"
not-sanitized:
  en: "Hazards were not sought, as that would have kept you waiting."
  ko: "결과를 빨리 보여 드리려고 위험 동작은 찾지 않았습니다."
shrink-deadline:
  en: "Shrinking stopped at its deadline of %v. The next hunt begins with the counterexamples so far."
  ko: "정해진 시간(%v)이 지나 반례 줄이기를 멈췄습니다. 다시 찾으면 저장한 반례에서 이어 갑니다."
needs-interactor:
  en: "Put interactor.EXT in the problem's folder."
  ko: "문제 폴더에 interactor.EXT를 넣어 주세요."
no-hunt:
  en: "only the problem's own inputs were run; with an input format in step 1, simpan makes more, and shrinks a failure"
  ko: "문제에 든 입력만 실행했습니다. 1번에 입력 형식을 적으면 입력을 더 만들고 반례도 줄입니다"
no-format:
  en: "found no input format and no sample; paste the whole statement, add a sample under Tests, or write the format yourself"
  ko: "입력 형식도 예제도 찾지 못했습니다. 문제 전체를 붙여 넣거나, ‘테스트’에 예제를 추가하거나, 형식을 직접 적어 주세요"
no-sample:
  en: "There is no sample to try this format on. Add one under Tests, and it is read again."
  ko: "이 형식을 확인해 볼 예제가 없습니다. ‘테스트’에 예제를 추가하면 다시 읽습니다."
draft:
  en: "This is the best draft. Mend it in step 1, and save it:"
  ko: "가장 나은 초안입니다. 1번에서 고친 뒤 저장하세요:"
slow-reference:
  en: "The reference is too slow for this input; try a smaller one"
  ko: "정답 코드가 이 입력에는 너무 느립니다. 더 작은 입력으로 해 보세요"
no-checker:
  en: "the problem has several right answers and no checker, so a right program may get WA; for real numbers, set the error allowed under Limits"
  ko: "정답이 여러 개인데 체커가 없어, 맞는 프로그램도 틀렸다고 나올 수 있습니다. 답이 실수라면 ‘제한’에서 허용 오차를 정해 주세요"
denied:
  en: "the statement allows several answers, so only a checker, as checker.EXT in the problem's folder, could tell. But look at %v: one program seems to find an answer and the other none, so one of them is probably wrong."
  ko: "정답이 여러 개인 문제여서 체커(문제 폴더의 checker.EXT)가 있어야 판정할 수 있습니다. 다만 %v에서 한 프로그램은 답을 찾고 다른 프로그램은 답이 없다고 하는 듯하므로, 둘 중 하나는 틀렸을 가능성이 큽니다."
try-pypy:
  en: "If you submit this as PyPy, which is often much faster, run it as PyPy here too: set python's interpreter to pypy3 in your languages.yaml."
  ko: "보통 훨씬 빠른 PyPy로 제출한다면 여기서도 PyPy로 실행하세요. languages.yaml에서 python의 interpreter를 pypy3으로 바꾸세요."

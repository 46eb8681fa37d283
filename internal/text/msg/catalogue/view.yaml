# A judge's report, as the workbench shows it.
not-judged:
  en: "not judged"
  ko: "채점하지 못했습니다"
stopped:
  en: "stopped"
  ko: "중단했습니다"
no-crash:
  en: "no crash, answers not checked"
  ko: "에러 없음, 답은 확인 안 함"
unchecked:
  en: "It ran %v with no crash and within the limits."
  ko: "%v를 런타임 에러나 제한 초과 없이 실행했습니다."
passed:
  en: "It passed %v. No counterexample was found, though one may still exist."
  ko: "%v를 모두 통과했습니다. 반례를 찾지 못했다는 뜻이며, 증명은 아닙니다."
passed-this:
  en: "Its output on this input is right."
  ko: "이 입력에서는 출력이 맞습니다."
partly-checked:
  en: "It passed %v, and its answers were checked on %v of them."
  ko: "%v를 통과했으며, 그중 %v개에서 답을 확인했습니다."
used:
  en: "It used at most %v and %v; the limits are %v"
  ko: "최대 %v, %v를 썼습니다 (제한: %v)"
largest:
  en: "The largest input had %v"
  ko: "가장 큰 입력: %v"
found:
  en: "It first failed on case %v: %v"
  ko: "%v번째 케이스에서 처음 실패했습니다: %v"
found-earlier:
  en: "It failed on a counterexample from an earlier run"
  ko: "이전에 찾았던 반례에서 실패했습니다"

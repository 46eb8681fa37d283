# An estimate of how a program's time grows.
estimate:
  en: "As an estimate, its time grows %v: %v at %v = %v, so %v at %v."
  ko: "추정하면 실행 시간은 %[1]v 늘어납니다. %[3]v = %[4]v에서 %[2]v이므로 %[6]v에서는 %[5]v입니다."
power:
  en: "as about %v^%v"
  ko: "대략 %v^%v에 비례해"
linear:
  en: "about in step with %v"
  ko: "대략 %v에 비례해"
exponential:
  en: "exponentially with %v"
  ko: "%v에 대해 지수적으로"
about:
  en: "about %v"
  ko: "약 %v"
over-a-day:
  en: "more than a day"
  ko: "하루 이상"

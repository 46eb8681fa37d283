# Mistakes in a request to audit or mix.
bad-alpha:
  en: "--alpha is %v, expected a chance between 0 and 1, such as 0.01"
  ko: "--alpha %v: 0.01처럼 0과 1 사이의 확률이어야 합니다"
both-stdin:
  en: the log and --start cannot both be standard input
  ko: 로그와 --start를 둘 다 표준 입력에서 읽을 수는 없습니다
log-twice:
  en: "%v is given twice, which would make a fair shuffler seem to repeat its decks"
  ko: "%v 파일을 두 번 지정했습니다. 그러면 공정한 셔플도 같은 덱을 되풀이하는 것처럼 보입니다"
same-logs:
  en: "%v and %v hold the same bytes. If one is a copy of the other, leave it out: a copy makes a fair shuffler seem to repeat its decks."
  ko: "%v 파일과 %v 파일의 내용이 똑같습니다. 하나가 복사본이라면 빼 주세요. 복사본이 있으면 공정한 셔플도 같은 덱을 되풀이하는 것처럼 보입니다."
unknown-model:
  en: unknown model %q, expected %v
  ko: "알 수 없는 모델입니다: %q. %v 중에서 골라 주세요"
overhand-only:
  en: "--packet and --like apply only to overhand"
  ko: "--packet과 --like는 overhand에만 쓸 수 있습니다"
packet-and-like:
  en: "--packet and --like cannot be used together"
  ko: "--packet과 --like는 함께 쓸 수 없습니다"

# What they wait for.
log:
  en: a log of shuffled decks
  ko: 섞은 덱의 로그
start:
  en: the deck before the shuffle
  ko: 섞기 전의 덱
rounds:
  en: the rounds of an overhand shuffle
  ko: 오버핸드 셔플의 라운드

# How far they have come.
read:
  en: "%v MB read"
  ko: "%v MB 읽음"
testing:
  en: testing
  ko: 검정 중
pass:
  en: pass %v
  ko: "%v번째 섞는 중"
unknown-form:
  en: "--form is %v, expected %v"
  ko: "--form에 쓸 수 없는 값입니다: %v. %v 중에서 골라 주세요"

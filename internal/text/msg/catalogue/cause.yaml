# The causes that an audit can name. An entry's key is the audit.Cause in lower
# case, with hyphens for spaces.
naive-swap:
  en: naive swap
  ko: 단순 교환
sattolo:
  en: Sattolo
  ko: 사톨로 알고리즘
random-comparator:
  en: random comparator
  ko: 무작위 비교 함수로 정렬
modulo-bias:
  en: modulo bias
  ko: 나머지 연산 편향
few-seeds:
  en: few seeds
  ko: 너무 적은 시드
related-seeds:
  en: related seeds
  ko: 서로 연관된 시드
too-few-riffles:
  en: too few riffles
  ko: 부족한 리플 횟수
overhand-clumps:
  en: overhand clumps
  ko: 오버핸드 셔플의 뭉침
card-held-in-place:
  en: card held in place
  ko: 한자리에 머무는 카드
weak-reshuffle-of-the-last-deck:
  en: weak reshuffle of the last deck
  ko: 직전 덱을 덜 섞음
unknown:
  en: unknown
  ko: 알 수 없음

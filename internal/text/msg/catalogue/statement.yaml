# Reading a statement and samples into a shape.
guessed:
  en: "guessed"
  ko: "추측"
too-long:
  en: "the statement has more than %v of text; keep only the problem itself"
  ko: "문제 설명의 글이 %v를 넘습니다. 문제 부분만 남겨 주세요"
too-many:
  en: "the statement has more than %v sentences about its input; keep only the problem itself, with its headings"
  ko: "문제 설명에서 입력에 관한 문장이 %v개를 넘습니다. 제목을 포함해 문제 부분만 남겨 주세요"
no-layout:
  en: "found no layout that fits the statement; try the samples alone, with --sample FILE"
  ko: "문제 설명에 맞는 줄 구성을 찾지 못했습니다. --sample FILE로 예제만 주어 보세요"
interactive:
  en: "this problem is interactive, so it has no inputs of a fixed shape. The statement says: %v"
  ko: "인터랙티브 문제여서 입력 형식을 만들 수 없습니다. 문제에 이렇게 적혀 있습니다: %v"
no-format:
  en: "found no input format and no sample; copy the whole statement, or add --sample FILE"
  ko: "입력 형식도 예제도 찾지 못했습니다. 문제 전체를 복사하거나 --sample FILE을 붙여 주세요"
no-shape:
  en: "the best draft is not yet a shape: %v"
  ko: "가장 나은 초안도 아직 올바른 입력 형식이 아닙니다: %v"
sample-refused:
  en: "the best draft does not accept sample %v: %v"
  ko: "가장 나은 초안이 %v번 예제를 받아들이지 않습니다: %v"
other-lines:
  en: "the best draft reads the samples' values, but they stand on other lines than it says"
  ko: "가장 나은 초안이 예제의 값은 읽지만, 줄 나눔이 예제와 다릅니다"
samples-too-large:
  en: "the samples hold more than %v in all; give smaller ones"
  ko: "예제를 모두 합친 크기가 %v를 넘습니다. 더 작은 예제를 주세요"
holding:
  en: "the statement"
  ko: "문제 설명"
holding-sample:
  en: "a sample"
  ko: "예제"
holding-validator:
  en: "a validator"
  ko: "검증기"
flag.validator:
  en: "take the shape from the C++ source of a testlib validator, in `FILE`"
  ko: "`FILE`에 든 testlib 검증기의 C++ 소스에서 입력 형식을 가져옵니다"
too-large:
  en: "%v is larger than %v, which is the most that is read for a shape"
  ko: "%v의 크기가 입력 형식을 만들 때 읽는 한도인 %v를 넘습니다"
not-text:
  en: "%v is not text; copy the statement's words into a text file"
  ko: "%v: 텍스트가 아닙니다. 문제의 글을 복사해 텍스트 파일에 넣어 주세요"
empty:
  en: "%v is empty"
  ko: "%v: 내용이 비어 있습니다"
note.guessed:
  en: "Guessed, as no bounds were read: %v"
  ko: "범위를 읽지 못해 추측한 값: %v"
note.unread:
  en: "Not understood: %v"
  ko: "이해하지 못한 문장: %v"
note.no-sample:
  en: "No sample was found to test this shape on. Add one with --sample FILE."
  ko: "이 입력 형식을 확인해 볼 예제가 없습니다. --sample FILE로 예제를 주세요."
note.several:
  en: "Several answers may be right, so stress needs --checker: %v"
  ko: "정답이 여러 개일 수 있으므로 stress에 --checker가 필요합니다: %v"
flag.sample:
  en: "a `FILE` with a sample input; give it once for each sample"
  ko: "예제 입력이 든 `FILE`. 예제마다 한 번씩 줍니다"
flag.json:
  en: "print the shape, the samples and what was not understood as JSON"
  ko: "입력 형식, 예제, 이해하지 못한 부분을 JSON으로 출력합니다"

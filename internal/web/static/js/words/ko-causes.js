// The server words its faults in English. The common ones are put into Korean
// here; any other follows a Korean lead-in as it is.

/** @typedef {[pattern: RegExp, korean: string][]} Phrases */

/** What was expected, or what a limit is for. @type {Phrases} */
const things = [
  [/^the number of cards taken/, "집은 장수"],
  [/^the size of a packet/, "묶음의 장수"],
  [/^a packet to drop.*/, "떨어뜨린 묶음의 장수"],
  [/^the number of cards/, "카드 수"],
  [/^the number of cases/, "케이스 수"],
  [/^the number of players/, "인원수"],
  [/^the number of plates/, "접시 수"],
  [/^card (\d+) of (\d+)/, "$2장 중 $1번째 카드"],
  [/^plate (\d+) of (\d+)/, "$2개 중 $1번째 접시"],
  [/^who moves first/, "선공"],
  [/^c of a move "c k"/, "수 “c k”의 c"],
  [/^the button k of a move "c k"/, "수 “c k”의 버튼 번호 k"],
  [/^a card on the table/, "남아 있는 카드"],
];

/** In each, <…> is one of the things. @type {Phrases} */
const sentences = [
  [/^the input is empty, expected (.*)$/, "입력이 비어 있습니다. <$1>부터 적어 주세요."],
  [/^found the end of the input, expected (.*)$/, "입력이 일찍 끝났습니다. <$1>까지 적어 주세요."],
  [/^found the end of the line, expected (.*)$/, "줄이 일찍 끝났습니다. <$1>까지 적어 주세요."],
  [/^found a packet of (\d+) with (\d+) cards? left.*$/, "손에 남은 카드는 $2장인데 $1장을 떨어뜨렸습니다."],
  [/^found button (\d+), which is already pressed.*$/, "$1번 버튼은 이미 눌렀습니다."],
  [/^found (".*"), expected the plates to end after (\d+)$/, "접시는 $2개인데 글자가 더 있습니다: $1"],
  [/^found (".*"), expected the input to end after .*$/, "입력이 끝나야 할 자리에 내용이 더 있습니다: $1"],
  [/^found (".*"), which closes no bracket$/, "짝이 없는 닫는 괄호입니다: $1"],
  [/^found (".*"), expected a ".*" to close it$/, "닫히지 않은 괄호입니다: $1"],
  [/^found (\d+), past the limit of (\d+) for (.*)$/, "<$3>의 상한은 $2인데 입력은 $1입니다."],
  [/^found (".*"), expected a whole number: (.*)$/, "<$2> 자리에는 정수가 와야 합니다. 입력한 값: $1"],
  [/^found (".*"|-?\d+), expected (.*)$/, "<$2> 자리에 올 수 없는 값입니다: $1"],
  [/^the game is over$/, "게임이 이미 끝났습니다."],
  [/^the input is past the page's limit of (\d+) KB$/, "이 페이지는 $1KB까지만 받습니다. 더 큰 입력은 명령줄에서 실행해 주세요."],
];

/** @type {Phrases} */
const places = [
  [/^in case (\d+) of \d+, /, "$1번째 케이스: "],
  [/^in move (\d+), /, "$1번째 수: "],
];

/** @param {string} english */
function thing(english) {
  const phrase = things.find(([pattern]) => pattern.test(english));
  return phrase && english.replace(...phrase).replace(/ \((\d+) to (\d+)\)$/, "($1~$2)").replace(/ \((\w+) or (\w+)\)$/, "($1 또는 $2)");
}

/** @param {string} english */
function sentence(english) {
  const phrase = sentences.find(([pattern]) => pattern.test(english));
  if (!phrase) return undefined;
  const found = /** @type {RegExpExecArray} */ (phrase[0].exec(english));
  let known = true;
  const korean = phrase[1].replace(/<\$(\d)>|\$(\d)/g, (_, named, plain) => {
    const part = named ? thing(found[named]) : found[plain];
    known &&= part !== undefined;
    return part ?? "";
  });
  return known ? korean : undefined;
}

/** @param {string} cause */
export function koreanCause(cause) {
  const [pattern, place] = places.find(([each]) => each.test(cause)) ?? [/^/, ""];
  const korean = sentence(cause.replace(pattern, ""));
  return korean ? (pattern.exec(cause)?.[0] ?? "").replace(pattern, place) + korean : `입력을 확인해 주세요: ${cause}`;
}

// Everything that the page says in Korean.

import { faults } from "./ko-faults.js";
import { shuffles } from "./ko-shuffles.js";
import { scientific } from "./numbers.js";
import { phrasebook } from "./phrasebook.js";

/** @import { en } from "./en.js" */

const translate = phrasebook({ ...shuffles, ...faults });

const hands = { scissors: "가위", rock: "바위", paper: "보" };

/**
 * A number as an object. Its particle depends on how the last digit is spoken.
 * @param {string} number
 */
const asObject = (number) => number + (/[2459]$/.test(number) ? "를" : "을");

/** @param {string} move */
const plateMove = (move) => `${move.slice(2)}번 버튼, ${move[0] === "1" ? "뒤집기" : "그대로 두기"}`;

/** @type {typeof en} */
export const ko = {
  code: "ko",
  name: "한국어",
  tabs: "게임과 도구",
  examples: "예제",
  tooLongToShare: "입력이 너무 길어 주소에는 담지 못했습니다.",
  unreachable: "서버가 응답하지 않습니다. simpan serve가 실행 중인지 확인해 주세요.",
  place: (line, column) => `${line}번째 줄, ${column}번째 글자`,
  cause: (cause) => translate(cause) ?? `입력을 확인해 주세요: ${cause}`,
  fromServer: (english) => translate(english) ?? english,
  working: "계산하는 중…",
  steps: { watch: "재생", pause: "멈춤", previous: "이전 단계", next: "다음 단계", slider: "단계" },

  overhand: {
    tab: "오버핸드",
    title: "이 셔플, 공정했을까?",
    rules: [
      "라운드마다 덱 아래쪽에서 카드를 집어, 한 묶음씩 덱 위에 떨어뜨립니다.",
      "처음에 이웃했던 두 장이 순서 그대로 붙어 있으면 ‘남은 쌍’입니다. 25쌍 이상 남으면 weak, 모든 카드가 제자리면 trick, 그 밖에는 fair입니다.",
    ],
    label: "라운드",
    format: "한 줄에 한 라운드씩, 집은 장수와 떨어뜨린 묶음의 장수를 차례로 적습니다.",
    submit: "섞기",
    deckSize: "카드 수",
    topLeft: "왼쪽 위가 덱의 맨 위",
    keptPair: "남은 쌍",
    inHand: "손에 든 카드",
    start: "섞기 전의 덱",
    round: (round, total) => `${round}/${total} 라운드`,
    take: (held) => `아래에서 ${held}장을 집습니다`,
    drop: (dropped, held) => `${dropped}장을 떨어뜨리고 손에는 ${held}장`,
    dropLast: (dropped, kept) => `마지막 ${dropped}장을 떨어뜨리면 남은 쌍은 ${kept}개`,
    skipped: (rounds, kept) => `${rounds}라운드를 더 섞으면 남은 쌍은 ${kept}개`,
    deckLabel: (cards) => `처음 위치로 나타낸 카드 순서: ${cards}`,
    moreCards: (cards) => `나머지 ${cards}장은 생략했습니다`,
    verdict: "게임의 판정",
    verdicts: { fair: "fair · 공정", weak: "weak · 부실", trick: "trick · 속임수" },
    kept: (kept, pairs, weak) => `${pairs}쌍 가운데 ${kept}쌍이 남았습니다. ${weak}쌍부터 weak입니다.`,
    unchanged: "모든 카드가 처음 자리로 돌아왔습니다.",
    chance: (chance) => `완전히 무작위로 섞었을 때 이만큼 이상 남을 확률은 ${scientific(chance)}입니다.`,
    unmixed: "판정은 fair지만 이 덱은 잘 섞이지 않았습니다. 무작위로 섞으면 보통 한 쌍쯤 남습니다.",
  },

  mixing: {
    title: "이 사람은 몇 라운드를 섞어야 할까?",
    atLeast: (rounds) => `적어도 ${rounds}라운드`,
    meaning: (rounds) => `같은 습관으로 이보다 적게 섞으면 완전히 섞인 상태와의 거리가 0.25 안으로 들어오지 못합니다. 이번 셔플은 ${rounds}라운드였습니다. 하한이므로 실제로는 훨씬 많이 필요할 수도 있습니다.`,
    curve: "라운드마다 잰, 완전히 섞인 상태와의 거리",
    unavailable: "이 입력으로는 곡선을 그릴 수 없습니다.",
  },

  audit: {
    tab: "셔플 검사",
    title: "내 셔플은 치우치지 않았을까?",
    rules: [
      "프로그램이나 딜러가 섞은 덱을 붙여 넣으세요. 여러 통계 검정으로 편향을 찾고, 유력한 원인과 고치는 방법을 알려 줍니다.",
      "덱이 많을수록 더 미세한 결함까지 찾아냅니다.",
    ],
    label: "섞은 덱",
    format: "한 줄에 한 덱씩, 또는 CSV·JSON·파이썬 리스트로 적습니다. 카드는 AS, 10h, K♦나 숫자로 씁니다.",
    submit: "검사",
    startOrder: "섞기 전의 순서(오름차순이면 비워 둡니다)",
    skipBad: "손상된 덱 건너뛰기",
    samples: { naive: "단순 교환", sattolo: "사톨로", fair: "공정한 셔플" },
    verdict: "판정",
    biased: "편향이 있습니다",
    noBias: (decks) => `덱 ${decks}개에서 편향을 찾지 못했습니다`,
    falseAlarms: (percent) => `오경보율은 ${percent}%입니다.`,
    undecided: "지금의 증거로는 다음 원인들을 가려낼 수 없습니다.",
    likelyCause: "유력한 원인",
    candidate: "후보",
    cure: "해결:",
    couldHaveMissed: "이 정도의 덱으로는 다음 결함을 놓칠 수 있습니다.",
    heatMap: "각 카드가 각 위치에 놓인 빈도를 나타낸 히트맵",
    tests: (failed, total) => `검정 ${total}개 중 ${failed}개에서 편향 발견`,
    failed: "편향",
    leftOut: "생략",
  },

  tournament: {
    tab: "토너먼트",
    title: "가위바위보 토너먼트",
    rules: [
      "참가자는 카드 한 장으로 끝까지 겨룹니다. 그룹을 반으로 나누고(홀수면 앞쪽이 한 명 더), 양쪽의 승자끼리 맞붙습니다.",
      "같은 카드끼리 만나면 번호가 작은 쪽이 이깁니다.",
    ],
    label: "테스트 케이스",
    format: "케이스 수에 이어, 케이스마다 인원수와 카드(1 가위, 2 바위, 3 보)를 적습니다.",
    submit: "경기 시작",
    random: "무작위",
    cards: hands,
    players: (players) => `${players}명`,
    caseOf: (number, total) => `케이스 ${number}/${total}`,
    previousCase: "이전 케이스",
    nextCase: "다음 케이스",
    addPlayer: "참가자 추가",
    removePlayer: "마지막 참가자 빼기",
    clickToChange: "왼쪽의 참가자를 누르면 카드가 바뀝니다.",
    lastRoundsOnly: (players) => `참가자가 ${players}명이라 16강부터만 보여 줍니다.`,
    change: (player, card) => `${player}번 참가자, ${hands[card]}. 카드 바꾸기`,
    ready: "경기 시작 전",
    match: (number, total) => (number === total ? "결승" : `${number}/${total} 경기`),
    beats: (winner, card, loser, beaten) => `${winner}번의 ${hands[card]}가 ${loser}번의 ${hands[beaten]}를 이깁니다`,
    tie: (winner, loser, card) => `${winner}번과 ${loser}번 모두 ${hands[card]}를 내서 번호가 작은 ${winner}번이 이깁니다`,
    champion: "우승",
    winner: (player, card) => `${player}번 · ${hands[card]}`,
    output: "정답 출력",
    matches: "경기 기록",
  },

  duel: {
    you: "나",
    opponent: "완벽한 상대",
    winning: "필승",
    won: "승리",
    yourMove: "내 차례입니다.",
    replying: "상대가 두는 중…",
    replied: (player, move) => `${player}의 수: ${move}.`,
    result: (won) => (won ? "이겼습니다." : "졌습니다."),
    hint: "힌트",
    undo: "무르기",
    restart: "처음부터",
    swap: "편 바꾸기",
    random: "무작위",
    moves: "기보",
    mistake: "실수",
    review: "복기",
    flawless: "승리를 놓친 수가 없습니다.",
    lostFromStart: "실수는 없었습니다. 처음부터 질 수밖에 없는 쪽이었으니 편을 바꿔 보세요.",
    threwAway: (number, player, move, better) => `${number}번째 수 ‘${move}’에서 ${player} 쪽이 승리를 놓쳤습니다. 이기는 수는 ‘${better}’입니다.`,
  },

  cardgame: {
    tab: "카드 게임",
    title: "마지막 카드는 누구에게?",
    rules: [
      "자기 차례에 카드 한 장을 고릅니다. 고른 카드와, 그보다 작은 수가 적힌 카드는 모두 없어집니다.",
      "koosaga가 먼저, cubelover가 나중에 둡니다. 마지막 카드를 가져가는 쪽이 이깁니다.",
    ],
    label: "카드",
    format: "카드의 장수에 이어, 각 카드에 적힌 수를 적습니다.",
    submit: "시작",
    empty: "남은 카드가 없습니다.",
    size: (cards) => `${cards}장`,
    pile: (card, copies) => `${card} 고르기, 같은 수 ${copies}장`,
    move: (card) => `${card} 고르기`,
    hint: (card) => `홀수 장인 수 가운데 가장 큰 ${asObject(card)} 고르세요. 그러면 모든 수가 짝수 장씩 남습니다.`,
    noHint: "모든 수가 짝수 장이라 무엇을 골라도 집니다. 상대가 같은 수를 따라 고르면 되기 때문입니다.",
  },

  plates: {
    tab: "접시",
    title: "접시 뒤집기",
    rules: [
      "아직 누르지 않은 버튼을 번갈아 하나씩 누릅니다. 누를 때 양옆의 접시 두 개를 뒤집을지 그대로 둘지 고릅니다.",
      "버튼을 모두 눌렀을 때 빨간 접시와 파란 접시의 수가 같으면 everyone이, 다르면 here가 이깁니다.",
    ],
    label: "접시",
    format: "접시 수와 선공, 이어서 접시마다 R 또는 B를 적습니다. 이미 둔 수는 “c k” 꼴로 덧붙입니다.",
    submit: "시작",
    red: "빨강",
    blue: "파랑",
    flip: "뒤집기",
    leave: "그대로 두기",
    chooseButton: "번호가 적힌 버튼을 고르세요.",
    chosen: (button) => `${button}번 버튼`,
    size: (plates) => `${plates}개`,
    plate: (plate, red) => `${plate}번 접시, ${red ? "빨강" : "파랑"}`,
    button: (button, next, pressed) => `${button}번 버튼, ${button}번과 ${next}번 접시 사이${pressed ? ", 이미 누름" : ""}`,
    move: plateMove,
    hint: (move) => `이기는 수는 ‘${plateMove(move)}’입니다.`,
    noHint: "상대가 최선을 다하면 어떤 수를 두어도 집니다. 수를 무르거나 편을 바꿔 보세요.",
  },
};

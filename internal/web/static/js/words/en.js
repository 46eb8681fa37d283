// Everything that the page says in English. Its shape is the type of every language.

import { scientific } from "./numbers.js";

/** @typedef {"scissors" | "rock" | "paper"} Hand */

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} move */
const plateMove = (move) => `press ${move.slice(2)} ${move[0] === "1" ? "and flip" : "without flipping"}`;

export const en = {
  code: "en",
  name: "English",
  tabs: "Games and tools",
  examples: "Examples",
  tooLongToShare: "This input is too long for a link, so the address does not carry it.",
  unreachable: "The server did not answer. Is simpan serve still running?",
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}`,
  /** @type {(cause: string) => string} */
  cause: (cause) => `${cause[0].toUpperCase()}${cause.slice(1)}.`,
  /** Puts one of the server's sentences into this language, as far as it can. @type {(english: string) => string} */
  fromServer: (english) => english,
  working: "Working it out…",
  steps: { watch: "Watch", pause: "Pause", previous: "Previous step", next: "Next step", slider: "Step" },

  overhand: {
    tab: "Overhand",
    title: "Was that shuffle fair?",
    rules: [
      "Each round takes cards from the bottom of the deck and drops them on top, a packet at a time.",
      "Two neighbours that stay together, in order, are a kept pair. With 25 or more the shuffle is weak, and if nothing moved it is a trick. Anything else is called fair.",
    ],
    label: "Rounds",
    format: "One a line: the cards taken, then each packet dropped.",
    submit: "Shuffle",
    deckSize: "Cards",
    topLeft: "The top of the deck comes first",
    keptPair: "Kept pair",
    inHand: "In the hand",
    start: "The deck before the shuffle",
    /** @type {(round: number, total: number) => string} */
    round: (round, total) => `Round ${round} of ${total}`,
    /** @type {(held: number) => string} */
    take: (held) => `Take ${count(held, "card")} from the bottom`,
    /** @type {(dropped: number, held: number) => string} */
    drop: (dropped, held) => `Drop ${dropped}, with ${held} still in the hand`,
    /** @type {(dropped: number, kept: number) => string} */
    dropLast: (dropped, kept) => `Drop the last ${dropped}: ${count(kept, "pair")} kept`,
    /** @type {(rounds: number, kept: number) => string} */
    skipped: (rounds, kept) => `After ${count(rounds, "more round")}: ${count(kept, "pair")} kept`,
    /** @type {(cards: string) => string} */
    deckLabel: (cards) => `The cards, by where they began: ${cards}`,
    /** @type {(cards: number) => string} */
    moreCards: (cards) => `${count(cards, "more card")} not shown`,
    verdict: "The game's verdict",
    verdicts: { fair: "fair", weak: "weak", trick: "trick" },
    /** @type {(kept: number, pairs: number, weak: number) => string} */
    kept: (kept, pairs, weak) => `${kept} of ${count(pairs, "pair")} kept; weak starts at ${weak}.`,
    unchanged: "Every card is back where it began.",
    /** @type {(chance: string) => string} */
    chance: (chance) => `A uniform shuffle keeps at least as many with chance ${scientific(chance)}.`,
    unmixed: "So the game says fair, but this deck is not well mixed. A uniform shuffle keeps about one pair.",
  },

  mixing: {
    title: "How many rounds would this player need?",
    /** @type {(rounds: number) => string} */
    atLeast: (rounds) => `At least ${count(rounds, "round")}`,
    /** @type {(rounds: number) => string} */
    meaning: (rounds) => `With the same habits, fewer cannot bring the deck within 0.25 of mixed; this shuffle had ${rounds}. It is a lower bound, so the true number may be far higher.`,
    curve: "The distance from mixed after each round",
    unavailable: "There is no curve for this input.",
  },

  audit: {
    tab: "Audit",
    title: "Is your shuffler biased?",
    rules: [
      "Paste the decks that a program or a dealer produced. A battery of tests looks for bias, and names its likely cause and the cure.",
      "The more decks, the slighter the faults that it can find.",
    ],
    label: "Shuffled decks",
    format: "One a line, or CSV, JSON or Python lists. Cards such as AS, 10h and K♦, or numbers.",
    submit: "Audit",
    startOrder: "The order before the shuffle, unless ascending",
    skipBad: "Skip damaged decks",
    samples: { naive: "naive swap", sattolo: "Sattolo", fair: "fair" },
    verdict: "Verdict",
    biased: "Biased",
    /** @type {(decks: number) => string} */
    noBias: (decks) => `No bias detected in ${count(decks, "deck")}`,
    /** @type {(percent: number) => string} */
    falseAlarms: (percent) => `The false alarm rate is ${percent}%.`,
    undecided: "The evidence does not separate these causes.",
    likelyCause: "Likely cause",
    candidate: "Candidate",
    cure: "Cure:",
    couldHaveMissed: "So few decks could have missed:",
    heatMap: "A heat map of how often each card lay at each place",
    /** @type {(failed: number, total: number) => string} */
    tests: (failed, total) => `${failed} of ${count(total, "test")} failed`,
    failed: "failed",
    leftOut: "left out",
  },

  tournament: {
    tab: "Tournament",
    title: "Rock, paper, scissors",
    rules: [
      "Each player holds one card for the whole tournament. A group splits in the middle, with any odd player in the first half, and the winners of the halves meet.",
      "On equal cards, the lower number wins.",
    ],
    label: "Cases",
    format: "The number of cases; then for each, the number of players and their cards: 1 scissors, 2 rock, 3 paper.",
    submit: "Play it out",
    random: "Random",
    cards: { scissors: "scissors", rock: "rock", paper: "paper" },
    /** @type {(players: number) => string} */
    players: (players) => count(players, "player"),
    /** @type {(number: number, total: number) => string} */
    caseOf: (number, total) => `Case ${number} of ${total}`,
    previousCase: "Previous case",
    nextCase: "Next case",
    addPlayer: "Add a player",
    removePlayer: "Remove the last player",
    clickToChange: "Click a player on the left to change their card.",
    /** @type {(players: number) => string} */
    lastRoundsOnly: (players) => `With ${players} players, only the last four rounds are shown.`,
    /** @type {(player: number, card: Hand) => string} */
    change: (player, card) => `Player ${player} holds ${card}. Change the card`,
    ready: "The players take their seats",
    /** @type {(number: number, total: number) => string} */
    match: (number, total) => (number === total ? "Final" : `Match ${number} of ${total}`),
    /** @type {(winner: number, card: Hand, loser: number, beaten: Hand) => string} */
    beats: (winner, card, loser, beaten) => `Player ${winner} beats ${loser}: ${card} ${{ scissors: "cut", rock: "breaks", paper: "covers" }[card]} ${beaten}`,
    /** @type {(winner: number, loser: number, card: Hand) => string} */
    tie: (winner, loser, card) => `Player ${winner} beats ${loser}: both hold ${card}, so the lower number wins`,
    champion: "Winner",
    /** @type {(player: number, card: Hand) => string} */
    winner: (player, card) => `Player ${player}, with ${card}`,
    output: "The contest's output",
    matches: "Match by match",
  },

  duel: {
    you: "You",
    opponent: "Perfect player",
    winning: "winning",
    won: "won",
    yourMove: "Your move.",
    replying: "The perfect player replies…",
    /** @type {(player: string, move: string) => string} */
    replied: (player, move) => `${player}: ${move}.`,
    /** @type {(won: boolean) => string} */
    result: (won) => (won ? "You win." : "You lose."),
    hint: "Hint",
    undo: "Undo",
    restart: "Restart",
    swap: "Swap sides",
    random: "Random",
    moves: "Moves",
    mistake: "mistake",
    review: "Review",
    flawless: "No move threw a win away.",
    lostFromStart: "You made no mistake: this side was lost from the start. Try swapping sides.",
    /** @type {(number: number, player: string, move: string, better: string) => string} */
    threwAway: (number, player, move, better) => `Move ${number}, “${move}”, threw away the win for ${player}. “${better}” would have kept it.`,
  },

  cardgame: {
    tab: "Cards",
    title: "Who takes the last card?",
    rules: [
      "On your turn, pick one card. It leaves the table, and so does every card with a smaller number.",
      "koosaga moves first and cubelover second. Whoever takes the last card wins.",
    ],
    label: "Cards",
    format: "How many there are, then the number on each.",
    submit: "Start",
    empty: "The table is empty.",
    /** @type {(cards: number) => string} */
    size: (cards) => count(cards, "card"),
    /** @type {(card: string, copies: number) => string} */
    pile: (card, copies) => `Pick ${card}; ${count(copies, "card")} with this number`,
    /** @type {(card: string) => string} */
    move: (card) => `pick ${card}`,
    /** @type {(card: string) => string} */
    hint: (card) => `Pick ${card}, the largest number with an odd count. That leaves every count even.`,
    noHint: "Every count is even, so every pick loses: the other side answers with the same number.",
  },

  plates: {
    tab: "Plates",
    title: "Flip the plates",
    rules: [
      "Take turns to press a button that is still free, and either flip the two plates beside it or leave them.",
      "When all are pressed, the player named everyone wins if red and blue are equal in number. Otherwise the player named here wins.",
    ],
    label: "Plates",
    format: "How many, and who moves first; then R or B for each. Moves may follow, as “c k”.",
    submit: "Start",
    red: "red",
    blue: "blue",
    flip: "Flip",
    leave: "Don’t flip",
    chooseButton: "Choose a numbered button.",
    /** @type {(button: number) => string} */
    chosen: (button) => `Button ${button}`,
    /** @type {(plates: number) => string} */
    size: (plates) => count(plates, "plate"),
    /** @type {(plate: number, red: boolean) => string} */
    plate: (plate, red) => `Plate ${plate}, ${red ? "red" : "blue"}`,
    /** @type {(button: number, next: number, pressed: boolean) => string} */
    button: (button, next, pressed) => `Button ${button}, between plates ${button} and ${next}${pressed ? ", pressed" : ""}`,
    move: plateMove,
    /** @type {(move: string) => string} */
    hint: (move) => `A winning move: ${plateMove(move)}.`,
    noHint: "Every move loses against best play. Undo, or swap sides.",
  },
};

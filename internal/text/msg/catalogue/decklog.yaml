# Errors in a log of decks.
empty:
  en: "found no cards, expected decks of cards such as \"AS 10h K♦\" or \"3 1 2\""
  ko: 카드를 찾지 못했습니다. “AS 10h K♦”나 “3 1 2”처럼 적어 주세요
no-cards:
  en: "found %v and no cards, expected decks of cards such as \"AS 10h K♦\" or \"3 1 2\""
  ko: "카드를 찾지 못했습니다. “AS 10h K♦”나 “3 1 2”처럼 적어 주세요. 첫 낱말: %v"
unknown-card:
  en: found %v, expected a card; give the start order if it is one
  ko: "카드가 아닌 값입니다: %v. 카드가 맞다면 처음 순서를 적어 주세요"
deck-size:
  en: found a deck of %v cards, expected %v to %v
  one: found a deck of %v card, expected %v to %v
  ko: 덱은 %[2]v~%[3]v장이어야 하는데 %[1]v장입니다
long-row:
  en: found over %v words in a row, expected one deck to a line or list
  ko: 낱말이 %v개 넘게 이어집니다. 한 줄이나 한 리스트에 한 덱씩 적어 주세요
long-start:
  en: found over %v words, expected one deck of at most %v cards
  ko: 낱말이 %v개를 넘습니다. %v장 이하의 덱 하나만 적어 주세요
zero-byte:
  en: found a zero byte, expected text; save a spreadsheet as CSV
  ko: 텍스트 파일에는 없는 0 바이트가 있습니다. 스프레드시트는 CSV로 저장해 주세요
unclosed:
  en: "found \"%c\", expected a bracket to close it"
  ko: "닫히지 않은 괄호입니다: \"%c\""
wrong-start:
  en: "the decks do not hold the start order's cards: %v"
  ko: 덱의 카드가 처음 순서의 카드와 다릅니다. %v
damaged:
  en: "damaged deck: %v"
  ko: 손상된 덱입니다. %v
not-a-card:
  en: "damaged deck: found %v, expected a card"
  ko: "손상된 덱입니다. 카드가 아닌 값: %v."
all-damaged:
  en: in a log whose decks are all damaged, %v
  ko: 모든 덱이 손상되었습니다. %v
skip-bad:
  en: "%v (--skip-bad leaves such decks out)"
  ko: "%v (--skip-bad를 주면 이런 덱은 건너뜁니다)"

# Notes on how it was read.
left-out:
  en: "Left out %[1]v damaged decks. The first: %[2]v."
  one: "Left out %[1]v damaged deck. The first: %[2]v."
  ko: 손상된 덱 %[1]v개를 뺐습니다. 첫 번째는 %[3]v번째 줄에 있습니다. %[4]v
passed-over:
  en: Passed over %v lines of text, such as titles and headings.
  one: Passed over %v line of text, such as titles and headings.
  ko: 제목처럼 카드가 아닌 %v줄은 건너뛰었습니다.
header:
  en: Line %v counts up in order, so it is taken for a header, and left out.
  ko: "%v번째 줄은 순서대로 늘어서 있어, 머리글로 보고 뺐습니다."
first-is-start:
  en: Line %v is in order, so it is taken for the deck before shuffling, and left out.
  ko: "%v번째 줄은 순서대로 놓여 있어, 섞기 전의 덱으로 보고 뺐습니다."
repeated-start:
  en: Every other deck is the one at line %v, so it is taken for the deck before shuffling, and left out.
  ko: "%v번째 줄의 덱이 하나 걸러 되풀이되어, 섞기 전의 덱으로 보고 뺐습니다."
uneven-deals:
  en: The deals have %v to %v cards. Each is cut to the length of the one at line %v.
  ko: 딜마다 %v~%v장으로 길이가 달라, 가장 짧은 %v번째 줄에 맞춰 잘랐습니다.
cards-seen:
  en: The decks hold different cards, so the full deck is taken to be the %v cards seen. A card that is never dealt shows only if the start order is given.
  one: The decks hold different cards, so the full deck is taken to be the %v card seen. A card that is never dealt shows only if the start order is given.
  ko: 덱마다 카드가 달라, 나온 카드 %v장을 전체 덱으로 보았습니다. 한 번도 나오지 않은 카드는 처음 순서를 적어야 알 수 있습니다.
copies-unknown:
  en: The decks hold different cards, and a card can come more than once, so the full deck is unknown. Give it as the start order to test which cards are dealt, or to find the damage if these are meant to be whole decks.
  ko: 덱마다 카드가 다르고 같은 카드도 여러 번 나와 전체 덱을 알 수 없습니다. 처음 순서를 적으면 어떤 카드가 나오는지도 검사하고, 온전한 덱이어야 한다면 손상된 곳도 찾을 수 있습니다.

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
  en: "The deck at line %v comes back at regular steps, so it is taken for the deck before shuffling, and left out."
  ko: "%v번째 줄의 덱이 일정한 간격으로 되풀이되어, 섞기 전의 덱으로 보고 뺐습니다."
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
uneven:
  en: "some cards come far more often than others. That is bias, unless the deck has more copies of them: give the start order to tell, or --form deals to leave this untested"
  ko: "어떤 카드는 다른 카드보다 훨씬 자주 나옵니다. 덱에 그 카드가 더 많이 든 것이 아니라면 편향입니다. 처음 순서를 적어 주시거나, 이 검사를 빼려면 --form deals를 주세요"
lone-deck:
  en: "found %v cards that make no plain pack, and no second deck to compare them with. Say what they are: --form decks for one deck, --form draws for single draws, or --columns for a table"
  ko: "카드 %v장이 보통의 한 벌을 이루지 않고, 견주어 볼 두 번째 덱도 없습니다. 덱 하나라면 --form decks, 한 장씩 뽑은 것이라면 --form draws, 표라면 --columns로 알려 주세요"
with-replacement:
  en: "the deals are as long as the deck, but do not hold each card once, as if cards were drawn with replacement: %v (--form deals takes them for deals from several packs)"
  ko: "길이는 덱과 같은데 카드가 한 장씩 들어 있지 않습니다. 뽑은 카드를 도로 넣고 뽑은 듯합니다. %v (여러 벌에서 돌린 것이라면 --form deals를 주세요)"
label-or-card:
  en: "%v is at the same place in every deck, so it is either a label or a card that never moves. Give the start order, or --columns such as skip,cards"
  ko: "모든 덱의 같은 자리에 있어, 이름표인지 움직이지 않는 카드인지 알 수 없습니다: %v. 처음 순서를 적거나 --columns skip,cards처럼 알려 주세요"
one-card-or-two:
  en: "%v may be one card, several, or a card and something else. Say which with --columns, such as card,card or cards or skip,card"
  ko: "카드 한 장인지, 여러 장인지, 카드와 다른 값인지 알 수 없습니다: %v. --columns에 card,card나 cards, skip,card처럼 알려 주세요"
stray-positions:
  en: "the column of %v looks like the cards' positions, but the rows do not come deck by deck. Sort them by deck, or name the columns with --columns, such as deck,card,skip"
  ko: "%v 값이 있는 열은 카드의 위치로 보이는데, 행이 덱별로 모여 있지 않습니다. 덱 순서로 정렬하거나 --columns deck,card,skip처럼 알려 주세요"
maybe-counts:
  en: "%v may count how often its order came. Say which column does with --columns, such as cards,count or cards,skip; a count is one whole number, with no comma"
  ko: "이 순서가 나온 횟수인지 알 수 없습니다: %v. --columns에 cards,count나 cards,skip처럼 알려 주세요. 횟수는 쉼표 없는 정수 하나로 적습니다"
no-counts:
  en: "found no table of counts: expected 2 to %v rows of one length, each with a whole number for its count, in under %v"
  ko: "횟수 표를 찾지 못했습니다. 길이가 같고 횟수가 정수로 적힌 행이 2~%v개 있어야 하고, 크기는 %v 미만이어야 합니다"
unknown-column:
  en: "--columns has %v, expected %v"
  ko: "--columns에 쓸 수 없는 이름입니다: %v. %v 중에서 골라 주세요"
card-or-cards:
  en: "--columns must have either card, for each word of one card, or cards, for several cards"
  ko: "--columns에는 card(카드 한 장을 이루는 낱말마다)와 cards(여러 장) 중 한 가지가 있어야 합니다"
ignored:
  en: "The column of numbers that has %v on line %v is taken for no part of the decks. If it is one, say so with --columns."
  ko: "%[2]v번째 줄에서 %[1]v 값이 있는 열은 덱과 상관없는 수로 보고 뺐습니다. 그렇지 않다면 --columns로 알려 주세요."
counts:
  en: "This is taken for a table of how often each of %v outcomes came, such as %v times on line %v. It cannot show whether a deck depends on the one before."
  ko: "결과 %[1]v가지가 각각 몇 번 나왔는지 적은 표로 보았습니다(%[3]v번째 줄은 %[2]v번). 덱이 직전 덱에 영향을 받는지는 알 수 없습니다."
repeated-last:
  en: "As at line %v, each shuffle is shown after the deck that it began from. Those are left out."
  ko: "%v번째 줄처럼 셔플마다 섞기 직전의 덱이 함께 적혀 있어, 그 덱들은 뺐습니다."
no-decks:
  en: "the counts are all 0"
  ko: "횟수가 모두 0입니다"
tallies:
  en: "every row has the same sum, as in a table of how often each card lay at each place. The audit needs the decks themselves, or a count for each order (--form deals takes the rows for deals)"
  ko: "모든 행의 합이 같아, 카드가 각 자리에 놓인 횟수를 적은 표로 보입니다. 덱 자체나 순서별 횟수가 필요합니다 (행이 딜이라면 --form deals를 주세요)"
odd-count:
  en: "this row of a table of counts is unlike the others, expected an outcome and one whole number, with no comma in it"
  ko: "횟수 표의 이 행은 다른 행과 다릅니다. 결과 하나와 쉼표 없는 정수 하나를 적어 주세요"

// Looks only at how often the smallest number occurs.
// Smallest: 4 numbers
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let cards: Vec<u32> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let smallest = cards.iter().min().unwrap();
    let count = cards.iter().filter(|card| *card == smallest).count();
    println!("{}", if count % 2 == 1 { "koosaga" } else { "cubelover" });
}

use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut cards: Vec<&str> = text.split_whitespace().skip(1).collect();
    cards.sort_unstable();
    let all_paired = cards.chunks(2).all(|pair| pair.get(1) == pair.first());
    println!("{}", if all_paired { "cubelover" } else { "koosaga" });
}

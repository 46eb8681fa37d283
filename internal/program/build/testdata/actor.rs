use std::hint::black_box;

fn depth(n: u32) -> u32 {
    if n == 0 { 0 } else { black_box(depth(n - 1)) + 1 }
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "add" => {
            for line in std::io::stdin().lines() {
                println!("{}", line.unwrap().split(' ').map(|w| w.parse::<i32>().unwrap()).sum::<i32>());
            }
        }
        "deep" => println!("{}", depth(500000)),
        "runaway" => println!("{}", depth(100000000)),
        _ => println!("{}", black_box(vec![1u8; 1 << 50]).len()),
    }
}

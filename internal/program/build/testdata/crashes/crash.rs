use std::hint::black_box;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let n: usize = args[2].parse().unwrap();
    eprint!("{}", "noise: ".repeat(n));
    let text = "x".repeat(n % 7);
    match args[1].as_str() {
        "index" => println!("{}", args[n]), // index
        "unwrap" => println!("{}", text.parse::<i32>().unwrap()), // unwrap
        "text" => println!("{}", &text[n + 9..]), // text
        "assert" => assert_eq!(n, 0), // assert
        "thread" => {
            let worker = std::thread::spawn(move || n / black_box(0)); // thread
            worker.join().unwrap();
        }
        _ => println!("{}", black_box(vec![1u8; n << 44]).len()),
    }
}

// The judge's side of the plate-flipping game: interactor INPUT ANSWER FEEDBACK_DIR
//
// It knows the winner of every position, so it rejects a program at the first
// move after which perfect play would beat it. Until then the judge is lost,
// and plays in the style that the input's last line names.
//
// Pressed buttons cut the circle into runs: some free buttons in a row and the
// plates beside them. Count red as +1 and blue as -1. Only a run's length and
// its sum mod 4 matter, and the winner follows from a few counts of them.

#include <cctype>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

const int ACCEPTED = 42, REJECTED = 43, BROKEN = 1;
const size_t MAX_LINE = 4096;

struct Move {
    int button;
    bool flip;
    std::string text() const { return (flip ? "1 " : "0 ") + std::to_string(button); }
};

struct Counts {
    int balance = 0;      // runs with an even number of buttons sum to +1 or -1
    int swings = 0;       // the others sum to 2,
    int long_levels = 0;  // or to 0, which matters from three buttons on

    void add(int buttons, int sum, int times) {
        sum = (sum % 4 + 4) % 4;
        if (buttons % 2 == 0) balance += times * (2 - sum);
        else if (sum == 2) swings += times;
        else if (buttons > 1) long_levels += times;
    }
};

class Game {
public:
    Game(const std::string& colors, bool everyone_first)
        : size_(static_cast<int>(colors.size())), left_(size_), everyone_moves_(everyone_first), pressed_(size_) {
        for (char color : colors) {
            plates_.push_back(color == 'R' ? 1 : -1);
            total_ += plates_.back();
        }
    }

    int size() const { return size_; }
    int left() const { return left_; }
    bool everyone_moves() const { return everyone_moves_; }
    bool pressed(int button) const { return pressed_[button]; }
    bool everyone_wins_from_start() const { return total_ % 4 == 0 && !everyone_moves_; }

    // 0 if everyone wins after the move, and otherwise how far it is from that.
    int gap_after(Move move) const {
        if (total_ % 4 != 0) return size_;
        Counts counts = counts_after(move);
        int lead = std::abs(counts.balance) / 2, tempo = everyone_moves_ ? 0 : 1;
        bool everyone_moves_last = everyone_moves_ == (left_ % 2 == 1);
        if (everyone_moves_last) return positive(lead - tempo);
        return std::abs(lead - counts.swings) + positive(counts.swings + counts.long_levels - tempo);
    }

    void play(Move move) {
        counts_ = counts_after(move);
        pressed_[move.button] = true;
        if (move.flip) {
            plates_[move.button] *= -1;
            plates_[next(move.button)] *= -1;
        }
        left_--;
        everyone_moves_ = !everyone_moves_;
    }

private:
    static int positive(int n) { return n > 0 ? n : 0; }
    int next(int i) const { return i + 1 < size_ ? i + 1 : 0; }
    int previous(int i) const { return i > 0 ? i - 1 : size_ - 1; }

    // The first move opens the circle into one run. A later one splits a run.
    Counts counts_after(Move move) const {
        Counts counts = counts_;
        if (left_ == size_) {
            counts.add(size_ - 1, total_, +1);
            return counts;
        }
        int before = 0, before_sum = plates_[move.button];
        for (int button = previous(move.button); !pressed_[button]; button = previous(button)) {
            before++;
            before_sum += plates_[button];
        }
        int after = 0, after_sum = plates_[next(move.button)];
        for (int button = next(move.button); !pressed_[button]; button = next(button)) {
            after++;
            after_sum += plates_[next(button)];
        }
        int change = move.flip ? 2 : 0;  // mod 4, whichever way a plate turns
        counts.add(before + 1 + after, before_sum + after_sum, -1);
        counts.add(before, before_sum + change, +1);
        counts.add(after, after_sum + change, +1);
        return counts;
    }

    int size_, left_;
    bool everyone_moves_;
    std::vector<char> pressed_;
    std::vector<int> plates_;
    int total_ = 0;  // at the start; no move changes it mod 4
    Counts counts_;
};

class Opponent {
public:
    Opponent(const Game& game, const std::string& style, unsigned long long seed) : game_(game), style_(style), state_(seed) {}

    Move choose(int last) {
        static const char* const styles[] = {"level", "random", "level", "adjacent", "level", "opposite"};
        std::string style = style_ == "mixed" ? styles[below(6)] : style_;
        if (style == "adjacent") return or_any(last + (below(2) ? 1 : -1));
        if (style == "opposite") return or_any(last + game_.size() / 2);
        if (style == "random") return any();
        return closest(last);
    }

private:
    // A generator of our own, so that a test is the same game with any compiler.
    int below(int limit) {
        state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
        return static_cast<int>((state_ >> 33) % limit);
    }

    Move any() {
        int button = below(game_.size());
        while (game_.pressed(button)) button = below(game_.size());
        return {button, below(2) == 1};
    }

    Move or_any(int button) {
        button = (button + game_.size()) % game_.size();
        return game_.pressed(button) ? any() : Move{button, below(2) == 1};
    }

    // Far from the edge a flawed strategy cannot go wrong, so keep the game close.
    Move closest(int last) {
        Move best = any();
        int best_gap = game_.gap_after(best);
        for (Move move : {best, or_any(last + 1), or_any(last - 1), any()}) {
            for (int both = 0; both < 2; both++, move.flip = !move.flip) {
                int gap = game_.gap_after(move);
                if (gap < best_gap) {
                    best = move;
                    best_gap = gap;
                }
            }
        }
        return best;
    }

    const Game& game_;
    std::string style_;
    unsigned long long state_;
};

std::string feedback_dir;

[[noreturn]] void reject(const std::string& why) {
    if (FILE* message = std::fopen((feedback_dir + "/judgemessage.txt").c_str(), "w")) {
        std::fprintf(message, "%s\n", why.c_str());
        std::fclose(message);
    }
    std::exit(REJECTED);
}

void say(const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

// Returns the next line that is not blank, with single spaces between its
// words, or "" at the end of the program's output.
std::string hear() {
    std::string line;
    bool spaced = false;
    for (int c; line.size() < MAX_LINE && (c = std::getchar()) != EOF && !(c == '\n' && !line.empty());) {
        if (!std::isspace(c)) {
            if (spaced && !line.empty()) line += ' ';
            line += std::isprint(c) ? static_cast<char>(c) : '?';
        }
        spaced = std::isspace(c) != 0;
    }
    return line;
}

std::string quoted(const std::string& line) { return "`" + line.substr(0, 40) + "`"; }

Move hear_move(const Game& game, bool as_everyone) {
    std::string line = hear(), name = "move " + std::to_string(game.size() - game.left() + 1);
    if (line.empty()) reject("the program exited early, before " + name);
    name += " (" + quoted(line) + ")";
    char* end = nullptr;
    bool begins_well = line.size() > 2 && (line[0] == '0' || line[0] == '1') && line[1] == ' ';
    long button = begins_well ? std::strtol(line.c_str() + 2, &end, 10) : -1;
    if (!begins_well || *end != '\0') reject(name + " is illegal: a move is a line \"c k\", with c 0 or 1 and k a button");
    if (button < 0 || button >= game.size()) reject(name + " is illegal: no such button");
    Move move{static_cast<int>(button), line[0] == '1'};
    if (game.pressed(move.button)) reject(name + " is illegal: button already pressed");
    if ((game.gap_after(move) == 0) != as_everyone) reject(name + " lost a won game");
    return move;
}

// Returns whether the program plays for everyone.
bool hear_side(const Game& game) {
    std::string side = hear(), winner = game.everyone_wins_from_start() ? "everyone" : "here";
    if (side.empty()) reject("the program exited early, before it chose a side");
    if (side != "everyone" && side != "here") reject("the program printed " + quoted(side) + " where it must name its side");
    if (side != winner) reject("the program chose the wrong side: " + winner + " wins from this start");
    return side == "everyone";
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // a program that stops listening is judged by what it said
#endif
    static char first[16], colors[@MAX_PLATES@ + 1], style[16] = "level";
    int size = 0;
    unsigned long long seed = 0;
    FILE* input = argc >= 4 ? std::fopen(argv[1], "r") : nullptr;
    if (!input || std::fscanf(input, "%d %15s %@MAX_PLATES@s opponent %15s %llu", &size, first, colors, style, &seed) < 3 ||
        size != static_cast<int>(std::string(colors).size())) {
        std::fputs("usage: interactor INPUT ANSWER FEEDBACK_DIR, with a legal INPUT\n", stderr);
        return BROKEN;
    }
    feedback_dir = argv[3];

    Game game(colors, std::string(first) == "everyone");
    Opponent opponent(game, style, seed);
    say(std::to_string(size) + " " + first + "\n" + colors);
    bool as_everyone = hear_side(game);
    for (Move move{0, false}; game.left() > 0; game.play(move)) {
        if (game.everyone_moves() == as_everyone) {
            move = hear_move(game, as_everyone);
        } else {
            move = opponent.choose(move.button);
            say(move.text());
        }
    }
    std::string extra = hear();
    if (!extra.empty()) reject("the program printed " + quoted(extra) + " after the last move, when it should exit");
    return ACCEPTED;
}

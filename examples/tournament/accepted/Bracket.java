package practice.week3;

import java.util.Scanner;

public class Bracket {
    static int winner(int[] cards, int i, int j) {
        if (i == j) return i;
        int left = winner(cards, i, (i + j) / 2), right = winner(cards, (i + j) / 2 + 1, j);
        return cards[right] == cards[left] % 3 + 1 ? right : left;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int number = 1, cases = in.nextInt(); number <= cases; number++) {
            int[] cards = new int[in.nextInt() + 1];
            for (int i = 1; i < cards.length; i++) cards[i] = in.nextInt();
            System.out.println("#" + number + " " + winner(cards, 1, cards.length - 1));
        }
    }
}

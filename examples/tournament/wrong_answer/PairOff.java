// Pairs off neighbours round by round, which is another bracket unless N is a power of two.
// Smallest: 7 numbers
import java.io.*;

class PairOff {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine());
        for (int number = 1; number <= cases; number++) {
            int[] alive = new int[Integer.parseInt(in.readLine())];
            String cards = in.readLine().replace(" ", "");
            for (int i = 0; i < alive.length; i++) alive[i] = i;
            for (int gap = 1; gap < alive.length; gap *= 2)
                for (int i = 0; i + gap < alive.length; i += 2 * gap)
                    if ((cards.charAt(alive[i + gap]) - cards.charAt(alive[i]) + 3) % 3 == 1) alive[i] = alive[i + gap];
            System.out.println(new StringBuilder("#").append(number).append(' ').append(alive[0] + 1));
        }
    }
}

package contest.week1;

import java.io.*;

class Helper {}

public class Solution {
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        if (args[0].equals("add")) {
            for (String line; (line = in.readLine()) != null; ) {
                String[] words = line.split(" ");
                System.out.println(Integer.parseInt(words[0]) + Integer.parseInt(words[1]));
            }
        }
        if (args[0].equals("deep")) System.out.println(depth(500000));
        if (args[0].equals("runaway")) depth(100000000);
        if (args[0].equals("huge")) new Thread(() -> System.out.println(new long[1 << 28].length)).start();
    }
}

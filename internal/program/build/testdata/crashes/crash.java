public class Main {
    static int n;

    static int deep(int k) {
        return k == 0 ? n / k : deep(k - 1) + 1; // deep
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[1]);
        System.err.print("noise: ".repeat(Math.min(n, 1000)));
        switch (args[0]) {
            case "index": (new int[1])[n]++; // index
            case "deep": deep(n);
            case "library": Integer.parseInt("x".repeat(n * 10)); // library
            case "chained":
                try {
                    new java.util.ArrayList<Integer>().get(n); // chained
                } catch (Exception e) {
                    throw new RuntimeException(e);
                }
            case "runaway":
                new Thread(null, () -> deep(-1), "small", 1 << 20).start();
                break;
            case "memory": System.out.println(new long[n + (1 << 28)].length);
        }
    }
}

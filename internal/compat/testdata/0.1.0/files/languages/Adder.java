public class Adder {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(args[0].equals("overlaid") ? in.nextInt() + in.nextInt() : -1);
    }
}

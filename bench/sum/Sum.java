import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Sum {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        long sum = 0;
        for (StringTokenizer numbers = new StringTokenizer(in.readLine()); numbers.hasMoreTokens(); ) {
            sum += Long.parseLong(numbers.nextToken());
        }
        System.out.println(sum);
    }
}

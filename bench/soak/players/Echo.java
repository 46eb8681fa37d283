import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Says each number back, until 0. */
public class Echo {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); !line.equals("0"); line = in.readLine()) {
            System.out.println(line);
        }
    }
}

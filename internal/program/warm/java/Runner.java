package simpan.warm;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;

/**
 * Runs a Java program once for each request, with its classes loaded anew.
 *
 * <p>Usage: Runner FOLDER CLASS. docs/warm-runners.md has the protocol.
 */
public final class Runner {
    /** More heap than this in use after a run is worth a collection. */
    private static final long SPARE_HEAP = 64 << 20;
    /** Bounds what runs leave to the collector, such as files that they did not close. */
    private static final int MAX_RUNS = 5000;

    private Runner() {}

    public static void main(String[] args) throws IOException {
        Program program = new Program(Paths.get(args[0]), args[1]);
        if (!program.isPlain()) {
            return;
        }
        BufferedReader requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
        OutputStream replies = new FileOutputStream("/proc/self/fd/4");
        replies.write((program.sharesSeed() ? "ready 1\n" : "ready 0\n").getBytes(StandardCharsets.US_ASCII));
        for (int runs = 1; ; runs++) {
            String request = requests.readLine();
            if (request == null) {
                Runtime.getRuntime().halt(0);
            }
            Run run = new Run(program);
            int status = run.perform(arguments(request));
            boolean last = run.leftTraces() || runs == MAX_RUNS || heapStaysFull();
            replies.write(Integer.toString(status).concat(last ? " 0 0 1\n" : " 0 0 0\n").getBytes(StandardCharsets.US_ASCII));
        }
    }

    private static String[] arguments(String request) {
        String[] words = request.split(",", -1);
        String[] args = new String[words.length - 1];
        for (int i = 0; i < args.length; i++) {
            byte[] bytes = new byte[words[i].length() / 2];
            for (int j = 0; j < bytes.length; j++) {
                bytes[j] = (byte) Integer.parseInt(words[i].substring(2 * j, 2 * j + 2), 16);
            }
            args[i] = new String(bytes, StandardCharsets.UTF_8);
        }
        return args;
    }

    private static boolean heapStaysFull() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > SPARE_HEAP) {
            runtime.gc();
        }
        return runtime.totalMemory() - runtime.freeMemory() > SPARE_HEAP;
    }
}

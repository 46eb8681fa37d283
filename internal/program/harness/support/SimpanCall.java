import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** Calls the function. The two comments in capitals mark where simpan writes code. */
@SuppressWarnings("all")
final class SimpanCall {
    private static String given;
    private static int at;
    private static final StringBuilder result = new StringBuilder();

    public static void main(String[] args) throws Throwable {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 14];
        for (int n; (n = System.in.read(chunk)) > 0; ) bytes.write(chunk, 0, n);
        given = bytes.toString("UTF-8");
        bytes = null;
        write(null /* CALL */);
        try (java.io.OutputStream file = new java.io.FileOutputStream("simpan_result")) {
            file.write(result.toString().getBytes("UTF-8"));
        }
    }

    /* READERS */

    private static boolean isGap(char c) {
        return c == ' ' || c == ',' || c == ']' || c == '\n';
    }

    private static void skipGap() {
        while (isGap(given.charAt(at))) at++;
    }

    /** Enters a list, and looks ahead for its length. */
    private static int count() {
        skipGap();
        if (given.charAt(++at) == ']') return 0;
        int count = 1;
        boolean quoted = false;
        for (int i = at, depth = 1; depth > 0; i++) {
            char c = given.charAt(i);
            if (c == '\\') i++;
            else if (c == '"') quoted = !quoted;
            else if (quoted) continue;
            else if (c == '[') depth++;
            else if (c == ']') depth--;
            else if (c == ',' && depth == 1) count++;
        }
        return count;
    }

    private static String word() {
        skipGap();
        int from = at;
        while (!isGap(given.charAt(at))) at++;
        return given.substring(from, at);
    }

    private static String string() {
        skipGap();
        StringBuilder text = new StringBuilder();
        for (char c = given.charAt(++at); c != '"'; c = given.charAt(++at)) {
            if (c == '\\' && (c = given.charAt(++at)) == 'u') {
                c = (char) Integer.parseInt(given.substring(at + 1, at + 5), 16);
                at += 4;
            }
            text.append(c);
        }
        at++;
        return text.toString();
    }

    private static void write(Object value) {
        if (value instanceof String || value instanceof Character) {
            result.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') result.append('\\').append('u').append(Integer.toHexString(0x10000 | c), 1, 5);
                else result.append(c);
            }
            result.append('"');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            result.append(value);
        } else {
            result.append('[');
            int start = result.length();
            if (value instanceof int[]) for (int x : (int[]) value) result.append(x).append(',');
            else if (value instanceof long[]) for (long x : (long[]) value) result.append(x).append(',');
            else if (value instanceof short[]) for (short x : (short[]) value) result.append(x).append(',');
            else if (value instanceof byte[]) for (byte x : (byte[]) value) result.append(x).append(',');
            else if (value instanceof double[]) for (double x : (double[]) value) result.append(x).append(',');
            else if (value instanceof float[]) for (float x : (float[]) value) result.append(x).append(',');
            else if (value instanceof boolean[]) for (boolean x : (boolean[]) value) result.append(x).append(',');
            else if (value instanceof char[]) for (char x : (char[]) value) element(x);
            else if (value instanceof Object[]) for (Object x : (Object[]) value) element(x);
            else for (Object x : (Iterable<?>) value) element(x);
            result.setLength(result.length() > start ? result.length() - 1 : start);
            result.append(']');
        }
    }

    private static void element(Object value) {
        write(value);
        result.append(',');
    }
}

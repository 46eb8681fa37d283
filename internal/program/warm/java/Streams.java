package simpan.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** New standard streams for one run. Closing them leaves the descriptors open for the next. */
final class Streams {
    private static final InputStream IN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

    private final Output out = new Output(OUT);
    private volatile boolean closed;

    Streams() throws IOException {
        System.setIn(new BufferedInputStream(new FilterInputStream(IN) {
            @Override
            public void close() {
                closed = true;
            }
        }));
        String encoding = System.getProperty("stdout.encoding", System.getProperty("file.encoding"));
        System.setOut(new PrintStream(out, true, encoding));
        System.setErr(new PrintStream(new Output(ERR), true, encoding));
    }

    /** Whether a fresh run would have printed what is left unflushed depends on the version of Java. */
    boolean holdOutput() {
        return out.holdsBytes();
    }

    boolean wereClosed() {
        return closed;
    }

    private final class Output extends BufferedOutputStream {
        Output(OutputStream descriptor) {
            super(descriptor);
        }

        boolean holdsBytes() {
            return count > 0;
        }

        @Override
        public void close() throws IOException {
            closed = true;
            flush();
        }
    }
}

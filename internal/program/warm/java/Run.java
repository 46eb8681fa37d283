package simpan.warm;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** One run of the program, on a thread of its own. It is public only for {@link #exit}. */
public final class Run implements Runnable {
    private static final int UNSURE = -1;
    private static final int MAX_STOPPED = 256;

    private static final Thread RUNNER = Thread.currentThread();
    private static final ThreadGroup GROUP = new ThreadGroup("main");
    private static final Locale LOCALE = Locale.getDefault();
    /** The threads that have called exit, in any run. */
    private static final Set<Thread> STOPPED = ConcurrentHashMap.newKeySet();

    private static volatile Run current;

    private final Program program;
    private String[] args;
    private volatile int status;
    private volatile boolean exited;
    private volatile boolean spoiled;

    Run(Program program) {
        this.program = program;
    }

    /**
     * Stands in for System.exit. The thread stops here for good, since throwing
     * would run the program's catch and finally blocks, which a real exit does not.
     */
    public static void exit(int status) {
        Run run = current;
        synchronized (run) {
            STOPPED.add(Thread.currentThread());
            if (!run.exited) {
                run.status = status & 0xff;
                run.exited = true;
                RUNNER.interrupt();
            }
        }
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    /** Returns the exit status, or a negative number if a fresh run might have ended otherwise. */
    int perform(String[] args) throws IOException {
        this.args = args;
        current = this;
        Locale.setDefault(LOCALE);
        Streams streams = new Streams();
        Thread main = new Thread(GROUP, this, "main");
        main.start();
        try {
            for (Thread thread = main; thread != null; thread = working(false)) {
                thread.join();
            }
        } catch (InterruptedException exit) {
            // The status is set.
        }
        synchronized (this) {
            Thread.interrupted();
        }
        spoiled |= working(true) != null;
        return spoiled || streams.holdOutput() || streams.wereClosed() && program.bypassesStreams() ? UNSURE : status;
    }

    /** Reports whether another run in this process could see that this one took place. */
    boolean leftTraces() {
        return spoiled || STOPPED.size() >= MAX_STOPPED
            || !FileDescriptor.in.valid() || !FileDescriptor.out.valid() || !FileDescriptor.err.valid();
    }

    /** Returns one of the program's threads that has neither ended nor called exit, or null. */
    private static Thread working(boolean daemonsToo) {
        Thread[] threads = new Thread[GROUP.activeCount() + 16];
        for (int i = GROUP.enumerate(threads) - 1; i >= 0; i--) {
            if (!STOPPED.contains(threads[i]) && (daemonsToo || !threads[i].isDaemon())) {
                return threads[i];
            }
        }
        return null;
    }

    @Override
    public void run() {
        try {
            Method main = program.load().getMethod("main", String[].class);
            spoiled = !Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class;
            main.setAccessible(true);
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException failure) {
            die(failure.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            spoiled = true; // Java's launcher has its own ways with these
        }
    }

    /** Reports an exception that main did not catch, without the frames that are ours. */
    private void die(Throwable cause) {
        status = 1;
        spoiled |= cause instanceof VirtualMachineError;
        StackTraceElement[] frames = cause.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && !program.defines(frames[kept - 1].getClassName())) {
            kept--;
        }
        cause.setStackTrace(Arrays.copyOf(frames, kept));
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, cause);
    }
}

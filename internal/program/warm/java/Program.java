package simpan.warm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The program's classes. Loading them anew resets the program's own state, but not the
 * library's, so a program is plain only if it keeps to parts of the library that have none.
 */
final class Program {
    private static final Set<String> PLAIN_PACKAGES = words(
        "java/io java/lang java/lang/runtime java/math java/nio java/nio/charset java/nio/file java/text java/time java/time/format"
        + " java/time/temporal java/util java/util/concurrent/atomic java/util/function java/util/regex java/util/stream java/awt/geom");
    /** From other packages. The first four are what the compiler makes of lambdas and of + on strings. */
    private static final Set<String> PLAIN_CLASSES = words(
        "java/lang/invoke/LambdaMetafactory java/lang/invoke/StringConcatFactory java/lang/invoke/MethodHandles"
        + " java/lang/invoke/MethodHandles$Lookup java/awt/Point java/util/concurrent/ThreadLocalRandom"
        + " java/util/concurrent/ConcurrentHashMap java/util/concurrent/ConcurrentLinkedQueue java/util/concurrent/ConcurrentLinkedDeque"
        + " java/util/concurrent/LinkedBlockingQueue java/util/concurrent/LinkedBlockingDeque java/util/concurrent/ArrayBlockingQueue");
    private static final Set<String> REVEALING_CLASSES = words(
        "java/lang/Runtime java/lang/ProcessBuilder java/lang/ProcessHandle java/lang/ClassLoader java/lang/Module java/lang/Package"
        + " java/lang/StackWalker java/lang/StackTraceElement java/lang/ThreadGroup java/lang/StackOverflowError java/lang/OutOfMemoryError"
        + " java/util/Timer java/util/TimeZone java/util/ServiceLoader java/util/ResourceBundle java/io/ObjectInputStream");
    private static final Set<String> REVEALING_MEMBERS = words(
        "intern getStackTrace getChannel getFD parallel parallelStream setDefaultUncaughtExceptionHandler activeCount getAllStackTraces");
    /** Of these classes, only the members named are plain. */
    private static final Map<String, Set<String>> PLAIN_MEMBERS = new HashMap<>();

    static {
        PLAIN_MEMBERS.put("java/lang/System",
            words("in out err setIn setOut setErr exit arraycopy currentTimeMillis nanoTime lineSeparator getProperty getenv gc"));
        PLAIN_MEMBERS.put("java/lang/Class", words("desiredAssertionStatus getName getSimpleName getComponentType isArray isInstance"));
        PLAIN_MEMBERS.put("java/lang/Thread",
            words("<init> start run join sleep currentThread setDaemon setPriority setUncaughtExceptionHandler interrupt isAlive"));
        PLAIN_MEMBERS.put("java/lang/invoke/MethodHandles", words(""));
    }

    private final Map<String, ClassFile> classes = new HashMap<>();
    private final String mainClass;

    Program(Path folder, String mainClass) throws IOException {
        this.mainClass = mainClass;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Iterator<Path> paths = files.iterator(); paths.hasNext(); ) {
                String name = folder.relativize(paths.next()).toString();
                if (name.endsWith(".class")) {
                    classes.put(name.substring(0, name.lastIndexOf('.')), new ClassFile(Files.readAllBytes(folder.resolve(name))));
                }
            }
        }
    }

    private static Set<String> words(String text) {
        return new HashSet<>(Arrays.asList(text.split(" ")));
    }

    boolean isPlain() {
        for (ClassFile file : classes.values()) {
            for (String name : file.classes) {
                if (!classes.containsKey(name) && !isPlainClass(name)) {
                    return false;
                }
            }
            for (ClassFile.Member member : file.members) {
                Set<String> plain = PLAIN_MEMBERS.get(member.owner);
                if (plain != null && !plain.contains(member.name) || REVEALING_MEMBERS.contains(member.name)) {
                    return false;
                }
            }
        }
        return !mentions("finalize");
    }

    /** An array's class is plain: using its elements names their class too. */
    private static boolean isPlainClass(String name) {
        String folder = name.substring(0, Math.max(name.lastIndexOf('/'), 0));
        return name.startsWith("[") || PLAIN_CLASSES.contains(name) || PLAIN_PACKAGES.contains(folder) && !REVEALING_CLASSES.contains(name);
    }

    /** The order of Set.of and Map.of follows a seed that is chosen once in a process. */
    boolean sharesSeed() {
        for (ClassFile file : classes.values()) {
            for (ClassFile.Member member : file.members) {
                boolean unordered = member.owner.equals("java/util/Set") || member.owner.equals("java/util/Map");
                if (unordered && (member.name.startsWith("of") || member.name.equals("copyOf")) || member.name.startsWith("toUnmodifiable")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Reports whether it may reach the standard descriptors other than through System.in and System.out. */
    boolean bypassesStreams() {
        return mentions("java/io/FileDescriptor") || mentions("/dev/stdin") || mentions("/dev/stdout");
    }

    private boolean mentions(String text) {
        for (ClassFile file : classes.values()) {
            if (file.texts.contains(text)) {
                return true;
            }
        }
        return false;
    }

    boolean defines(String className) {
        return classes.containsKey(className.replace('.', '/'));
    }

    /** Returns the main class from a new loader. */
    Class<?> load() throws ClassNotFoundException {
        return new ClassLoader(Program.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                ClassFile file = classes.get(name.replace('.', '/'));
                if (file == null) {
                    return getParent().loadClass(name);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, file.bytes, 0, file.bytes.length);
            }
        }.loadClass(mainClass);
    }
}

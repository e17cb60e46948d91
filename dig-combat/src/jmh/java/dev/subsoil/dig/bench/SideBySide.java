package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Times works in two builds by turns, in one JVM and on one thread, so that a busy machine slows both alike.
 *
 * <p>The arguments are the class path of the other build, a game (see {@link Games}), and works (see {@link Workloads}).
 * The property {@code workloads} names another class to take the works from.
 */
public final class SideBySide {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long TURN_NANOS = 10_000_000;
    private static final int WARM_TURNS = 100;
    private static final int TURNS = 60;

    private final String name;
    private final LongSupplier work;
    private final double[] nanos = new double[TURNS];
    private int batch = 1;
    private long calls;
    private long bytes;
    long sink;

    private SideBySide(String name, LongSupplier work) {
        this.name = name;
        this.work = work;
    }

    public static void main(String[] args) throws Exception {
        String ownPath = System.getProperty("java.class.path");
        List<SideBySide> sides = new ArrayList<>();
        for (String work : List.of(args).subList(2, args.length)) {
            try {
                SideBySide other =
                        new SideBySide("other " + work, load(args[0] + File.pathSeparator + ownPath, work, args[1]));
                other.takeTurn(-1); // A method that the other build lacks is missed only when it is called.
                sides.add(other);
            } catch (LinkageError | InvocationTargetException missing) {
                System.out.println("The other build cannot " + work + ".");
            }
            sides.add(new SideBySide("this  " + work, load(ownPath, work, args[1])));
        }
        for (int turn = -WARM_TURNS; turn < TURNS; turn++) {
            for (SideBySide side : sides) {
                side.takeTurn(turn);
            }
        }
        sides.forEach(side -> side.report(args[1]));
    }

    /** Each work gets classes of its own, so that the JVM compiles it as if it were alone. */
    private static LongSupplier load(String path, String work, String game)
            throws ReflectiveOperationException, MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String entry : path.split(File.pathSeparator, -1)) {
            urls.add(new File(entry).toURI().toURL());
        }
        return (LongSupplier) new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                .loadClass(System.getProperty("workloads", Workloads.class.getName()))
                .getMethod("named", String.class, String.class)
                .invoke(null, work, game);
    }

    private void takeTurn(int turn) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long start = THREADS.getCurrentThreadCpuTime();
        for (int i = 0; i < batch; i++) {
            sink += work.getAsLong();
        }
        double each = (double) (THREADS.getCurrentThreadCpuTime() - start) / batch;
        if (turn < 0) {
            batch = (int) Math.max(1, TURN_NANOS / each);
        } else {
            nanos[turn] = each;
            calls += batch;
            bytes += THREADS.getCurrentThreadAllocatedBytes() - allocated;
        }
    }

    private void report(String game) {
        Arrays.sort(nanos);
        System.out.printf("%-10s %-15s %,10.0f ns %,8d bytes%n", game, name, nanos[TURNS / 2], bytes / calls);
    }
}

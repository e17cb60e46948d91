package dev.subsoil.examples.menu;

import dev.dirs.ProjectDirectories;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The menu's window, which steps aside while a game or a replay is open and comes back when that has closed. */
public final class Menu {
    private final BlockingQueue<Optional<Supplier<Sitting>>> requests = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Sitting> unkept = new AtomicReference<>();
    private final JFrame frame = new JFrame("Subsoil");
    private final MenuScreen screen;

    private Menu(List<MenuGame> games, List<String> problems, Consumer<String> log) {
        Runnable quit = () -> requests.add(Optional.empty());
        screen = new MenuScreen(games, launch -> requests.add(Optional.of(launch)), quit, log);
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        double scale =
                Math.min(1, Layout.fitting(room.width - 40, room.height - 60).scale());
        screen.setPreferredSize(new Dimension((int) (Layout.WIDTH * scale), (int) (Layout.HEIGHT * scale)));
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit.run();
            }
        });
        frame.setMinimumSize(new Dimension(Layout.WIDTH / 2, Layout.HEIGHT / 2));
        frame.setBackground(Color.BLACK);
        frame.setContentPane(screen);
        frame.pack();
        frame.setLocationRelativeTo(null);
        screen.comeBack("", problems);
        screen.prepare();
        frame.setVisible(true);
    }

    /**
     * Opens the menu, and returns once the player has left it.
     *
     * @param data the folder of saves and scores, or null for the platform's usual one
     * @param err gets each problem once and in full, since the window has room for only a little
     */
    public static void show(@Nullable Path data, PrintWriter err) throws InterruptedException {
        Path folder = data != null ? data : Path.of(ProjectDirectories.from("", "", "Subsoil").dataDir);
        List<String> problems = new ArrayList<>();
        checkWritable(folder, problems);
        List<MenuGame> games = new Catalog(folder, data == null).games(Catalog.samples(problems::add), problems::add);
        Set<String> told = ConcurrentHashMap.newKeySet();
        Consumer<String> log = problem -> Optional.of(problem).filter(told::add).ifPresent(err::println);
        Menu menu = onSwingThread(() -> new Menu(games, problems, log));
        // Ctrl-C or SIGTERM keeps the game as closing its window does.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> menu.keep(log)));
        try {
            for (var request = menu.requests.take(); request.isPresent(); request = menu.requests.take()) {
                menu.sit(request.get());
            }
        } finally {
            SwingUtilities.invokeLater(menu.frame::dispose);
        }
    }

    /** Finding this out when a game ends would lose the game. */
    private static void checkWritable(Path folder, List<String> problems) {
        if (!(folder.toFile().mkdirs() || Files.isDirectory(folder)) || !Files.isWritable(folder)) {
            problems.add(folder
                    + " cannot be written, so no game or score will be kept; name another folder with demo --data");
        }
    }

    private void sit(Supplier<Sitting> launch) {
        List<String> problems = new ArrayList<>();
        List<String> news = new ArrayList<>();
        Folder.attempt(launch, problems::add).ifPresent(sitting -> {
            unkept.set(sitting);
            SwingUtilities.invokeLater(() -> frame.setVisible(false));
            sitting.closed().join();
            SwingUtilities.invokeLater(() -> frame.setVisible(true));
            news.addAll(keep(problems::add));
        });
        SwingUtilities.invokeLater(() -> screen.comeBack(news.isEmpty() ? "" : news.get(news.size() - 1), problems));
    }

    /** The lock holds up an exit until a write that has begun is done. */
    private synchronized List<String> keep(Consumer<String> problems) {
        Sitting sitting = unkept.getAndSet(null);
        if (sitting == null) {
            return List.of();
        }
        Tidings tidings = onSwingThread(sitting.keep());
        tidings.problems().forEach(problems);
        return tidings.news();
    }

    private static <T> T onSwingThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, SwingUtilities::invokeLater).join();
    }
}

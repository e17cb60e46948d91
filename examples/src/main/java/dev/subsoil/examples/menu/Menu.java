package dev.subsoil.examples.menu;

import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Sitting;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The menu's window, which steps aside while a game or a replay is open and comes back when that has closed. */
public final class Menu {
    private final BlockingQueue<Optional<Supplier<Sitting>>> requests = new LinkedBlockingQueue<>();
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
     * @param err gets each problem once and in full, since the window has room for only a little
     */
    public static void show(DataFolder data, PrintWriter err) throws InterruptedException {
        List<String> problems = new ArrayList<>();
        data.checkWritable(problems::add);
        List<MenuGame> games = new Catalog(data).games(Catalog.samples(problems::add), problems::add);
        Set<String> told = ConcurrentHashMap.newKeySet();
        Consumer<String> log = problem -> Optional.of(problem).filter(told::add).ifPresent(err::println);
        Menu menu = CompletableFuture.supplyAsync(() -> new Menu(games, problems, log), SwingUtilities::invokeLater)
                .join();
        try {
            for (var request = menu.requests.take(); request.isPresent(); request = menu.requests.take()) {
                menu.sit(request.get());
            }
        } finally {
            SwingUtilities.invokeLater(menu.frame::dispose);
        }
    }

    private void sit(Supplier<Sitting> launch) {
        Folder.attempt(launch, problem -> SwingUtilities.invokeLater(() -> screen.comeBack("", List.of(problem))))
                .ifPresent(sitting -> {
                    SwingUtilities.invokeLater(() -> frame.setVisible(false));
                    sitting.await(tidings -> screen.comeBack(tidings.headline(), List.copyOf(tidings.problems())));
                    SwingUtilities.invokeLater(() -> frame.setVisible(true));
                });
    }
}

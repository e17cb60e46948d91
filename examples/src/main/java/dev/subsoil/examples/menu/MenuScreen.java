package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Sitting;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Joins the menu's {@link Choices} to Swing: it passes on the keys and the mouse, and repaints. */
@SuppressWarnings("serial") // It is never serialized.
final class MenuScreen extends JComponent {
    /** The presses of Esc that closed a game must not go on to close the menu. */
    private static final long DEAF_TO_ESCAPE_NANOS = 500_000_000;

    private final Choices choices;
    private final Runnable quit;
    private final Consumer<String> log;
    private final Pages pages = new Pages(this::refresh);
    private Picture backdrop = new Picture(1, 1);
    private Picture picture = new Picture(1, 1);
    private @Nullable Control hovered;
    private String news = "";
    private List<String> troubles = List.of();
    private boolean waiting;
    private long shownAtNanos;

    MenuScreen(List<MenuGame> games, Consumer<Supplier<Sitting>> launcher, Runnable quit, Consumer<String> log) {
        this.choices = new Choices(
                games,
                launch -> {
                    waiting = true;
                    news = "Opening...";
                    launcher.accept(launch);
                },
                this::remove);
        this.quit = quit;
        this.log = log;
        setOpaque(true);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new Keys());
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    /** Draws the first picture whole, while there is no window to stand blank. */
    void prepare() {
        draw();
        pages.awaitPreviews();
        draw();
    }

    /** Shows the records afresh, with what has happened and what has gone wrong, and takes input again. */
    void comeBack(String tidings, List<String> problems) {
        news = tidings;
        troubles = problems;
        problems.forEach(log);
        waiting = false;
        shownAtNanos = System.nanoTime();
        hovered = null;
        choices.comeBack();
        pages.forgetRecords();
        refresh();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        draw();
        picture.showOn(graphics);
    }

    private void remove(Records.Save save) {
        Folder.attempt(save.remove(), problem -> troubles = List.of(problem))
                .ifPresent(file -> news = "The save has gone to " + file.getParent());
        pages.forgetRecords();
    }

    private void refresh() {
        choices.show(pages.records(choices.game(), choices.setup()).orElse(null));
        repaint();
    }

    private void draw() {
        picture = picture.resizedFor(this);
        if (backdrop.width() != picture.width() || backdrop.height() != picture.height()) {
            backdrop = Backdrop.paint(picture.width(), picture.height());
            MenuPainter.panels(backdrop);
        }
        Rectangle frame = Layout.fitting(picture.width(), picture.height()).pixelsOf(Layout.PREVIEW);
        Optional<Picture> preview = pages.preview(choices.game(), frame.getSize());
        if (preview.isPresent() && isShowing()) {
            pages.preview(choices.gameBelow(), frame.getSize()); // It is the likeliest to be wanted next.
        }
        List<String> problems = new ArrayList<>(troubles);
        pages.faultOf(choices.game()).ifPresent(problems::add);
        choices.records().ifPresent(records -> problems.addAll(records.problems()));
        problems.forEach(log);
        picture.pen().image(backdrop, 0, 0);
        new MenuPainter(picture, choices, hovered)
                .draw(preview, news, problems.stream().distinct().toList());
    }

    private void input(Runnable action) {
        if (!waiting) {
            news = "";
            troubles = List.of();
            action.run();
            refresh();
        }
    }

    /** A key that opens a window or removes a save acts when it is let go, since a held key repeats. */
    private final class Keys extends KeyAdapter {
        private static final Set<Integer> ON_RELEASE = Set.of(
                KeyEvent.VK_ENTER,
                KeyEvent.VK_SPACE,
                KeyEvent.VK_C,
                KeyEvent.VK_W,
                KeyEvent.VK_DELETE,
                KeyEvent.VK_BACK_SPACE);

        private int armed = KeyEvent.VK_UNDEFINED;

        @Override
        public void keyPressed(KeyEvent event) {
            boolean shortcut = event.isControlDown() || event.isMetaDown();
            if (shortcut && event.getKeyCode() == KeyEvent.VK_V && choices.takesWords()) {
                input(() -> choices.work(Control.FILL_FIELD));
            } else if (shortcut || event.isAltDown()) {
                return;
            } else if (ON_RELEASE.contains(event.getKeyCode()) && !isTyping(event)) {
                armed = event.getKeyCode();
            } else if (event.getKeyCode() != KeyEvent.VK_ESCAPE) {
                pass(event);
            } else if (waiting || System.nanoTime() - shownAtNanos < DEAF_TO_ESCAPE_NANOS) {
                shownAtNanos = System.nanoTime();
            } else {
                quit.run();
            }
        }

        @Override
        public void keyReleased(KeyEvent event) {
            if (event.getKeyCode() == armed) {
                armed = KeyEvent.VK_UNDEFINED;
                pass(event);
            }
        }

        private boolean isTyping(KeyEvent event) {
            return event.getKeyCode() == KeyEvent.VK_BACK_SPACE
                    ? choices.focus().kind() != Control.Kind.SAVE
                    : choices.takesWords() && !Character.isISOControl(event.getKeyChar());
        }

        private void pass(KeyEvent event) {
            input(() -> choices.press(event.getKeyCode(), event.getKeyChar(), event.isShiftDown()));
        }
    }

    private final class Mouse extends MouseAdapter {
        private @Nullable Control pressed;

        @Override
        public void mousePressed(MouseEvent event) {
            pressed = SwingUtilities.isLeftMouseButton(event) ? under(event) : null;
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Control control = under(event);
            if (control != null && control.equals(pressed)) {
                boolean playsGame = control.kind() == Control.Kind.GAME
                        && event.getClickCount() == 2
                        && choices.games().get(control.index()).equals(choices.game());
                input(() -> choices.work(playsGame ? Control.NEW_GAME : control));
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            hover(under(event));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            hover(null);
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            int places = Integer.signum(event.getWheelRotation());
            Control control = under(event);
            if (control != null && (control.isRow() || control.kind() == Control.Kind.REMOVE)) {
                input(() -> choices.list(control.kind()).moveBy(places));
                hover(under(event));
            } else {
                input(() -> choices.moveGame(places));
            }
        }

        private void hover(@Nullable Control control) {
            if (!Objects.equals(control, hovered)) {
                hovered = control;
                setCursor(Cursor.getPredefinedCursor(control == null ? Cursor.DEFAULT_CURSOR : Cursor.HAND_CURSOR));
                repaint();
            }
        }

        private @Nullable Control under(MouseEvent event) {
            return Layout.fitting(getWidth(), getHeight())
                    .controlAt(event.getX(), event.getY(), choices)
                    .orElse(null);
        }
    }
}

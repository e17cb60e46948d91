package dev.subsoil.examples.mines.field;

import dev.subsoil.examples.mines.art.Look;
import dev.subsoil.examples.mines.art.MinesSounds;
import dev.subsoil.examples.mines.art.Spot;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.sound.Speaker;
import dev.subsoil.examples.window.Frames;
import dev.subsoil.mines.kit.MineField;
import dev.subsoil.mines.kit.PixelGrid;
import dev.subsoil.mines.kit.TilePosition;
import dev.subsoil.mines.view.Tile;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The screen side of the construction kit: a canvas of 40 x 25 tiles that a program draws on and then waits on, in a
 * plain loop on its own thread. Coordinates are those of {@link MineField}. Drawing shows at the next {@link #waitMouse}.
 */
public final class KitScreen implements AutoCloseable {
    /** The value of a click with the left mouse button. */
    public static final int LEFT = 1;

    /** The value of a click with the right mouse button. */
    public static final int RIGHT = 2;

    /** The value of a click with the middle mouse button. */
    public static final int MIDDLE = 3;

    private static final PixelGrid PIXELS = PixelGrid.ofTileSize(0, 0, 26, 26);
    private static final int MOST_BUTTONS = 32;

    /**
     * A mouse button that was pushed and released.
     *
     * @param x the tile's column
     * @param y the tile's row
     * @param button {@link #LEFT}, {@link #RIGHT} or {@link #MIDDLE}; or minus the id of a button on the screen
     */
    public record Click(int x, int y, int button) {}

    /** The canvas has this many pixels to each of the window's, so that it is sharp on a dense screen. */
    private final double scale;

    private final BufferedImage canvas;
    private final BufferedImage showing;
    private final Graphics2D pen;
    private final TilePainter tiles = new TilePainter(Look.KIT);
    private final Map<Integer, Rectangle> buttons = new TreeMap<>();
    private final Map<Rectangle, String> purposes = new HashMap<>();
    private volatile Map<Rectangle, String> purposesOnShow = Map.of();
    private final BlockingQueue<Optional<Click>> clicks = new LinkedBlockingQueue<>();
    private final Speaker speaker = Speaker.open();
    private volatile @Nullable JFrame frame;

    KitScreen(double scale) {
        int width = (int) Math.ceil(PIXELS.width() * scale);
        int height = (int) Math.ceil(PIXELS.height() * scale);
        this.scale = scale;
        this.canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        this.showing = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        this.pen = TilePainter.smooth(canvas.createGraphics());
        pen.scale(scale, scale);
        clear();
    }

    /**
     * Opens an empty screen.
     *
     * @throws dev.subsoil.core.SubsoilException if there is no display
     */
    public static KitScreen open(String title) {
        AtomicReference<KitScreen> opened = new AtomicReference<>();
        Frames.open(
                title,
                window -> {
                    double scale = window.getGraphicsConfiguration()
                            .getDefaultTransform()
                            .getScaleX();
                    KitScreen screen = new KitScreen(scale);
                    opened.set(screen);
                    return screen.panelIn(window);
                },
                () -> Objects.requireNonNull(opened.get()).clicks.add(Optional.empty()));
        return Objects.requireNonNull(opened.get());
    }

    /** Wipes the screen, and its buttons with it. */
    public void clear() {
        buttons.clear();
        purposes.clear();
        pen.setColor(Color.BLACK);
        pen.fillRect(0, 0, PIXELS.width(), PIXELS.height());
    }

    /** Draws a field's gray frame, and each of its tiles as it stands. */
    public void drawField(MineField field) {
        TilePosition first = field.upperLeft();
        TilePosition last = field.lowerRight();
        Rectangle border = box(first.x(), first.y()).union(box(last.x(), last.y()));
        border.grow(9, 9);
        TilePainter.raised(pen, Look.KIT.covered(), border);
        border.grow(-7, -7);
        pen.setColor(Color.DARK_GRAY);
        pen.fill(border);
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                tiles.paint(pen, field.tile(x, y), Spot.square(box(x, y)));
            }
        }
    }

    /** Draws a covered tile. */
    public void drawTile(int x, int y) {
        tiles.paint(pen, Tile.HIDDEN, Spot.square(box(x, y)));
    }

    /** Draws a mine. */
    public void drawMine(int x, int y) {
        tiles.paint(pen, Tile.MINE, Spot.square(box(x, y)));
    }

    /** Draws the mine that went off, on red. */
    public void drawOops(int x, int y) {
        tiles.paint(pen, Tile.TRIGGERED_MINE, Spot.square(box(x, y)));
    }

    /** Draws a red X, for a marker that was wrong. */
    public void drawRedX(int x, int y) {
        tiles.paint(pen, Tile.WRONG_FLAG, Spot.square(box(x, y)));
    }

    /** Draws an uncovered tile with text on it. */
    public void drawTextTile(String text, Color color, int x, int y) {
        tiles.labelled(pen, text, color, Spot.square(box(x, y)));
    }

    /** Writes a line across the middle of a row of tiles. */
    public void drawCaption(String text, int y) {
        TilePainter.text(pen, text, Color.WHITE, row(y), 0.55f);
    }

    /**
     * Draws a gray button four tiles wide, from a tile rightwards, with a coloured border.
     *
     * @param id 1 to 32; a click on the button reports minus this
     */
    public void drawButton(int id, String label, Color color, int x, int y) {
        if (id < 1 || id > MOST_BUTTONS) {
            throw new IllegalArgumentException("id: " + id + " is out of range; it must be 1 to " + MOST_BUTTONS);
        }
        Rectangle area = box(x, y).union(box(x + 3, y));
        buttons.put(id, area);
        Rectangle button = new Rectangle(area);
        button.grow(-2, 0);
        pen.setColor(color);
        pen.fill(button);
        button.grow(-2, -2);
        TilePainter.raised(pen, Look.KIT.covered(), button);
        TilePainter.text(pen, label, Color.BLACK, area, 0.46f);
    }

    /** Says what a button that has been drawn does, in the bottom row, while the mouse is over it. */
    public void explainButton(int id, String purpose) {
        purposes.put(Objects.requireNonNull(buttons.get(id), "id: no such button has been drawn"), purpose);
    }

    Optional<String> purposeAt(Point pixel) {
        return purposesOnShow.entrySet().stream()
                .filter(button -> button.getKey().contains(pixel))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Sounds a bugle call, and returns at once. */
    public void victory() {
        speaker.play(MinesSounds.BUGLE);
    }

    /** Shows what has been drawn and waits for a click. There is none once Escape or the user has closed the window. */
    public Optional<Click> waitMouse() throws InterruptedException {
        synchronized (showing) {
            canvas.copyData(showing.getRaster());
        }
        purposesOnShow = Map.copyOf(purposes);
        Optional.ofNullable(frame).ifPresent(JFrame::repaint);
        Optional<Click> click = clicks.take();
        if (click.isEmpty()) {
            clicks.add(click); // Every later wait ends at once too.
        }
        return click.map(this::onButton);
    }

    private Click onButton(Click click) {
        return buttons.entrySet().stream()
                .filter(button -> button.getValue().contains(box(click.x(), click.y())))
                .findFirst()
                .map(button -> new Click(click.x(), click.y(), -button.getKey()))
                .orElse(click);
    }

    void released(int pixelX, int pixelY, int button) {
        PIXELS.pixelToTile(pixelX, pixelY)
                .ifPresent(tile -> clicks.add(Optional.of(new Click(tile.x(), tile.y(), button))));
    }

    Color colorAt(int pixelX, int pixelY) {
        return new Color(canvas.getRGB((int) (pixelX * scale), (int) (pixelY * scale)));
    }

    @Override
    public void close() {
        speaker.close();
        clicks.add(Optional.empty());
        Optional.ofNullable(frame).ifPresent(window -> SwingUtilities.invokeLater(window::dispose));
    }

    private static Rectangle row(int y) {
        return box(1, y).union(box(TilePosition.COLUMNS, y));
    }

    private static Rectangle box(int x, int y) {
        PixelGrid.Bounds tile = PIXELS.bounds(x, y);
        return new Rectangle(tile.x(), tile.y(), tile.width(), tile.height());
    }

    private JComponent panelIn(JFrame window) {
        frame = window;
        window.setResizable(false);
        JPanel panel = new JPanel() {
            @Override
            protected void paintComponent(Graphics g) {
                synchronized (showing) {
                    ((Graphics2D) g).drawImage(showing, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
                }
                Optional.ofNullable(getMousePosition())
                        .flatMap(KitScreen.this::purposeAt)
                        .ifPresent(purpose -> {
                            g.setColor(Color.BLACK);
                            TilePainter.smooth(g).fill(row(TilePosition.ROWS));
                            TilePainter.text(
                                    TilePainter.smooth(g), purpose, Color.YELLOW, row(TilePosition.ROWS), 0.55f);
                        });
            }
        };
        panel.setPreferredSize(new Dimension(PIXELS.width(), PIXELS.height()));
        panel.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                int button = event.getButton();
                released(
                        event.getX(),
                        event.getY(),
                        button == MouseEvent.BUTTON1 ? LEFT : button == MouseEvent.BUTTON3 ? RIGHT : MIDDLE);
            }
        });
        panel.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                panel.repaint(row(TilePosition.ROWS));
            }
        });
        panel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    window.dispose();
                }
            }
        });
        return panel;
    }
}

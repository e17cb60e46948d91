package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.sound.Speaker;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.swing.JComponent;
import javax.swing.Timer;

/** The render loop: each frame moves a session on, hands out its events and paints it. */
@SuppressWarnings("serial") // Swing's components are serializable, but this one is never written.
final class Screen extends JComponent {
    private static final int FRAME_MILLIS = 15;

    /** A stall longer than this, in seconds, is not played, so that it costs no life. */
    private static final double LONGEST_FRAME = 0.25;

    /** One core is left to the frames. */
    private static final Executor PAINTERS =
            Executors.newWorkStealingPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    private final Session session;
    private final Speaker speaker = Speaker.open();
    private final Timer clock = new Timer(FRAME_MILLIS, tick -> nextFrame());
    private final Keyboard keys = new Keyboard();
    private final Renderer renderer = new Renderer(PAINTERS);
    private final Remarks remarks = new Remarks();
    private final DigSounds sounds = new DigSounds();
    private Picture picture = new Picture(1, 1);
    private long lastFrameNanos;
    private boolean muted;

    Screen(Session session, Runnable close) {
        this.session = session;
        setOpaque(true);
        setBackground(Color.BLACK);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (!keys.press(event.getKeyCode())) {
                    return;
                } else if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    close.run();
                } else {
                    muted ^= event.getKeyCode() == KeyEvent.VK_M;
                    session.press(event.getKeyCode());
                }
            }

            @Override
            public void keyReleased(KeyEvent event) {
                keys.release(event.getKeyCode());
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                keys.releaseAll();
                session.loseFocus();
            }
        });
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                session.point((double) event.getX() / getWidth());
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        // The first picture is the slowest, so it is drawn while there is no window to stand blank.
        setSize(getPreferredSize());
        picture = picture.resizedFor(this);
        if (session.hasGame()) {
            renderer.follow(session.ownSeat());
            renderer.prepare(picture, session.game());
        }
        draw();
        lastFrameNanos = System.nanoTime();
        clock.start();
    }

    @Override
    public void removeNotify() {
        clock.stop();
        speaker.close();
        super.removeNotify();
    }

    private void nextFrame() {
        long now = System.nanoTime();
        session.advance(Math.min((now - lastFrameNanos) / 1e9, LONGEST_FRAME), keys);
        lastFrameNanos = now;
        keys.endFrame();
        if (session.hasGame()) {
            takeEvents();
        }
        draw();
        paintImmediately(0, 0, getWidth(), getHeight());
        getToolkit().sync();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        picture.showOn(graphics);
    }

    private void takeEvents() {
        for (DigEvent event : session.drain()) {
            if (!remarks.take(event, session.game())) {
                renderer.show(event);
            }
            if (!muted) {
                speaker.play(sounds.of(event, session.game().config()));
            }
        }
        sounds.ofClock(session.game().state()).filter(tick -> !muted).ifPresent(speaker::play);
    }

    private void draw() {
        picture = picture.resizedFor(this);
        if (!session.hasGame()) {
            Renderer.drawBanner(picture, session.caption());
            return;
        }
        renderer.follow(session.ownSeat());
        DigCombat game = session.game();
        renderer.draw(picture, game, session.alpha(), remarks.addTo(session.caption(), game.stepCount()));
    }
}

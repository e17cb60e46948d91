package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.sound.Speaker;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;

/** The render loop: each frame moves a session on, hands out its events and paints it. */
@SuppressWarnings("serial") // Swing's components are serializable, but this one is never written.
final class Screen extends JComponent {
    /** A stall longer than this, in seconds, is not played, so that it costs no life. */
    private static final double LONGEST_FRAME = 0.25;

    private final Session session;
    private final Speaker speaker;
    private final Keyboard keys = new Keyboard();
    private final Renderer renderer = new Renderer();
    private final DigSounds sounds = new DigSounds();
    private Picture picture = new Picture(1, 1);
    private long lastFrameNanos = System.nanoTime();
    private boolean muted;

    Screen(Session session, Speaker speaker) {
        this.session = session;
        this.speaker = speaker;
        setOpaque(true);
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

    void nextFrame() {
        long now = System.nanoTime();
        session.advance(Math.min((now - lastFrameNanos) / 1e9, LONGEST_FRAME), keys);
        lastFrameNanos = now;
        keys.endFrame();
        for (DigEvent event : session.game().drain()) {
            renderer.show(event);
            if (!muted) {
                speaker.play(sounds.of(event));
            }
        }
        paintImmediately(0, 0, getWidth(), getHeight());
        getToolkit().sync();
    }

    void press(int key) {
        if (keys.press(key)) {
            muted ^= key == KeyEvent.VK_M;
            session.press(key);
        }
    }

    void release(int key) {
        keys.release(key);
    }

    void loseFocus() {
        keys.releaseAll();
        session.loseFocus();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double density = ((Graphics2D) graphics).getTransform().getScaleX();
        int width = (int) Math.ceil(getWidth() * density);
        int height = (int) Math.ceil(getHeight() * density);
        if (picture.width() != width || picture.height() != height) {
            picture = new Picture(width, height);
        }
        renderer.draw(picture, session.game(), session.alpha(), session.caption());
        graphics.drawImage(picture.image(), 0, 0, getWidth(), getHeight(), null);
    }
}

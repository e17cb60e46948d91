package dev.subsoil.examples.mines.lesson;

import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.mines.solver.Explanation.Step;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** Shows a {@link Lesson}: the board, and beside it the sentences and the buttons that step through them. */
@SuppressWarnings("serial") // It is never serialized.
public final class LessonPanel extends JPanel {
    private static final int SIDE_WIDTH = 350;
    private static final long JUDGING_NANOS = 8_000_000;

    private final Lesson lesson;
    private final LessonBoard board;
    private final JLabel title = new JLabel();
    private final JList<String> sentences = new JList<>();
    private final Timer judging = new Timer(15, event -> judgeSomeMore());
    private boolean refreshing;

    public LessonPanel(Lesson lesson, Theme theme) {
        super(new BorderLayout());
        this.lesson = lesson;
        this.board = new LessonBoard(lesson, theme, move -> change(() -> lesson.turnTo(move)));
        add(board, BorderLayout.CENTER);
        add(side(), BorderLayout.EAST);
        setFocusable(true);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                change(() -> press(event.getKeyCode()));
            }
        });
        change(() -> {});
    }

    /** Shows a lesson in front of a game's window, which takes no input until this one is closed. */
    public static void openOver(Component game, Lesson lesson, Theme theme) {
        JDialog dialog =
                new JDialog(SwingUtilities.getWindowAncestor(game), "Coach", Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(new LessonPanel(lesson, theme));
        dialog.pack();
        dialog.setLocationRelativeTo(game);
        dialog.setVisible(true);
    }

    private JPanel side() {
        title.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 17));
        sentences.setFocusable(false);
        sentences.setBackground(Theme.BACKGROUND);
        sentences.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        sentences.setCellRenderer((list, text, row, selected, focused) -> row(text, row, selected));
        sentences.addListSelectionListener(event -> {
            if (!refreshing) {
                lesson.readTo(sentences.getSelectedIndex());
                board.follow();
            }
        });
        JScrollPane scroller = new JScrollPane(sentences);
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setBorder(null);

        JPanel side = new JPanel(new BorderLayout(0, 10));
        side.setBackground(Theme.BACKGROUND);
        side.setBorder(BorderFactory.createEmptyBorder(14, 0, 14, 14));
        side.setPreferredSize(new Dimension(SIDE_WIDTH, 0));
        side.add(title, BorderLayout.NORTH);
        side.add(scroller, BorderLayout.CENTER);
        side.add(buttons(), BorderLayout.SOUTH);
        return side;
    }

    private JLabel row(String text, int row, boolean selected) {
        int depth =
                row == 0 ? 0 : Math.min(3, lesson.page().steps().get(row - 1).depth());
        int indent = 8 + 14 * depth;
        // A label wraps only HTML, and only where a width is given.
        JLabel label = new JLabel("<html><table cellpadding=0 width=" + (SIDE_WIDTH - 44 - indent) + "><tr><td>"
                + (row == 0 ? "" : "<b>" + row + ".</b> ")
                + text.replace("&", "&amp;").replace("<", "&lt;"));
        label.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        label.setForeground(selected ? Color.WHITE : Theme.TEXT);
        label.setOpaque(selected);
        label.setBackground(new Color(0x2C4640));
        label.setBorder(BorderFactory.createEmptyBorder(4, indent, 4, 6));
        return label;
    }

    private JPanel buttons() {
        JPanel buttons = new JPanel(new GridLayout(0, 2, 6, 6));
        buttons.setOpaque(false);
        buttons.add(button("\u2191 Step back", KeyEvent.VK_UP));
        buttons.add(button("\u2193 Next step", KeyEvent.VK_DOWN));
        if (lesson.size() > 1) {
            buttons.add(button("\u2190 Move back", KeyEvent.VK_LEFT));
            buttons.add(button("\u2192 Next move", KeyEvent.VK_RIGHT));
            buttons.add(button("N  Next risk", KeyEvent.VK_N));
        }
        buttons.add(button("Esc  Close", KeyEvent.VK_ESCAPE));
        return buttons;
    }

    private JButton button(String label, int key) {
        JButton button = new JButton(label);
        button.setFocusable(false);
        button.setContentAreaFilled(false);
        button.setForeground(Theme.TEXT);
        button.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createLineBorder(Theme.FAINT_TEXT), BorderFactory.createEmptyBorder(5, 5, 5, 5)));
        button.addActionListener(event -> change(() -> press(key)));
        return button;
    }

    private void press(int key) {
        switch (key) {
            case KeyEvent.VK_LEFT -> lesson.turnTo(lesson.index() - 1);
            case KeyEvent.VK_RIGHT -> lesson.turnTo(lesson.index() + 1);
            case KeyEvent.VK_HOME -> lesson.turnTo(0);
            case KeyEvent.VK_END -> lesson.turnTo(lesson.size() - 1);
            case KeyEvent.VK_N -> lesson.turnToNextRisk();
            case KeyEvent.VK_UP -> lesson.readTo(lesson.stepsRead() - 1);
            case KeyEvent.VK_DOWN, KeyEvent.VK_SPACE -> lesson.readTo(lesson.stepsRead() + 1);
            case KeyEvent.VK_ESCAPE -> SwingUtilities.getWindowAncestor(this).dispose();
            default -> {}
        }
    }

    private void change(Runnable action) {
        action.run();
        Lesson.Page page = lesson.page();
        title.setText(page.title());
        title.setForeground(LessonBoard.color(page.judgement()));
        refreshing = true;
        sentences.setListData(
                Stream.concat(Stream.of(page.sentence()), page.steps().stream().map(Step::sentence))
                        .toArray(String[]::new));
        sentences.setSelectedIndex(lesson.stepsRead());
        sentences.ensureIndexIsVisible(lesson.stepsRead());
        refreshing = false;
        board.follow();
    }

    /** The strip fills in while the window is already in use. */
    private void judgeSomeMore() {
        long deadline = System.nanoTime() + JUDGING_NANOS;
        while (judging.isRunning() && System.nanoTime() < deadline) {
            if (!lesson.judgeOneMore()) {
                judging.stop();
            }
        }
        board.repaintStrip();
    }

    @Override
    public void addNotify() {
        super.addNotify();
        judging.start();
    }

    @Override
    public void removeNotify() {
        judging.stop();
        super.removeNotify();
    }
}

package dev.subsoil.examples.mines.window;

import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The row of buttons above the board. None takes the focus, so the keys always reach the game. */
@SuppressWarnings("serial") // It is never serialized.
final class Toolbar extends JPanel {
    static final int ROOM = 48;

    private static final Color FACE = new Color(0x2A3F3B);
    private static final int WIDEST_ROW = 620;

    private final Player player;
    private final Controls controls;
    private final List<Button> buttons = new ArrayList<>();

    Toolbar(Player player, Controls controls, Consumer<Tool> use) {
        super(new GridLayout(1, 0, 8, 0));
        this.player = player;
        this.controls = controls;
        setBackground(Theme.BACKGROUND);
        setPreferredSize(new Dimension(0, ROOM));
        for (Tool tool : Tool.row(player.game())) {
            Button button = new Button(tool);
            button.addActionListener(click -> use.accept(button.tool));
            buttons.add(button);
            add(button);
        }
        refresh();
    }

    @Override
    public void doLayout() {
        int side = Math.max(BoardFrame.MARGIN, (getWidth() - WIDEST_ROW) / 2);
        if (getInsets().left != side) {
            setBorder(BorderFactory.createEmptyBorder(14, side, 0, side));
        }
        super.doLayout();
    }

    void refresh() {
        List<Tool> row = Tool.row(player.game());
        for (int index = 0; index < row.size(); index++) {
            Button button = buttons.get(index);
            button.tool = row.get(index);
            button.setText(button.tool.label(player));
            button.setToolTipText(button.tool.tip(controls));
            button.setEnabled(button.tool.isUsable(player.game()));
            button.setSelected(button.tool.isLit(player));
        }
        repaint();
    }

    private static final class Button extends JButton {
        private Tool tool;

        Button(Tool tool) {
            this.tool = tool;
            setFocusable(false);
            setContentAreaFilled(false);
            setBorderPainted(false);
            setRolloverEnabled(true);
            setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = TilePainter.smooth(graphics);
            Color face = isSelected() ? Theme.ACCENT : FACE;
            if (!isEnabled() || getModel().isArmed()) {
                face = face.darker();
            } else if (getModel().isRollover() && !isSelected()) {
                face = face.brighter();
            }
            g.setColor(face);
            g.fillRoundRect(0, 0, getWidth(), getHeight(), 10, 10);
            Color text = isSelected() ? Theme.BACKGROUND : isEnabled() ? Theme.TEXT : Theme.FAINT_TEXT.darker();
            TilePainter.text(g, getText(), text, new Rectangle(getSize()), 0.42f);
        }
    }
}

package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.rules.Observer;
import dev.subsoil.mines.view.Tile;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Turns what the rules report into events. */
record EventMaker(Consumer<MinesEvent> events, LongConsumer meter) implements Observer {
    @Override
    public void cellsRevealed(List<Cell> cells) {
        events.accept(new MinesEvent.CellsRevealed(cells));
    }

    @Override
    public void markChanged(Cell cell, Tile tile) {
        events.accept(new MinesEvent.MarkChanged(cell, tile));
    }

    @Override
    public void mineTriggered(Cell cell) {
        events.accept(new MinesEvent.MineTriggered(cell));
    }

    @Override
    public void lifeLost(int livesLeft) {
        events.accept(new MinesEvent.LifeLost(livesLeft));
    }

    @Override
    public void won() {
        events.accept(new MinesEvent.Won());
    }

    @Override
    public void lost() {
        events.accept(new MinesEvent.Lost());
    }

    @Override
    public void noBoardFound(Cell cell, String message) {
        events.accept(new MinesEvent.NoBoardFound(cell, message));
    }

    @Override
    public void paused() {
        events.accept(new MinesEvent.Paused());
    }

    @Override
    public void resumed() {
        events.accept(new MinesEvent.Resumed());
    }

    @Override
    public void restarted() {
        events.accept(new MinesEvent.Restarted());
    }

    @Override
    public void retried() {
        events.accept(new MinesEvent.Retried());
    }

    @Override
    public void undone() {
        events.accept(new MinesEvent.Undone());
    }

    @Override
    public void redone() {
        events.accept(new MinesEvent.Redone());
    }

    @Override
    public void worked(long units) {
        meter.accept(units);
    }
}

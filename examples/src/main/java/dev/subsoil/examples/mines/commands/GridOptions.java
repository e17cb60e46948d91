package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for which cells touch. They apply to a config, and to rows of text, which cannot say it themselves. */
final class GridOptions {
    @Option(names = "--grid", paramLabel = "GRID", description = "square (the default) or hex.")
    private @Nullable Tiling tiling;

    @Option(names = "--wrap", description = "Opposite edges touch.")
    private boolean wrap;

    boolean anyGiven() {
        return tiling != null || wrap;
    }

    BoardConfig applyTo(BoardConfig config) {
        return config.withGrid(tiling == null ? config.grid() : tiling).withWrap(wrap || config.wrap());
    }

    MinesFile applyTo(MinesFile content) {
        if (!anyGiven()) {
            return content;
        } else if (content instanceof MinesFile.OfBoard layout) {
            return new MinesFile.OfBoard(
                    layout.board().withConfig(applyTo(layout.board().config())));
        } else if (content instanceof MinesFile.OfPosition position) {
            PlayerView view = position.view();
            var geometry = view.geometry()
                    .withTiling(tiling == null ? view.geometry().tiling() : tiling)
                    .withWrap(wrap || view.geometry().wraps());
            return new MinesFile.OfPosition(PlayerView.of(geometry, view.totalMines(), view::tile));
        }
        throw new SubsoilException("--grid and --wrap apply to a layout or a position; a game brings its own");
    }
}

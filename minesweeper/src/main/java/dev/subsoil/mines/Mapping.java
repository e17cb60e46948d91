package dev.subsoil.mines;

import dev.subsoil.core.internal.mapper.ShapeTable;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.internal.json.BoardJson;
import dev.subsoil.mines.internal.json.ConfigJson;
import dev.subsoil.mines.internal.json.InputJson;
import dev.subsoil.mines.internal.json.ReplayJson;
import dev.subsoil.mines.internal.json.ResultJson;
import dev.subsoil.mines.internal.json.SaveJson;
import dev.subsoil.mines.internal.json.ViewJson;
import dev.subsoil.mines.view.PlayerView;

/** Fits the internal shapes to the exported values, for {@link MinesJson} and for a host's own mapper. */
final class Mapping {
    static final Shape<BoardConfig> CONFIG = ConfigJson.HANDWRITTEN;
    static final Shape<Board> BOARD = BoardJson.FILE.map(Board::new, board -> board.state);
    static final Shape<MinesSnapshot> SAVE = SaveJson.FILE.map(MinesSnapshot::new, snapshot -> snapshot.moment);
    static final Shape<PlayerView> VIEW = new ViewJson();
    static final Shape<Replay<MinesInput, MinesSnapshot>> REPLAY = new ReplayJson(SAVE).file();

    private Mapping() {}

    private static ShapeTable table() {
        return new ShapeTable()
                .with(BoardConfig.class, CONFIG)
                .with(Board.class, BOARD)
                .with(MinesSnapshot.class, SAVE)
                .with(MinesInput.class, InputJson.SHAPE)
                .with(GameResult.class, ResultJson.SHAPE);
    }

    static final class Writer extends ShapeTable.Writer {
        Writer() {
            super(table());
        }
    }

    static final class Reader extends ShapeTable.Reader {
        Reader() {
            super(table());
        }
    }
}

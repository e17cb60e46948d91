package dev.subsoil.mines;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.internal.json.BoardJson;
import dev.subsoil.mines.internal.json.ConfigJson;
import dev.subsoil.mines.internal.json.InputJson;
import dev.subsoil.mines.internal.json.ReplayJson;
import dev.subsoil.mines.internal.json.ResultJson;
import dev.subsoil.mines.internal.json.SaveJson;
import dev.subsoil.mines.internal.json.tiles.ViewJson;
import dev.subsoil.mines.view.PlayerView;

/** Fits the internal codecs to the exported values, for {@link MinesJson} and for a host's own mapper. */
final class Mapping {
    static final Codec<BoardConfig> CONFIG = ConfigJson.HANDWRITTEN;
    static final Codec<Board> BOARD = BoardJson.FILE.map(Board::new, board -> board.state);
    static final Codec<MinesSnapshot> SAVE = SaveJson.FILE.map(MinesSnapshot::new, snapshot -> snapshot.moment);
    static final Codec<MinesInput> INPUT = InputJson.CODEC;
    static final Codec<GameResult> RESULT = ResultJson.CODEC;
    static final Codec<PlayerView> VIEW = new ViewJson();
    static final Codec<Replay<MinesInput, MinesSnapshot>> REPLAY = new ReplayJson(SAVE).file();

    private Mapping() {}

    static final class ConfigWriter extends CodecSerializer<BoardConfig> {
        ConfigWriter() {
            super(CONFIG);
        }
    }

    static final class ConfigReader extends CodecDeserializer<BoardConfig> {
        ConfigReader() {
            super(CONFIG);
        }
    }

    static final class BoardWriter extends CodecSerializer<Board> {
        BoardWriter() {
            super(BOARD);
        }
    }

    static final class BoardReader extends CodecDeserializer<Board> {
        BoardReader() {
            super(BOARD);
        }
    }

    static final class SaveWriter extends CodecSerializer<MinesSnapshot> {
        SaveWriter() {
            super(SAVE);
        }
    }

    static final class SaveReader extends CodecDeserializer<MinesSnapshot> {
        SaveReader() {
            super(SAVE);
        }
    }

    static final class InputWriter extends CodecSerializer<MinesInput> {
        InputWriter() {
            super(INPUT);
        }
    }

    static final class InputReader extends CodecDeserializer<MinesInput> {
        InputReader() {
            super(INPUT);
        }
    }

    static final class ResultWriter extends CodecSerializer<GameResult> {
        ResultWriter() {
            super(RESULT);
        }
    }

    static final class ResultReader extends CodecDeserializer<GameResult> {
        ResultReader() {
            super(RESULT);
        }
    }
}

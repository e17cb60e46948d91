package hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Objection;
import dev.subsoil.core.Rng;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.ReleasedRules;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.match.MatchGuest;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.solver.NoGuessException;
import dev.subsoil.mines.view.Tiling;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Does all that {@link Playing} does, plays a match and fair boards, and opens stored files. It prints what must be the
 * same on a JVM and under TeaVM. Each argument is a sort of file, a name, and texts in Base64, with commas between.
 */
public final class Translated {
    private Translated() {}

    public static void main(String[] args) {
        Playing.main(args);
        playAMatch();
        playFairBoards();
        for (String argument : args) {
            String[] parts = argument.split(",");
            System.out.println("# " + parts[1]);
            List<String> texts = Stream.of(parts)
                    .skip(2)
                    .map(text -> SaveFiles.decode(Base64.getDecoder().decode(text)))
                    .toList();
            try {
                open(parts[0], texts);
            } catch (InvalidDataException refusal) {
                Scripts.check(parts[1].startsWith("hand-written"), "a released file opens: " + refusal.getMessage());
                print("Refused", refusal.getMessage());
            }
        }
        System.out.println("Opened " + args.length);
    }

    private static void open(String sort, List<String> texts) {
        String text = texts.get(0);
        switch (sort) {
            case "dig-game" -> openDigGame(text, texts.get(1));
            case "dig-save" -> print(DigJson.write(DigJson.readSnapshot(text)));
            case "dig-config" -> print(DigJson.write(DigJson.readConfig(text)));
            case "mines-game" -> openMinesGame(text, texts.get(1));
            case "mines-save" -> print(MinesJson.write(MinesJson.readSnapshot(text)));
            case "mines-replay" -> print(MinesJson.write(MinesJson.readReplay(text)));
            case "mines-config" -> print(MinesJson.write(MinesJson.readConfig(text)));
            case "mines-board" -> print(MinesJson.write(MinesJson.readBoard(text)));
            case "mines-view" -> print(MinesJson.write(MinesJson.readView(text)));
            case "mines-statistics" -> print(Statistics.parseCsv(text).toCsv());
            case "mines-layout" -> print(layout(MinesJson.readConfig(text), texts.get(1).split(" ")));
            default -> throw new IllegalArgumentException(sort);
        }
    }

    private static void openDigGame(String replayText, String save) {
        var replay = DigJson.readReplay(replayText);
        DigCombat game = DigCombat.from(DigJson.readSnapshot(save), ReleasedRules.ALL);
        print(DigJson.write(replay), DigJson.write(game.snapshot()));
        judge(replay, DigCombat.createDigCombat(replay.start().config(), ReleasedRules.ALL));

        DigCombatConfig retuned = game.config().withTouchRadius(0.5);
        DigUpgrade upgrade = DigCombat.upgrade(game.snapshot(), retuned, ReleasedRules.ALL);
        print(upgrade.keptMoment(), upgrade.dropped(), DigJson.write(upgrade.game().snapshot()));

        playOn(game, replay, Translated::describe);
        print(DigJson.write(game.snapshot()), game.field().toText());
    }

    private static String describe(DigEvent event) {
        double place = event instanceof DigEvent.Located located ? located.x() * 1000 + located.y() : 0;
        return event.kind().name() + event.points() + Double.doubleToLongBits(place);
    }

    private static void openMinesGame(String replayText, String save) {
        var replay = MinesJson.readReplay(replayText);
        MinesweeperGame game = MinesweeperGame.from(MinesJson.readSnapshot(save));
        print(MinesJson.write(replay), MinesJson.write(game.snapshot()));
        judge(replay, MinesweeperGame.from(replay.start()));
        playOn(game, replay, event -> event.kind().name());
        print(MinesJson.write(game.snapshot()), game.elapsedText());
    }

    private static <I, S> void judge(Replay<I, S> replay, Simulation<I, ?, S> trusted) {
        Scripts.check(replay.verify(trusted).isVerified(), "a released replay verifies");
        print(replay.rank(trusted, Objection.UNFINISHED).message());
    }

    /** Plays the rest of a replay from its save, and prints a digest of every step's checksum and events. */
    private static <I, E, S> void playOn(Simulation<I, E, S> game, Replay<I, S> replay, Function<E, String> describe) {
        long digest = 0;
        for (I input : replay.inputs().subList((int) game.stepCount(), replay.length())) {
            game.step(input);
            digest = digest * 31 + game.checksum();
            for (E event : game.drain()) {
                digest = digest * 31 + describe.apply(event).hashCode();
            }
        }
        print(digest);
    }

    private static String layout(BoardConfig config, String[] seedAndCell) {
        Cell first = Cell.of(Integer.parseInt(seedAndCell[1]), Integer.parseInt(seedAndCell[2]));
        try {
            return Board.create(config.withSeed(Long.parseLong(seedAndCell[0])))
                    .reveal(first)
                    .board()
                    .toLayoutText();
        } catch (NoGuessException none) {
            return none.getMessage();
        }
    }

    /** The wire loses a packet in five and is served every fourth frame, so that both ends roll back. */
    private static void playAMatch() {
        Queue<byte[]> toHost = new ArrayDeque<>();
        Queue<byte[]> toGuest = new ArrayDeque<>();
        DigCombatConfig config = DigPresets.rootboundPreset().withPlayers(2);
        MatchHost<String> host = MatchHost.open(
                DigCombat.createDigCombat(config), MatchOptions.defaults(), (to, packet) -> toGuest.add(packet));
        MatchGuest guest = MatchGuest.join(List.of(), MatchOptions.defaults(), toHost::add);
        Rng chance = Rng.seeded(4);
        long traffic = 0;
        host.endAt(1200);
        for (int frame = 0; frame < 5000 && !(host.isOver() && guest.isOver()); frame++) {
            while (frame % 4 == 0 && !(toHost.isEmpty() && toGuest.isEmpty())) {
                boolean isForHost = !toHost.isEmpty();
                byte[] packet = (isForHost ? toHost : toGuest).remove();
                traffic = traffic * 31 + Base64.getEncoder().encodeToString(packet).hashCode();
                if (chance.nextInt(5) == 0) {
                    continue;
                } else if (isForHost) {
                    host.receive("guest", packet);
                } else {
                    guest.receive(packet);
                }
            }
            host.tick(1 / 60.0, DigInput.of(Direction.values()[frame / 37 % 4], frame % 50 > 40));
            guest.tick(1 / 60.0, DigInput.of(Direction.values()[frame / 23 % 4], frame % 70 > 60));
        }
        Scripts.check(guest.replay().length() == 1200 && guest.replay().equals(host.replay()), "both have the match");
        print("match", traffic, DigJson.write(guest.replay()));
    }

    private static void playFairBoards() {
        for (int seed = 1; seed <= 6; seed++) {
            BoardConfig config = BoardConfig.of(12, 12, 32)
                    .withSeed(seed)
                    .withGuessing(Guessing.FAIR)
                    .withGrid(seed % 2 == 0 ? Tiling.HEX : Tiling.SQUARE)
                    .withWrap(seed % 3 == 0);
            MinesweeperGame game = MinesweeperGame.create(config);
            var recorder = Recorder.start(game);
            Scripts.sweep(game, 200);
            String save = MinesJson.write(recorder.save());
            judge(MinesJson.resume(save).recorder().replay(), MinesweeperGame.create(config));
            print("fair", game.status().name(), game.checksum(), save);
        }
    }

    /** Text beyond ASCII goes out in Base64, so that neither console's encoding can hide or make a difference. */
    private static void print(Object... values) {
        for (Object value : values) {
            String text = String.valueOf(value);
            boolean isPlain = text.chars().allMatch(unit -> unit < 0x7f);
            System.out.println(isPlain ? text : Base64.getEncoder().encodeToString(text.getBytes(UTF_8)));
        }
    }
}

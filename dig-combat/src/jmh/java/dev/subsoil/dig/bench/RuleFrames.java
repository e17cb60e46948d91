package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.state.BodyList;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;

/**
 * Counts the garbage of a host's frame on a field of 64 by 64, with and without a rule that keeps 500 shots in the air and
 * a value for each cell. A frame ticks, drains, takes the state, and reads all that a renderer would draw. Run it with
 * {@code -XX:-DoEscapeAnalysis}, as a phone has none.
 */
public final class RuleFrames {
    private static final int SIDE = 64;
    private static final int SHOTS = 500;
    private static final int FRAMES = 1_200;

    private RuleFrames() {}

    public static void main(String[] args) {
        for (int enemies : new int[] {1, 4, 8}) {
            double plain = bytesAFrame(enemies, false);
            double ruled = bytesAFrame(enemies, true);
            System.out.printf(
                    "%d enemies: %.0f bytes a frame without, %.0f with, %.2f times%n",
                    enemies, plain, ruled, ruled / plain);
        }
    }

    private static double bytesAFrame(int enemies, boolean ruled) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        DigCombatConfig config = config(enemies).withExtensions(ruled ? Map.of("storm", Settings.NONE) : Map.of());
        DigCombat game = DigCombat.createDigCombat(config, List.of(new Storm()));
        DigInput[] script = Play.script(2 * FRAMES);
        long before = 0;
        double drawn = 0;
        for (int frame = 0; frame < 2 * FRAMES; frame++) {
            before = frame == FRAMES ? threads.getCurrentThreadAllocatedBytes() : before;
            game.tick(1.0 / DigCombat.STEPS_PER_SECOND, script[frame]);
            drawn += game.drain().size() + draw(game, ruled);
        }
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        if (Double.isNaN(drawn)
                || game.status() != DigStatus.PLAYING
                || game.state().bodies().size() != (ruled ? SHOTS : 0)) {
            throw new IllegalStateException("the game did not play as meant: " + game.outcome());
        }
        return (double) bytes / FRAMES;
    }

    private static double draw(DigCombat game, boolean fog) {
        DigState state = game.state();
        double sum = state.player().xAt(game.alpha());
        for (EnemyState enemy : state.enemies()) {
            sum += enemy.xAt(game.alpha());
        }
        for (LooseObject object : game.field().objects()) {
            sum += object.xAt(game.alpha());
        }
        BodyList shots = state.bodies();
        for (int i = 0; i < shots.size(); i++) {
            sum += shots.kind(i).length() + shots.xAt(i, game.alpha()) + shots.yAt(i, game.alpha());
        }
        for (int cell = 0; fog && cell < SIDE * SIDE; cell++) {
            sum += (double) game.cellValue("storm.seen", cell % SIDE, cell / SIDE);
        }
        return sum;
    }

    /** An open cavern, with the enemies and as many rocks sealed off below it so that nobody dies. */
    private static DigCombatConfig config(int enemies) {
        DigRound.Builder round = DigRound.builder().player(Cell.of(SIDE / 2, SIDE / 2));
        for (int row = 0; row < SIDE; row++) {
            round.addMap((row == SIDE - 3 ? "X" : row == SIDE - 1 ? "#" : ".").repeat(SIDE));
        }
        for (int i = 0; i < enemies; i++) {
            round.addEnemies(EnemySpawn.of("seep", Cell.of(4 * i, SIDE - 2)));
            round.addObjects(ObjectSpawn.of("rock", Cell.of(4 * i, SIDE - 1)));
        }
        return Games.named("deep-mine").withRounds(round.build()).withLoopFrom(0);
    }

    /** Replaces each shot that hits a wall, which is about two a step, and marks the cell that it hit. */
    private static final class Storm implements DigRule {
        @Override
        public String id() {
            return "storm";
        }

        @Override
        public void install(RuleSetup rule) {
            CellVariable seen = rule.cellVariable("seen", Scope.ROUND);
            BodyKind shot = rule.bodyKind("shot", Scope.LIFE, 0.5, (game, hit) -> {
                game.set(seen, hit.col(), hit.row(), game.step());
                game.remove(hit.body());
            });
            rule.afterMoves(game -> {
                while (game.bodyCount() < SHOTS) {
                    game.launch(
                            shot,
                            game.random(SIDE),
                            game.random(SIDE - 3),
                            game.random(21) - 10.5,
                            game.random(21) - 10.5);
                }
            });
        }
    }
}

package dev.subsoil.dig.internal.view;

import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.ScorePopup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.dig.state.QueuedMonster;
import dev.subsoil.dig.state.SeatState;
import java.util.Optional;

/** Builds the public state from a world. Each feature adds its own part. */
public final class StateView {
    private StateView() {}

    public static DigState of(Features features, World world) {
        DigState.Builder state = DigState.builder()
                .status(world.status)
                .statusTime(Units.seconds(world.statusTime))
                .statusProgress(statusProgress(world))
                .round(world.level.round)
                .roundIndex(world.level.index)
                .score(world.score())
                .lives(world.lives())
                .fast(world.fast)
                .clearedBy(Optional.ofNullable(world.clearedBy))
                .serial(world.serial)
                .roundTime(Units.seconds(world.roundTime));
        for (Player player : world.players) {
            SeatState seat = seat(features, world, player);
            if (player.seat == 0) {
                showAsThePlayer(seat, state);
            }
            if (world.setup.severalSeats) {
                state.addListedPlayers(seat);
            }
        }

        for (int i = 0; i < world.enemies.size(); i++) {
            state.addEnemies(enemy(features, world, world.enemies.get(i)));
        }
        for (int i = 0; i < world.queue.size(); i++) {
            Arrival arrival = world.queue.get(i);
            state.addQueue(QueuedMonster.builder()
                    .kind(arrival.kind().name)
                    .letter(features.word.letter(arrival.letter()))
                    .role(arrival.role())
                    .at(world.grid().at(arrival.cell()))
                    .delay(Units.seconds(Arrivals.delayOf(world, i)))
                    .build());
        }
        for (ScorePopup popup : world.popups) {
            state.addPopups(Popup.builder()
                    .id(popup.id())
                    .score(popup.score())
                    .x(Units.cells(popup.x()))
                    .y(Units.cells(popup.y()))
                    .timer(Units.seconds(popup.lastsUntil() - world.step))
                    .build());
        }
        for (Feature feature : features.all) {
            feature.show(world, state);
        }
        return state.build();
    }

    private static double statusProgress(World world) {
        return switch (world.status) {
            case READY -> Progress.done(world.statusTime, world.setup.readySteps);
            case DYING -> Progress.done(world.statusTime, world.setup.deathSteps);
            case CLEAR -> Progress.done(world.statusTime, world.setup.clearSteps);
            case INTRO, PLAYING, GAME_OVER -> 0;
        };
    }

    private static SeatState seat(Features features, World world, Player player) {
        SeatState.Builder seat = SeatState.builder()
                .seat(player.seat)
                .score(player.score)
                .lives(player.lives)
                .seated(player.seated)
                .inField(!player.away)
                .returnIn(Units.seconds(player.returnIn))
                .deathCause(Optional.ofNullable(player.deathCause))
                .x(player.cellsX())
                .y(player.cellsY())
                .previousX(Units.cells(player.previousX))
                .previousY(Units.cells(player.previousY))
                .direction(player.direction)
                .moving(player.moving)
                .digging(player.digging)
                .pumping(features.harpoon.isPumping(world, player))
                .alive(player.alive)
                .still(Units.seconds(player.still))
                .introStep(player.introStep);
        for (Feature.OfPlayers feature : features.ofPlayers) {
            feature.show(world, player, seat);
        }
        return seat.build();
    }

    /** The state's own player, weapon and streak are those of seat 0. */
    private static void showAsThePlayer(SeatState seat, DigState.Builder state) {
        PlayerState player = PlayerState.builder()
                .x(seat.x())
                .y(seat.y())
                .previousX(seat.previousX())
                .previousY(seat.previousY())
                .direction(seat.direction())
                .moving(seat.moving())
                .digging(seat.digging())
                .pumping(seat.pumping())
                .alive(seat.alive())
                .still(seat.still())
                .introStep(seat.introStep())
                .build();
        state.player(player)
                .nextLife(seat.nextLife())
                .deathCause(seat.deathCause())
                .harpoon(seat.harpoon())
                .ball(seat.ball())
                .streak(seat.streak())
                .effects(seat.effects())
                .digCredit(seat.digCredit());
    }

    private static EnemyState enemy(Features features, World world, Enemy enemy) {
        EnemyState.Builder state = EnemyState.builder()
                .id(enemy.id)
                .kind(enemy.kind.name)
                .baseKind(enemy.baseKind.name)
                .x(enemy.cellsX())
                .y(enemy.cellsY())
                .previousX(Units.cells(enemy.previousX))
                .previousY(Units.cells(enemy.previousY))
                .direction(enemy.direction)
                .phase(enemy.phase)
                .timer(Units.seconds(enemy.timer))
                .progress(progress(enemy))
                .home(world.grid().at(enemy.home))
                .pendingGhost(enemy.pendingGhost);
        // Not a loop over the features: calls that the JVM can inline spare a frame a third of its time.
        features.inflation.show(world, enemy, state);
        features.fire.show(world, enemy, state);
        features.transforms.show(world, enemy, state);
        features.hitPoints.show(world, enemy, state);
        features.escape.show(world, enemy, state);
        features.word.show(world, enemy, state);
        features.host.show(world, enemy, state);

        return state.build();
    }

    /** A feature that times a phase by its own figures shows that one's progress itself. */
    private static double progress(Enemy enemy) {
        if (enemy.stunSteps > 0) {
            return Progress.left(enemy.timer, enemy.stunSteps);
        }
        return enemy.inPlay() ? 0 : Progress.left(enemy.timer, Enemy.LINGER_STEPS);
    }
}

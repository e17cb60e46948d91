package dev.subsoil.dig.internal.view;

import static dev.subsoil.dig.internal.field.Units.cells;
import static dev.subsoil.dig.internal.field.Units.seconds;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.rules.Fire;
import dev.subsoil.dig.internal.rules.Vegetable;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Harpoon;
import dev.subsoil.dig.internal.world.Nest;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.ScorePopup;
import dev.subsoil.dig.internal.world.Word;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.dig.state.FlameState;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.dig.state.QueuedMonster;
import dev.subsoil.dig.state.StreakState;
import dev.subsoil.dig.state.SummonsState;
import dev.subsoil.dig.state.VegetableState;
import java.util.Optional;

/** Builds the public state from a world. */
public final class StateView {
    private StateView() {}

    public static DigState of(World world) {
        Prizes prizes = world.prizes;
        DigState.Builder state = DigState.builder()
                .status(world.status)
                .statusTime(seconds(world.statusTime))
                .statusProgress(Progress.ofStatus(world))
                .round(world.level.round)
                .roundIndex(world.level.index)
                .score(world.score)
                .lives(world.lives)
                .nextLife(world.nextLife)
                .player(player(world))
                .dropped(prizes.dropped)
                .vegetable(vegetable(world))
                .fast(world.fast)
                .ghostMeter((double) world.ghostMeter / Units.CELL)
                .streak(streak(world))
                .diamond(prizes.diamondCell == Prizes.NOWHERE ? Optional.empty() : Optional.of(Prizes.DIAMOND_ID))
                .clearedBy(Optional.ofNullable(world.clearedBy))
                .digCredit((double) world.digCredit / world.level.ground.grain)
                .serial(world.serial)
                .roundTime(seconds(world.roundTime))
                .deathCause(Optional.ofNullable(world.deathCause));
        for (Enemy enemy : world.enemies) {
            state.addEnemies(enemy(world, enemy));
            if (enemy.phase == EnemyPhase.FIRE) {
                state.addFlames(flame(world, enemy));
            }
        }
        for (ScorePopup popup : world.popups) {
            state.addPopups(Popup.builder()
                    .id(popup.id())
                    .score(popup.score())
                    .x(cells(popup.x()))
                    .y(cells(popup.y()))
                    .timer(seconds(popup.lastsUntil() - world.step))
                    .build());
        }
        if (world.setup.harpoon != null) {
            state.harpoon(harpoon(world.harpoon));
        }
        if (world.setup.ball != null) {
            state.ball(ball(world.ball, world.setup.ball));
        }
        if (!world.setup.letters.isEmpty()) {
            Word word = world.word;
            state.extra(ExtraState.builder()
                    .got(word.flags(world.setup.letters.size()))
                    .current(word.current)
                    .timer(seconds(word.timer))
                    .nextScore(word.nextScore)
                    .build());
        }
        addNest(world, state);
        return state.build();
    }

    private static PlayerState player(World world) {
        Player player = world.player;
        return PlayerState.builder()
                .x(player.cellsX())
                .y(player.cellsY())
                .previousX(cells(player.previousX))
                .previousY(cells(player.previousY))
                .direction(player.direction)
                .moving(player.moving)
                .digging(player.digging)
                .pumping(world.harpoon.phase == HarpoonPhase.ATTACHED)
                .alive(player.alive)
                .still(seconds(player.still))
                .introStep(player.introStep)
                .build();
    }

    private static EnemyState enemy(World world, Enemy enemy) {
        return EnemyState.builder()
                .id(enemy.id)
                .kind(enemy.kind.name)
                .baseKind(enemy.baseKind.name)
                .x(enemy.cellsX())
                .y(enemy.cellsY())
                .previousX(cells(enemy.previousX))
                .previousY(cells(enemy.previousY))
                .direction(enemy.direction)
                .phase(enemy.phase)
                .inflate(enemy.inflate)
                .timer(seconds(enemy.timer))
                .progress(Progress.of(world, enemy))
                .fireIn(seconds(enemy.fireIn))
                .transformIn(seconds(enemy.transformIn))
                .sincePump(seconds(enemy.sincePump))
                .home(world.level.ground.at(enemy.home))
                .letter(letter(world, enemy.letter))
                .escapeLeg(enemy.escapeLeg)
                .pendingGhost(enemy.pendingGhost)
                .build();
    }

    private static FlameState flame(World world, Enemy owner) {
        return FlameState.builder()
                .owner(owner.id)
                .x(owner.cellsX())
                .y(owner.cellsY())
                .direction(owner.direction)
                .length(cells(Fire.length(world, owner)))
                .timer(seconds(owner.timer))
                .build();
    }

    private static HarpoonState harpoon(Harpoon harpoon) {
        return HarpoonState.builder()
                .phase(harpoon.phase)
                .direction(harpoon.direction)
                .length(cells(harpoon.length))
                .target(enemyId(harpoon.target))
                .sincePump(seconds(harpoon.sincePump))
                .held(seconds(harpoon.held))
                .build();
    }

    private static BallState ball(Ball ball, BallDef def) {
        return BallState.builder()
                .phase(ball.phase)
                .x(ball.cellsX())
                .y(ball.cellsY())
                .previousX(cells(ball.previousX))
                .previousY(cells(ball.previousY))
                .vx(cells((long) ball.vx * Units.SECOND))
                .vy(cells((long) ball.vy * Units.SECOND))
                .timer(seconds(ball.timer))
                .progress(Progress.ofRecharge(ball, def))
                .uses(ball.uses)
                .build();
    }

    private static VegetableState vegetable(World world) {
        Optional<VegetableEntry> entry = Vegetable.ofRound(world);
        return VegetableState.builder()
                .phase(world.prizes.vegetable)
                .kind(entry.map(VegetableEntry::kind).orElse(""))
                .score(entry.map(VegetableEntry::score).orElse(0L))
                .timer(seconds(world.prizes.vegetableTimer))
                .build();
    }

    private static StreakState streak(World world) {
        Prizes prizes = world.prizes;
        return StreakState.builder()
                .count(prizes.streak)
                .group(
                        prizes.streak == 0
                                ? Optional.empty()
                                : world.level.items.get(prizes.streakItem).group())
                .since(seconds(prizes.sinceCherry))
                .build();
    }

    private static void addNest(World world, DigState.Builder state) {
        Nest nest = world.nest;
        world.level
                .def
                .nest()
                .ifPresent(spawn -> state.nest(NestState.builder()
                        .at(spawn.at())
                        .left(nest.left)
                        .timer(seconds(nest.timer))
                        .food(nest.food)
                        .build()));
        state.frozen(nest.isFrozen());
        if (nest.isFrozen()) {
            SummonsState.Builder summons = SummonsState.builder().alpha(enemyId(nest.summonedAlpha));
            nest.summoned.forEach(serial -> summons.addOthers(Enemy.ID_PREFIX + serial));
            state.summons(summons.build());
        }
        for (int i = 0; i < nest.queue.size(); i++) {
            Nest.Arrival arrival = nest.queue.get(i);
            state.addQueue(QueuedMonster.builder()
                    .kind(arrival.kind().name)
                    .letter(letter(world, arrival.letter()))
                    .role(arrival.role())
                    .at(world.level.ground.at(arrival.cell()))
                    .delay(seconds(nest.delayOf(i)))
                    .build());
        }
    }

    private static Optional<String> letter(World world, int index) {
        return index == Enemy.NO_LETTER ? Optional.empty() : Optional.of(world.setup.letters.get(index));
    }

    private static Optional<String> enemyId(long serial) {
        return serial == 0 ? Optional.empty() : Optional.of(Enemy.ID_PREFIX + serial);
    }
}

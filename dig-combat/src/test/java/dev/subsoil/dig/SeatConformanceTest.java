package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.state.DigStatus;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Two to four seats, in the presets and in random mixes of features. Half of the games have rules that act at random. */
class SeatConformanceTest implements DigConformance {
    private static boolean hasRules(long seed) {
        return Math.floorMod(seed / 9, 2) == 0;
    }

    @Override
    public DigCombat newGame(long seed) {
        DigCombatConfig config = hasRules(seed) ? ChaosRule.config(seed) : RandomGames.config(seed);
        return DigCombat.createDigCombat(RandomGames.withSeats(config, seed), ChaosRule.BOTH);
    }

    @Override
    public List<DigInput> script(long seed) {
        return hasRules(seed)
                ? RandomGames.scriptOfSeats(seed, 700, DigCommand.of("act", -seed))
                : RandomGames.scriptOfSeats(seed, 700);
    }

    @Override
    public DigCombat open(DigSnapshot snapshot) {
        return DigCombat.from(snapshot, ChaosRule.BOTH);
    }

    @Sampled
    @Property(tries = 400, seed = "41")
    void theInvariantsHoldAndEverySaveHasTheSameFuture(@ForAll long seed) {
        Set<DigEventKind> reached = playChecked(seed);
        for (DigEventKind kind : List.of(
                DigEventKind.RESPAWN,
                DigEventKind.KNOCKOUT,
                DigEventKind.DROP_IN,
                DigEventKind.CRUSH,
                DigEventKind.GAME_OVER)) {
            Statistics.label(kind.name())
                    .collect(reached.contains(kind))
                    .coverage(coverage -> coverage.check(true).count(games -> games >= 3));
        }
    }

    /** One game is saved and loaded again whenever somebody comes or goes, and now and then, and must keep up. */
    private Set<DigEventKind> playChecked(long seed) {
        DigCombat game = newGame(seed);
        DigCombat reloaded = game.copy();
        Ledger ledger = new Ledger(game);
        for (DigInput input : script(seed)) {
            DigStatus before = game.status();
            game.step(input);
            reloaded.step(input);
            List<DigEvent> events = game.drain();
            ledger.check(events);
            assertThat(InvariantsTest.brokenInvariant(game))
                    .as("step %d", game.stepCount())
                    .isNull();
            assertThat(reloaded.drain()).isEqualTo(events);
            boolean comesOrGoes = events.stream()
                    .anyMatch(event -> event instanceof DigEvent.Death
                            || event instanceof DigEvent.DropOut
                            || event instanceof DigEvent.Respawn);
            if (comesOrGoes || game.status() != before || game.stepCount() % 97 == 96) {
                reloaded = open(readSnapshot(writeSnapshot(reloaded.snapshot())));
                assertThat(reloaded.state()).isEqualTo(game.state());
            }
        }
        assertThat(reloaded.checksum()).isEqualTo(game.checksum());
        return ledger.kinds;
    }

    /** Works each seat's score and lives out from the events alone. */
    private static final class Ledger {
        final Set<DigEventKind> kinds = EnumSet.noneOf(DigEventKind.class);
        private final DigCombat game;
        private final long[] scores;
        private final int[] lives;

        Ledger(DigCombat game) {
            this.game = game;
            scores = new long[game.seatCount()];
            lives = new int[game.seatCount()];
            Arrays.fill(lives, game.config().lives());
            check(game.drain());
        }

        void check(List<DigEvent> events) {
            for (DigEvent event : events) {
                kinds.add(event.kind());
                if (event instanceof DigEvent.Continue) {
                    Arrays.fill(lives, game.config().lives());
                } else if (event instanceof DigEvent.Seated seated) {
                    assertThat(seated.namedSeat()).as("%s", event).isNotNull();
                    scores[event.seat()] += event.points();
                    lives[event.seat()] +=
                            event instanceof DigEvent.ExtraLife ? 1 : event instanceof DigEvent.Death ? -1 : 0;
                }
            }
            for (int seat = 0; seat < scores.length; seat++) {
                assertThat(game.score(seat)).isEqualTo(scores[seat]);
                assertThat(game.lives(seat)).isEqualTo(lives[seat]);
            }
        }
    }

    @Property(tries = 200, seed = "43")
    @Sampled
    void aDamagedSaveIsRefusedOrPlays(@ForAll long seed) {
        DigCombat game = newGame(seed % 16);
        script(seed % 16).subList(0, 200).forEach(game::step);
        String damaged = JsonMutations.mutate(writeSnapshot(game.snapshot()), new Random(seed));
        SaveFileTest.assertRefusedOrPlays(() -> open(readSnapshot(damaged)), seed);
    }
}

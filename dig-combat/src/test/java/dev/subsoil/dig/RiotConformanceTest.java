package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.state.DigStatus;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Rules move, fight, fill and shoot at random among one to four seats, and the game stays whole. */
class RiotConformanceTest implements DigConformance {
    private static final List<DigRule> RULES = List.of(new RiotRule(), new ChaosRule("chaos"), new ChaosRule("havoc"));
    private static final int STEPS = 300;

    private static boolean isAlone(long seed) {
        return Math.floorMod(seed / 27, 4) == 0;
    }

    private static DigCombatConfig config(long seed) {
        DigCombatConfig config = RiotRule.addTo(
                Math.floorMod(seed / 9, 3) == 0 ? ChaosRule.config(seed) : RandomGames.config(seed), seed);
        return isAlone(seed) ? config : RandomGames.withSeats(config, seed);
    }

    @Override
    public DigCombat newGame(long seed) {
        return DigCombat.createDigCombat(config(seed), RULES);
    }

    @Override
    public List<DigInput> script(long seed) {
        DigCommand act = DigCommand.of("act");
        return isAlone(seed)
                ? RandomGames.withCommands(RandomGames.script(seed, STEPS), seed, act)
                : RandomGames.scriptOfSeats(seed, STEPS, act);
    }

    @Override
    public DigCombat open(DigSnapshot snapshot) {
        return DigCombat.from(snapshot, RULES);
    }

    @Sampled
    @Property(tries = 300, seed = "51")
    void noActBreaksAnInvariantASaveOrAPicture(@ForAll long seed) {
        Set<String> done = playChecked(seed);
        Statistics.label("seats").collect(config(seed).players()).coverage(coverage -> {
            for (int seats = 1; seats <= DigInput.MOST_SEATS; seats++) {
                coverage.check(seats).count(games -> games >= 3);
            }
        });
        for (String act : RiotRule.ACTS) {
            Statistics.label(act)
                    .collect(done.contains(act))
                    .coverage(coverage -> coverage.check(true).count(games -> games >= 10));
        }
    }

    /** A twin that is loaded again and again has no caches, so a stale one shows as a difference. Returns the acts that were done. */
    private Set<String> playChecked(long seed) {
        DigCombat game = newGame(seed);
        DigCombat reloaded = game.copy();
        game.drain();
        Set<String> done = new TreeSet<>();
        Map<Cell, BitSet> picture = new HashMap<>();
        long drawn = 0;
        for (DigInput input : script(seed)) {
            game.step(input);
            reloaded.step(input);
            List<DigEvent> events = game.drain();
            assertThat(InvariantsTest.brokenInvariant(game))
                    .as("step %d", game.stepCount())
                    .isNull();
            assertThat(reloaded.drain()).isEqualTo(events);
            events.stream()
                    .filter(DigEvent.Custom.class::isInstance)
                    .forEach(event -> done.add(((DigEvent.Custom) event).name()));
            if (game.stepCount() % 23 == 0 && game.status() != DigStatus.GAME_OVER) {
                reloaded = open(readSnapshot(writeSnapshot(reloaded.snapshot())));
                assertThat(reloaded.state()).isEqualTo(game.state());
                assertThat(reloaded.checksum()).isEqualTo(game.checksum());
                game.field()
                        .changedSince(drawn)
                        .forEach(cell -> picture.put(cell, InvariantsTest.subCells(game.field(), cell)));
                drawn = game.field().revision();
            }
        }
        game.field()
                .changedSince(drawn)
                .forEach(cell -> picture.put(cell, InvariantsTest.subCells(game.field(), cell)));
        for (Cell cell : game.field().changedSince(0)) {
            assertThat(picture.get(cell)).as("%s", cell).isEqualTo(InvariantsTest.subCells(reloaded.field(), cell));
        }
        assertThat(reloaded.checksum()).isEqualTo(game.checksum());
        return done;
    }

    @Sampled
    @Property(tries = 100, seed = "53")
    void anUpgradeToTheSameConfigKeepsEverythingAndAnyOtherCanBeSaved(@ForAll long seed) {
        DigCombat game = newGame(seed);
        script(seed).subList(0, Math.floorMod(seed, STEPS)).forEach(game::step);

        DigUpgrade same = DigCombat.upgrade(game.snapshot(), game.config(), RULES);
        assertThat(same.game().differenceFrom(game.snapshot())).isEmpty();
        assertThat(same.dropped()).isEmpty();

        for (DigCombatConfig next :
                List.of(RandomGames.config(seed), RiotRule.addTo(RandomGames.config(~seed), seed))) {
            DigCombat carried = DigCombat.upgrade(game.snapshot(), next, RULES, DigUpgrade.Option.OTHER_NAME)
                    .game();
            assertThat(InvariantsTest.brokenInvariant(carried)).isNull();
            assertThat(readSnapshot(writeSnapshot(carried.snapshot()))).isEqualTo(carried.snapshot());
        }
    }

    @Sampled
    @Property(tries = 300, seed = "54")
    void aDamagedSaveIsRefusedOrPlays(@ForAll long seed) {
        DigCombat game = newGame(seed % 8);
        script(seed % 8).subList(0, 150).forEach(game::step);
        String damaged = JsonMutations.mutate(writeSnapshot(game.snapshot()), new Random(seed));
        SaveFileTest.assertRefusedOrPlays(() -> open(readSnapshot(damaged)), seed);
    }
}

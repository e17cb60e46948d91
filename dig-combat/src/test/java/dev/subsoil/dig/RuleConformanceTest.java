package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever rules do, the game stays whole, and its saves, copies, replays and rollbacks hold. */
@Sampled
class RuleConformanceTest implements DigConformance {
    private static final List<DigRule> RULES =
            Stream.concat(ChaosRule.BOTH.stream(), Stream.of(new DrunkRule())).toList();

    private static DigCombatConfig config(long seed) {
        return DrunkRule.addTo(ChaosRule.config(seed));
    }

    @Override
    public DigCombat newGame(long seed) {
        return DigCombat.createDigCombat(config(seed), RULES);
    }

    @Override
    public List<DigInput> script(long seed) {
        return RandomGames.withCommands(RandomGames.script(seed, 1000), seed, DigCommand.of("act", -seed));
    }

    @Override
    public DigCombat open(DigSnapshot snapshot) {
        return DigCombat.from(snapshot, RULES);
    }

    @Property(tries = 150, seed = "31")
    void noActBreaksAnInvariantOrASave(@ForAll long seed) {
        DigCombat game = newGame(seed);
        DigCombat reloaded = game.copy();
        long paid = game.drain().stream().mapToLong(DigEvent::points).sum();
        for (DigInput input : script(seed)) {
            game.step(input);
            reloaded.step(input);
            List<DigEvent> events = game.drain();
            paid += events.stream().mapToLong(DigEvent::points).sum();

            assertThat(game.score()).isEqualTo(paid).isNotNegative();
            assertThat(InvariantsTest.brokenInvariant(game))
                    .as("step %d", game.stepCount())
                    .isNull();
            assertThat(reloaded.drain()).isEqualTo(events);
            if (game.stepCount() % 47 == 0) {
                DigSnapshot read = readSnapshot(writeSnapshot(reloaded.snapshot()));
                assertThat(read.state()).isEqualTo(game.state());
                assertThat(read.field().items()).isEqualTo(game.field().items());
                reloaded = open(read);
            }
        }
        assertThat(reloaded.checksum()).isEqualTo(game.checksum());
    }

    @Property(tries = 60, seed = "32")
    void anySaveCanBeCarriedIntoAnyConfigAndSavedAgain(@ForAll long seed, @ForAll boolean related) {
        DigCombat game = newGame(seed);
        script(seed).subList(0, Math.floorMod(seed, 1000)).forEach(game::step);
        DigCombatConfig next = related
                ? config(seed).withRules(game.edition() % 3 + 1).withTouchRadius(0.3)
                : RandomGames.config(~seed);

        DigUpgrade upgrade = DigCombat.upgrade(game.snapshot(), next, RULES);

        DigCombat carried = upgrade.game();
        assertThat(List.of(carried.score(), carried.lives(), carried.round()))
                .isEqualTo(List.of(game.score(), game.lives(), game.round()));
        if (related) {
            assertThat(upgrade.restartReason().orElse("")).isIn("", "the changes would cost a life at once");
        }
        for (DigInput input : RandomGames.script(seed, 200)) {
            assertThat(InvariantsTest.brokenInvariant(carried)).isNull();
            if (carried.stepCount() % 50 == game.stepCount() % 50) {
                assertThat(readSnapshot(writeSnapshot(carried.snapshot()))).isEqualTo(carried.snapshot());
            }
            carried.step(input);
        }
    }

    @Property(tries = 300, seed = "33")
    void aDamagedSaveWithRulesIsRefusedOrPlays(@ForAll long seed) {
        DigCombat game = newGame(seed % 8);
        script(seed % 8).subList(0, 300).forEach(game::step);
        String damaged = JsonMutations.mutate(writeSnapshot(game.snapshot()), new Random(seed));

        SaveFileTest.assertRefusedOrPlays(() -> open(readSnapshot(damaged)), seed);
    }
}

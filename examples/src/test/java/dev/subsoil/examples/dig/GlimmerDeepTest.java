package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The gem cave can be won. */
class GlimmerDeepTest {
    private static final DigCombatConfig GAME = DigJson.readConfig(Path.of("games/glimmer-deep.json"));

    /** Every life ends by the clock, so this ends too. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theBotLeavesEveryRoundByItsExitWithoutAContinue(int players) {
        DigCombat game = DigCombat.createDigCombat(GAME.withPlayers(players));
        Function<DigCombat, DigInput> bots = Bot.perfect().inAllSeats();
        List<String> exits = new ArrayList<>();
        while (game.round() <= GAME.rounds().size() && game.status() != DigStatus.GAME_OVER) {
            game.step(bots.apply(game));
            for (DigEvent event : game.drain()) {
                if (event instanceof DigEvent.Bonus bonus && bonus.what().endsWith("exit")) {
                    exits.add(bonus.what());
                }
            }
        }

        assertThat(exits).containsExactly("exit", "deep exit", "deep exit", "deep exit", "deep exit", "grand exit");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void nothingComesLooseOrKillsBeforeThePlayerHasMoved(int round) {
        DigCombat game = DigCombat.createDigCombat(GAME.withStartRound(round));

        game.tick(8, DigInput.NONE);

        assertThat(game.drain())
                .map(DigEvent::kind)
                .contains(DigEventKind.PLAYING)
                .doesNotContain(DigEventKind.WOBBLE, DigEventKind.DEATH);
    }
}

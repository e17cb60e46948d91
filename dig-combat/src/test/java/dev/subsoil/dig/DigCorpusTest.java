package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.event.DigEventKind;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every build to the games that release 1.0.0 played. The file is never recorded again. */
class DigCorpusTest {
    /** All that a save of 1.0.0 has only at times: each key that can be null, empty, false or 0, and each word. */
    private static final String OPTIONAL_FACTS = """
            state.status=intro state.status=ready state.status=playing state.status=dying state.status=clear
            state.status=game-over state.nextLife state.digCredit state.fast state.ghostMeter state.freshKill
            state.clearedBy=enemies state.clearedBy=cherries state.clearedBy=extra state.clearedBy=diamond
            state.deathCause=enemy state.deathCause=fire state.deathCause=crush
            state.player.moving state.player.digging state.player.still state.player.introStep
            state.player.turnDeferred state.player.carrier state.player.pumping
            state.enemies.transformed state.enemies.origin=layout state.enemies.origin=nest state.enemies.origin=letter
            state.enemies.origin=summons state.enemies.phase=walk state.enemies.phase=ghost state.enemies.phase=inflated
            state.enemies.phase=stunned state.enemies.phase=windup state.enemies.phase=fire state.enemies.phase=digger
            state.enemies.phase=frozen state.enemies.phase=escaping state.enemies.phase=popped
            state.enemies.phase=crushed state.enemies.phase=killed state.enemies.phase=escaped state.enemies.inflate
            state.enemies.fireIn state.enemies.transformIn state.enemies.sincePump state.enemies.letter
            state.enemies.exit=left state.enemies.exit=right state.enemies.escapeLeg state.enemies.pendingGhost
            state.enemies.cutting state.enemies.carrier state.flames.length
            state.harpoon.phase=idle state.harpoon.phase=extending state.harpoon.phase=attached state.harpoon.target
            state.harpoon.sincePump state.harpoon.held
            state.ball.phase=held state.ball.phase=flying state.ball.phase=recharging state.ball.uses state.ball.away
            state.dropped state.vegetable.phase=waiting state.vegetable.phase=pending state.vegetable.phase=showing
            state.vegetable.phase=done state.nest.left state.nest.overdue state.nest.food=none state.nest.food=out
            state.nest.food=eaten state.nest.freezeLeft state.frozen state.summons.alpha state.summons.others
            state.queueWait state.queue.role=alpha state.queue.role=summon state.queue.letter
            state.extra.got state.extra.current state.wordCompleted state.streak.count state.streak.group
            state.streak.since state.diamond state.diamondAt.y state.diamondTaken state.popups.score
            state.previousInput.move state.previousInput.fire field.takenItems
            field.objects.phase=resting field.objects.phase=sliding field.objects.phase=wobbling
            field.objects.phase=falling field.objects.phase=breaking field.objects.slideSpeed field.objects.fellFrom
            """;

    static List<CorpusCase> cases() throws IOException {
        try (InputStream in = new GZIPInputStream(DigCorpusTest.class.getResourceAsStream("/corpus/1.0.0.json.gz"))) {
            return List.of(CorpusCase.MAPPER.readValue(in, CorpusCase[].class));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theReplayVerifiesAndPassesThroughTheSave(CorpusCase game) {
        var replay = DigJson.readReplay(game.replay());
        var config = game.trusted().isEmpty() ? replay.start().config() : DigJson.readConfig(game.trusted());

        Verdict verdict = replay.verify(DigCombat.createDigCombat(config));
        Playback<DigCombat> playback = Playback.of(replay, DigCombat::from);
        playback.seek(game.saveStep());

        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(DigJson.write(replay)).isEqualTo(game.replay());
        assertThat(DigJson.write(playback.game().snapshot())).isEqualTo(game.save());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theSaveHasTheFutureThatItHad(CorpusCase game) {
        assertThat(CorpusCase.futureOf(loaded(game), inputsAfterSave(game))).isEqualTo(game.future());
    }

    @Test
    void theFuturesHaveEveryEventOfTheRelease() throws IOException {
        Set<DigEventKind> seen = EnumSet.noneOf(DigEventKind.class);
        for (CorpusCase game : cases()) {
            DigCombat played = loaded(game);
            inputsAfterSave(game).forEach(played::step);
            played.drain().forEach(event -> seen.add(event.kind()));
        }

        assertThat(seen).isEqualTo(EnumSet.range(DigEventKind.ROUND_START, DigEventKind.THAW));
    }

    @Test
    void theSavesHaveEveryOptionalKeyOfTheRelease() throws IOException {
        Set<String> facts = new TreeSet<>();
        cases().forEach(game -> facts.addAll(CorpusCase.factsOf(game.save())));

        assertThat(Set.of(OPTIONAL_FACTS.trim().split("\\s+", -1)))
                .filteredOn(fact -> !facts.contains(fact))
                .isEmpty();
    }

    private static DigCombat loaded(CorpusCase game) {
        return DigCombat.from(DigJson.readSnapshot(game.save()));
    }

    private static List<DigInput> inputsAfterSave(CorpusCase game) {
        var replay = DigJson.readReplay(game.replay());
        return replay.inputs().subList(game.saveStep(), replay.length());
    }
}

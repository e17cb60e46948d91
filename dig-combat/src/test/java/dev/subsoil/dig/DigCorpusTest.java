package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.event.DigEventKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every build to the games that each release played. The files are never recorded again. */
class DigCorpusTest {
    /** All that a save of 1.0.0 has only at times: each key that can be null, empty, false or 0, and each word. */
    private static final String FACTS_OF_1_0 = """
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

    /** The same for what 1.1.0 added. */
    private static final String FACTS_OF_1_1 = """
            opened.x opened.y field.placedItems.id field.placedItems.kind field.placedItems.at.x state.clearedBy=exit
            state.clearedBy=rule state.deathCause=give-up state.deathCause=rule state.deathCause=time
            state.continuesUsed state.doomed state.wonByRule state.exitTaken state.lifeTime state.peakScore
            state.effects.boots state.effects.helmet state.itemKinds.key.taken state.itemKinds.lever.taken
            state.player.lead state.harpoon.earlyTaps state.queue.role=nest state.weapon=chaos.ball
            state.weapon=havoc.spear state.extensions.chaos.playerSpeed state.extensions.chaos.variables.GAME
            state.extensions.chaos.variables.ROUND state.extensions.chaos.variables.LIFE state.enemies.origin=rule
            state.enemies.homeFacing state.enemies.stunLength state.enemies.wounds state.enemies.extensions.chaos.speed
            state.enemies.extensions.chaos.variables.mark
            """;

    private static final List<CorpusCase> OF_1_0 = read("1.0.0");
    private static final List<CorpusCase> OF_1_1 = read("1.1.0");

    static Stream<CorpusCase> cases() {
        return Stream.concat(OF_1_0.stream(), OF_1_1.stream());
    }

    private static List<CorpusCase> read(String release) {
        try (InputStream in =
                new GZIPInputStream(DigCorpusTest.class.getResourceAsStream("/corpus/" + release + ".json.gz"))) {
            return List.of(CorpusCase.MAPPER.readValue(in, CorpusCase[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theReplayVerifiesAndPassesThroughTheSave(CorpusCase game) {
        var replay = DigJson.readReplay(game.replay());
        var config = game.trusted().isEmpty() ? replay.start().config() : DigJson.readConfig(game.trusted());

        Verdict verdict = replay.verify(DigCombat.createDigCombat(config, CorpusCase.RULES));
        Playback<DigCombat> playback = Playback.of(replay, start -> DigCombat.from(start, CorpusCase.RULES));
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
    void theFuturesHaveEveryEventOfTheirRelease() {
        assertThat(eventsOf(OF_1_0)).isEqualTo(EnumSet.range(DigEventKind.ROUND_START, DigEventKind.THAW));
        assertThat(eventsOf(OF_1_1)).isEqualTo(EnumSet.range(DigEventKind.ROUND_START, DigEventKind.CUSTOM));
    }

    @Test
    void theSavesHaveEveryOptionalKeyOfTheirRelease() {
        assertThat(factsOf(OF_1_0)).contains(FACTS_OF_1_0.trim().split("\\s+", -1));
        assertThat(factsOf(OF_1_1)).contains(FACTS_OF_1_1.trim().split("\\s+", -1));
    }

    @Test
    void aSaveFromBetweenTwoStepsKeepsItsTapAndItsCommand() {
        String save = SaveFiles.read(Path.of("src/test/resources/corpus/1.1.0-mid-frame.save.json"));
        DigCombat game = DigCombat.from(DigJson.readSnapshot(save));
        assertThat(save).contains("latchedFireChanges", "latchedCommands");
        assertThat(DigJson.write(game.snapshot())).isEqualTo(save);

        game.tick(0.05, DigInput.NONE);

        assertThat(game.checksum()).isEqualTo(5_286_843_984_711_805_952L);
    }

    private static Set<DigEventKind> eventsOf(List<CorpusCase> games) {
        Set<DigEventKind> seen = EnumSet.noneOf(DigEventKind.class);
        for (CorpusCase game : games) {
            DigCombat played = loaded(game);
            inputsAfterSave(game).forEach(played::step);
            played.drain().forEach(event -> seen.add(event.kind()));
        }
        return seen;
    }

    private static Set<String> factsOf(List<CorpusCase> games) {
        Set<String> facts = new TreeSet<>();
        games.forEach(game -> facts.addAll(CorpusCase.factsOf(game.save())));
        return facts;
    }

    private static DigCombat loaded(CorpusCase game) {
        return DigCombat.from(DigJson.readSnapshot(game.save()), CorpusCase.RULES);
    }

    private static List<DigInput> inputsAfterSave(CorpusCase game) {
        var replay = DigJson.readReplay(game.replay());
        return replay.inputs().subList(game.saveStep(), replay.length());
    }
}

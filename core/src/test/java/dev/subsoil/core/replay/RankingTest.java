package dev.subsoil.core.replay;

import static dev.subsoil.core.Objection.ASSISTED;
import static dev.subsoil.core.Objection.CONTINUED;
import static dev.subsoil.core.Objection.OWN_SEED;
import static dev.subsoil.core.Objection.REWOUND;
import static dev.subsoil.core.Objection.UNFINISHED;
import static dev.subsoil.core.Objection.UNVERIFIED;
import static dev.subsoil.core.Objection.ZERO_SCORE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTest {
    private final Tally game = new Tally();
    private final Recorder<Integer, List<Long>> recorder = Recorder.start(game);

    private Ranking rank(Objection... allowed) {
        return recorder.replay().rank(new Tally(), allowed);
    }

    @Test
    void aFinishedGameHasItsScore() {
        game.play(5, Tally.QUIT);

        assertThat(rank().score()).hasValue(-999_995);
        assertThat(rank().message()).isEqualTo("ranked: score -999995");
    }

    @Test
    void allThatStandsAgainstAGameIsNamedAndEachCanBeAllowed() {
        var history = History.start(game, 5);
        game.play(Tally.QUIT, Tally.CONTINUE, 4);
        history.rewind(1);
        recorder.markAssisted();

        assertThat(rank().score()).isEmpty();
        assertThat(rank().objections()).containsExactly(UNFINISHED, REWOUND, CONTINUED, ASSISTED, ZERO_SCORE);
        assertThat(rank(UNFINISHED, CONTINUED, ASSISTED).message())
                .isEqualTo("not ranked: the game was rewound; the score is 0");
        Ranking lenient = rank(UNFINISHED, REWOUND, CONTINUED, ASSISTED, ZERO_SCORE, Objection.PAUSED);
        assertThat(lenient.score()).hasValue(0);
        assertThat(lenient.waived()).isEqualTo(rank().objections());
    }

    @Test
    void theStatusOfARewoundGameIsNeverThePlainOne() {
        var history = History.start(game, 5);
        game.play(1);
        history.rewind(1);
        game.play(Tally.QUIT);

        assertThat(rank().verdict().outcome().status()).isEqualTo("over-rewound");
        assertThat(game.markedRewound).isTrue();
    }

    @Test
    void aFalseClaimCannotBeAllowed() {
        game.play(Tally.QUIT);
        var honest = recorder.replay();
        var forged =
                Replay.of(honest.start(), honest.inputs(), honest.checksums(), new Outcome("over", 9), false, false);

        assertThat(forged.rank(new Tally(), UNFINISHED, OWN_SEED).objections()).containsExactly(UNVERIFIED);
        assertThat(forged.rank(new Tally()).message()).startsWith("not ranked: the replay claims score 9");
        assertThatThrownBy(() -> forged.rank(new Tally(), UNVERIFIED)).hasMessageContaining("cannot be allowed");
    }

    @Test
    void aSeedOfThePlayersOwnIsNamedAndCountsOnlyWhereItIsAllowed() {
        game.restore(List.of(0L, 40L));
        game.play(Tally.QUIT);

        assertThat(rank().objections()).containsExactly(OWN_SEED);
        assertThat(rank().verdict().isVerified()).isFalse();
        assertThat(rank(OWN_SEED).score()).hasValue(-999_960);
    }

    @Test
    void noMessageHoldsAValueOfTheTrustedGame() {
        game.play(Tally.QUIT);
        Tally secret = Tally.from(List.of(0L, 31_337L));

        assertThat(recorder.replay().verify(secret).message()).doesNotContain("31337");
        assertThat(recorder.replay().rank(secret).message()).isEqualTo("not ranked: it was played with another seed");
    }

    @Test
    void rankingKeepsToItsBudget() {
        game.play(1, 2, Tally.QUIT);

        assertThat(recorder.replay().rank(new Tally(), 2, 100).verdict().kind()).isEqualTo(Verdict.Kind.TOO_LONG);
    }
}

package dev.subsoil.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void drawsTheReferenceOutputsOfXoshiro256StarStar() {
        Rng rng = Rng.from(new RngState(1, 2, 3, 4));

        assertThat(Stream.generate(() -> Long.toUnsignedString(rng.nextLong())).limit(8))
                .containsExactly(
                        "11520",
                        "0",
                        "1509978240",
                        "1215971899390074240",
                        "1216172134540287360",
                        "607988272756665600",
                        "16172922978634559625",
                        "8476171486693032832");
    }

    @Property(tries = 50, seed = "1")
    void seedsAsTheJdksOwnSplitMix64Does(@ForAll long seed) {
        SplittableRandom jdk = new SplittableRandom(seed);

        assertThat(Rng.seeded(seed).snapshot())
                .isEqualTo(new RngState(jdk.nextLong(), jdk.nextLong(), jdk.nextLong(), jdk.nextLong()));
    }

    @Test
    void aLargeBoundIsUnbiased() {
        // Without rejection, a bound of 3/8 of 2^32 gives the residue 2 in a quarter of the draws, not a third.
        Rng rng = Rng.seeded(1);
        long twos = IntStream.range(0, 30_000)
                .filter(i -> rng.nextInt(3 << 29) % 3 == 2)
                .count();

        assertThat(twos).isBetween(9_700L, 10_300L);
    }

    @Test
    void aCopyAndASnapshotCarryOnAlike() {
        Rng rng = Rng.seeded(5);
        rng.nextDouble();
        Rng copy = rng.copy();
        Rng restored = Rng.from(rng.snapshot());

        assertThat(rng.nextLong()).isEqualTo(copy.nextLong()).isEqualTo(restored.nextLong());
    }

    @Test
    void refusesWhatCannotWork() {
        assertThatThrownBy(() -> Rng.from(new RngState(0, 0, 0, 0))).hasMessageContaining("all four words are 0");
        assertThatThrownBy(() -> Rng.seeded(1).nextInt(0)).hasMessageContaining("bound: 0");
    }
}

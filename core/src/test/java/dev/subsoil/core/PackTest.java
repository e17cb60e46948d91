package dev.subsoil.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PackTest {
    @Test
    void composingInstallsEachPackOnceAfterWhatItNeeds() {
        Pack<Integer> base = new Pack<>("base", List.of(), 1);
        Pack<Integer> left = new Pack<>("left", List.of(base), 2);
        Pack<Integer> right = new Pack<>("right", List.of(base, left), 3);

        assertThat(Pack.compose(right, left, base)).containsExactly(base, left, right);
    }
}

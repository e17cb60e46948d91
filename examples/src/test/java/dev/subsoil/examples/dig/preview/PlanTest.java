package dev.subsoil.examples.dig.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.check.RoundCheck;
import dev.subsoil.examples.dig.check.Rounds;
import org.junit.jupiter.api.Test;

/** A plan shows the route, and what is sealed off. */
class PlanTest {
    private static final int CELL = 40;

    private static int centreOf(String map, int x, int y) {
        Picture plan = new Picture(5 * CELL, 2 * CELL);
        Plan.draw(new RoundCheck(Rounds.of(map, "exit"), 1), plan.pen(), CELL);
        return plan.image().getRGB(x * CELL + CELL / 2, y * CELL + CELL / 2) & 0xFFFFFF;
    }

    @Test
    void theRouteGoesRoundBedrock() {
        assertThat(centreOf("P.X.E #####", 2, 1)).isEqualTo(Plan.ROUTE);
        assertThat(centreOf("P.X.E #####", 2, 0)).isNotEqualTo(Plan.ROUTE);
    }

    @Test
    void onlyTheEarthBeyondAWallIsMarked() {
        assertThat(centreOf("PEX## ##X##", 4, 1)).isNotEqualTo(centreOf("PEX## #####", 4, 1));
        assertThat(centreOf("PEX## ##X##", 1, 1)).isEqualTo(centreOf("PEX## #####", 1, 1));
    }
}

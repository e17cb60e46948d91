package dev.subsoil.examples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import java.util.ArrayList;
import java.util.List;

/** Turns the keyboard into a {@link DigInput}. Of two arrows that are down the newer wins, which eases corners. */
final class Controls extends InputAdapter {
    /** The arrow keys, the last pressed first. */
    private final List<Arrow> arrows = new ArrayList<>(List.of(
            new Arrow(Keys.UP, Direction.UP),
            new Arrow(Keys.DOWN, Direction.DOWN),
            new Arrow(Keys.LEFT, Direction.LEFT),
            new Arrow(Keys.RIGHT, Direction.RIGHT)));

    private record Arrow(int key, Direction direction) {}

    @Override
    public boolean keyDown(int key) {
        arrows.sort((a, b) -> Boolean.compare(b.key() == key, a.key() == key));
        return false;
    }

    DigInput input() {
        for (Arrow arrow : arrows) {
            if (isDown(arrow.key())) {
                return DigInput.of(arrow.direction(), isDown(Keys.SPACE));
            }
        }
        return DigInput.of(null, isDown(Keys.SPACE));
    }

    /** A tap that is over within one frame counts too. */
    private static boolean isDown(int key) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyJustPressed(key);
    }
}

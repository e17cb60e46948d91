package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A shape reads from Jackson's tree, yet the JVM must not need Jackson to load one for checking or comparing. */
class WithoutJacksonTest {
    @Test
    void gamesAreCheckedPlayedAndCompared() throws ReflectiveOperationException {
        assertThat(withoutJackson(Playing.class).get()).isEqualTo(new Playing().get());
    }

    @Test
    void savingNeedsIt() throws ReflectiveOperationException {
        assertThatThrownBy(withoutJackson(Saving.class)::get).isInstanceOf(NoClassDefFoundError.class);
    }

    public static final class Playing implements Supplier<Object> {
        @Override
        public Object get() {
            DigCombat dig = DigCombat.createDigCombat(DigPresets.rootboundPreset());
            DigCombat other = DigCombat.createDigCombat(dig.config().withLives(9));
            dig.step(DigInput.NONE);
            MinesweeperGame mines =
                    MinesweeperGame.create(BoardConfig.beginner().withSeed(1));
            mines.step(MinesInput.reveal(Cell.of(4, 4)));
            return List.of(
                    dig.checksum(),
                    dig.snapshot().equals(dig.copy().snapshot()),
                    dig.differenceFrom(other.snapshot()),
                    mines.checksum());
        }
    }

    public static final class Saving implements Supplier<Object> {
        @Override
        public Object get() {
            return DigJson.write(DigPresets.rootboundPreset());
        }
    }

    private static Supplier<?> withoutJackson(Class<?> program) throws ReflectiveOperationException {
        ClassLoader subsoilAlone = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.startsWith("dev.subsoil.")) {
                    throw new ClassNotFoundException(name);
                }
                try (InputStream in = program.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                    byte[] code = in.readAllBytes();
                    return defineClass(name, code, 0, code.length);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        return (Supplier<?>)
                subsoilAlone.loadClass(program.getName()).getConstructor().newInstance();
    }
}

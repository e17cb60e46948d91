package dev.subsoil.examples.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
    @Test
    void aJarWithoutThePageSaysHowToBuildIt() {
        assertThatThrownBy(() -> ServeCommand.requirePage(ClassLoader.getPlatformClassLoader()))
                .isInstanceOf(SubsoilException.class)
                .hasMessageEndingWith("build it with: mvn -Dquick -DskipTests -Pweb package");
    }

    @Test
    void aPortOutOfRangeIsBadInput() {
        StringWriter err = new StringWriter();
        assertThat(Main.commandLine().setErr(new PrintWriter(err)).execute("serve", "--port", "70000"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("70000 is out of range");
    }
}

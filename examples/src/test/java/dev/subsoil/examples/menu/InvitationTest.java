package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.keeping.Folder;
import java.awt.event.KeyEvent;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvitationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1:7400 salt",
                " 127.0.0.1\u00A0 salt ",
                "ws://127.0.0.1:7400   code salt",
                "subsoil join ws://127.0.0.1:7400 --code salt"
            })
    void eachWayOfPassingItOnReadsAlike(String typed) {
        Invitation invitation = Invitation.parse(typed);

        assertThat(invitation).isEqualTo(new Invitation(URI.create("ws://127.0.0.1:7400"), "salt"));
        assertThat(Invitation.parse(invitation.toString())).isEqualTo(invitation);
    }

    @Test
    void aMistakeSaysWhatIsWanted() {
        assertThatThrownBy(() -> Invitation.parse("127.0.0.1")).hasMessageContaining("a space and the code");
        assertThatThrownBy(() -> Invitation.parse("127,0,0,1 salt"))
                .hasMessageStartingWith("\"127,0,0,1\" is not an address");
    }

    @Test
    void theMenusShortcutsAreLettersWhileItIsTyped(@TempDir Path data) {
        Choices choices = new Choices(
                List.of(new JoinGame(MatchWindow.pastMatches(new Folder(data)))),
                launch -> {
                    throw new AssertionError("a letter opened a window");
                },
                save -> {});

        "cw nx".chars().forEach(typed -> choices.press(Character.toUpperCase(typed), (char) typed, false));
        choices.press(KeyEvent.VK_SHIFT, KeyEvent.CHAR_UNDEFINED, true);
        choices.press(KeyEvent.VK_BACK_SPACE, '\b', false);

        assertThat(choices.typed()).isEqualTo("cw n");
    }
}

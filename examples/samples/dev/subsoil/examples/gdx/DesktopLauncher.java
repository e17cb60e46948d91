package dev.subsoil.examples.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the game in a window. It is the only class that knows the platform. */
public final class DesktopLauncher {
    private DesktopLauncher() {}

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Saltglow");
        window.setWindowedMode(816, 624);
        window.setPauseWhenLostFocus(true);
        window.disableAudio(true);
        new Lwjgl3Application(new SaltglowGame(), window);
    }
}

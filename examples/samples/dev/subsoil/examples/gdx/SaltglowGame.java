package dev.subsoil.examples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.files.FileHandle;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;

/** Joins the rules to the life cycle of libGDX: it ticks in {@link #render} and saves in {@link #pause}. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() before anything else.
public final class SaltglowGame extends ApplicationAdapter {
    /** Seconds. A longer stall is not played, so that it cannot cost a life. */
    private static final float LONGEST_FRAME = 0.25f;

    private static final String ASSETS = "dev/subsoil/examples/gdx/";

    private final Controls controls = new Controls();
    private FileHandle saveFile;
    private DigCombat game;
    private MineRenderer renderer;
    private boolean paused;

    @Override
    public void create() {
        Gdx.input.setInputProcessor(controls);
        renderer = new MineRenderer();
        saveFile = Gdx.files.local("saltglow-save.json");
        game = saveFile.exists() ? load() : newGame();
        paused = game.stepCount() > 0;
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.P)) {
            togglePause();
        }
        if (Gdx.input.isKeyJustPressed(Keys.ENTER) && game.status() == DigStatus.GAME_OVER) {
            game = newGame();
            paused = false;
        }
        if (Gdx.input.isKeyJustPressed(Keys.T)) {
            playTiledMap();
        }
        float dt = paused ? 0 : Math.min(Gdx.graphics.getDeltaTime(), LONGEST_FRAME);
        if (!paused) {
            game.tick(dt, controls.input());
        }
        for (DigEvent event : game.drain()) {
            switch (event.kind()) {
                case POP, CRUSH -> renderer.flareLantern();
                default -> {} // Sounds belong here too.
            }
        }
        renderer.draw(game, dt, paused);
    }

    /** libGDX also calls this on the way out, and Android may end the process at any time after it. */
    @Override
    public void pause() {
        paused = true;
        try {
            SaveFiles.write(saveFile.file().toPath(), DigJson.write(game.snapshot()));
        } catch (SubsoilException e) {
            Gdx.app.error("Saltglow", e.getMessage());
        }
    }

    @Override
    public void dispose() {
        renderer.dispose();
    }

    private void togglePause() {
        if (paused) {
            paused = false;
        } else {
            pause();
        }
    }

    /** Starts a game of the one round that was drawn in Tiled. A map with a mistake leaves the present game as it is. */
    private void playTiledMap() {
        try {
            DigRound round = TiledRound.read(Gdx.files.internal(ASSETS + "cavern.tmx"));
            DigCombatConfig symbols = DigJson.readConfig(
                    Gdx.files.internal(ASSETS + "symbols.json").readString("UTF-8"));
            game = DigCombat.createDigCombat(symbols.withRounds(round).withLoopFrom(0));
            paused = false;
        } catch (SubsoilException e) {
            Gdx.app.error("cavern.tmx", e.getMessage());
        }
    }

    private DigCombat load() {
        try {
            return DigCombat.from(
                    DigJson.readSnapshot(SaveFiles.read(saveFile.file().toPath())));
        } catch (SubsoilException e) {
            // It may be from a newer release, so the next save must not replace it.
            FileHandle kept = saveFile.sibling("saltglow-save." + System.currentTimeMillis() + ".json");
            saveFile.moveTo(kept);
            Gdx.app.error("Saltglow", "The save does not load, and is kept as " + kept + ": " + e.getMessage());
            return newGame();
        }
    }

    private static DigCombat newGame() {
        return DigCombat.createDigCombat(DigPresets.saltglowPreset().withSeed(System.nanoTime()));
    }
}

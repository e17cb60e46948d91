package dev.subsoil.examples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.PlayerState;
import java.util.Objects;

/** Draws a game and never changes it. The camera counts in cells with y down, as the rules do. */
final class MineRenderer implements Disposable {

    private static final Color DARK = Color.valueOf("10202a");
    private static final Color BEDROCK = Color.valueOf("3a3348");
    private static final Color HARD_EARTH = Color.valueOf("70767c");
    private static final Color GEM = Color.valueOf("38d8f8");
    private static final Color SALT = Color.valueOf("f6eef0");
    private static final Color TEAL = Color.valueOf("35d0c0");
    private static final Color LANTERN = Color.valueOf("ffd27a");
    private static final Color CREATURE = Color.valueOf("a99bff");
    private static final Color[] STRATA = {Color.valueOf("c98b98"), Color.valueOf("a2647f"), Color.valueOf("37747c")};

    private final OrthographicCamera camera = new OrthographicCamera();
    private final FitViewport viewport = new FitViewport(1, 1, camera);
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont(true);
    private float flareSeconds;

    MineRenderer() {
        camera.setToOrtho(true);
        font.setUseIntegerPositions(false);

        font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }

    void flareLantern() {
        flareSeconds = 0.5f;
    }

    void draw(DigCombat game, float dt, boolean paused) {
        flareSeconds = Math.max(0, flareSeconds - dt);
        DigState state = game.state();
        fit(game.field());
        ScreenUtils.clear(DARK);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        drawSalt(game.field());
        game.field().items().forEach(item -> drawItem(item, game));
        game.field().objects().forEach(object -> drawObject(object, game));
        drawCrawler(state, game.alpha());
        state.enemies().forEach(enemy -> drawEnemy(enemy, game.alpha()));
        shapes.setColor(SALT);
        state.flames().forEach(arc -> ray((float) arc.x(), (float) arc.y(), arc.direction(), arc.length(), 0.3f));
        shapes.end();
        drawText(state, paused);
    }

    /** A whole number is the centre of a cell, and the score takes row -1. */
    private void fit(Excavation field) {
        viewport.setWorldSize(field.cols(), field.rows() + 1);
        camera.position.set(field.cols() / 2f - 0.5f, field.rows() / 2f - 1, 0);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        font.getData().setScale(field.cols() / 800f);
    }

    private void drawSalt(Excavation field) {
        int parts = field.subdivisions();
        float size = 1f / parts;
        for (int y = 0; y < field.rows() * parts; y++) {
            for (int x = 0; x < field.cols() * parts; x++) {
                if (!field.isDug(x, y)) {
                    Cell cell = Cell.of(x / parts, y / parts);
                    shapes.setColor(
                            switch (field.terrain(cell)) {
                                case BEDROCK -> BEDROCK;
                                default ->
                                    field.earthKind(cell).isPresent()
                                            ? HARD_EARTH
                                            : STRATA[field.stratum(cell) % STRATA.length];
                            });
                    shapes.rect(x * size - 0.5f, y * size - 0.5f, size, size);
                }
            }
        }
    }

    /** An item that waits for keys is dim, and has a pip for each that is still wanted. */
    private void drawItem(Item item, DigCombat game) {
        ItemKindDef kind = game.config().itemKinds().get(item.kind());
        int wanted = kind == null ? 0 : kind.stillNeeds(game.state().collected());
        shapes.setColor(wanted > 0 ? Color.GRAY : LANTERN);
        shapes.circle(item.at().x(), item.at().y(), kind != null && kind.clears() ? 0.45f : 0.3f, 4);
        shapes.setColor(GEM);
        for (int pip = 0; pip < wanted; pip++) {
            float angle = MathUtils.PI2 * pip / wanted;
            shapes.circle(
                    item.at().x() + 0.2f * MathUtils.sin(angle), item.at().y() - 0.2f * MathUtils.cos(angle), 0.08f, 4);
        }
    }

    private void drawObject(LooseObject object, DigCombat game) {
        DigObjectKind kind = Objects.requireNonNull(game.config().objectKinds().get(object.kind()));
        float x = (float) object.xAt(game.alpha());
        float y = (float) object.yAt(game.alpha());
        float shake = object.phase() == ObjectPhase.WOBBLING ? (float) Math.sin(object.timer() * 40) * 0.06f : 0;
        shapes.setColor(kind.item().isPresent() ? GEM : SALT);
        shapes.getColor().a = object.phase() == ObjectPhase.BREAKING ? 0.4f : 1;
        int sides = kind.item().isPresent() ? 4 : kind.rolls() ? 20 : kind.pushable() ? 9 : 6;
        shapes.circle(x + shake, y, 0.45f, sides);
    }

    private void drawCrawler(DigState state, double alpha) {
        PlayerState player = state.player();
        float x = (float) player.xAt(alpha);
        float y = (float) player.yAt(alpha);
        Direction facing = player.direction();
        shapes.setColor(LANTERN.r, LANTERN.g, LANTERN.b, player.alive() ? 0.14f : 0);
        shapes.circle(x, y, 1.1f + 2 * flareSeconds, 40);
        shapes.setColor(TEAL);
        ray(x, y, facing, state.harpoon().map(HarpoonState::length).orElse(0.0), 0.1f);
        shapes.setColor(player.alive() ? TEAL : BEDROCK);
        shapes.rect(x - 0.24f, y - 0.24f, 0.48f, 0.48f);
        shapes.setColor(Color.GRAY);
        for (int side = -1; side <= 1; side += 2) {
            float trackX = x - 0.34f * facing.dx() + 0.28f * side * facing.dy();
            float trackY = y - 0.34f * facing.dy() + 0.28f * side * facing.dx();
            ray(trackX, trackY, facing, 0.68, 0.16f);
        }
        shapes.setColor(LANTERN);
        shapes.circle(x + 0.2f * facing.dx(), y + 0.2f * facing.dy(), 0.15f, 16);
    }

    private void drawEnemy(EnemyState enemy, double alpha) {
        float x = (float) enemy.xAt(alpha);
        float y = (float) enemy.yAt(alpha);
        int sides = switch (enemy.kind()) {
            case "skitter" -> 3;
            case "arcmite" -> 4;
            case "auger" -> 5;
            default -> 16;
        };
        float opacity = switch (enemy.phase()) {
            case GHOST -> 0.55f;
            case POPPED, CRUSHED, ESCAPED -> 0.25f;
            default -> 1;
        };
        float crust = enemy.inflate() > 0 ? (float) enemy.progress() : 0; // The brine line salts it over.
        shapes.setColor(CREATURE);
        shapes.getColor().lerp(SALT, crust).a = opacity;
        shapes.circle(x, y, 0.37f, sides);
        shapes.setColor(enemy.phase() == EnemyPhase.WINDUP ? SALT : DARK);
        shapes.circle(
                x + 0.1f * enemy.direction().dx(), y + 0.1f * enemy.direction().dy(), 0.1f, 10);
    }

    private void ray(float x, float y, Direction way, double length, float width) {
        shapes.rectLine(x, y, x + way.dx() * (float) length, y + way.dy() * (float) length, width);
    }

    private void drawText(DigState state, boolean paused) {
        String notice = switch (state.status()) {
            case GAME_OVER -> "The lantern is out. Enter starts again";
            default -> paused ? "Paused. P plays on" : "Arrows dig, Space fires, P pauses, T plays the Tiled map";
        };
        batch.setProjectionMatrix(camera.combined);
        batch.begin();
        String clock =
                state.timeLeft().map(left -> "   Time " + (int) Math.ceil(left)).orElse("");
        font.draw(
                batch,
                "Score " + state.score() + "   Lives " + state.lives() + "   Round " + state.round() + clock,
                0,
                -1.1f);
        font.draw(batch, notice, 0, -1.1f, viewport.getWorldWidth() - 1, Align.right, false);
        state.popups().forEach(popup -> font.draw(batch, "+" + popup.score(), (float) popup.x(), (float) popup.y()));
        batch.end();
    }

    @Override
    public void dispose() {
        shapes.dispose();
        batch.dispose();
        font.dispose();
    }
}

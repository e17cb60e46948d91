package dev.subsoil.dig.event;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Names each type of {@link DigEvent}. Later releases may add values. */
public enum DigEventKind {
    /** See {@link DigEvent.RoundStart}. */
    @JsonProperty("round-start")
    ROUND_START,
    /** See {@link DigEvent.Playing}. */
    @JsonProperty("playing")
    PLAYING,
    /** See {@link DigEvent.Dig}. */
    @JsonProperty("dig")
    DIG,
    /** See {@link DigEvent.Harpoon}. */
    @JsonProperty("harpoon")
    HARPOON,
    /** See {@link DigEvent.Hit}. */
    @JsonProperty("hit")
    HIT,
    /** See {@link DigEvent.Pump}. */
    @JsonProperty("pump")
    PUMP,
    /** See {@link DigEvent.Pop}. */
    @JsonProperty("pop")
    POP,
    /** See {@link DigEvent.Deflate}. */
    @JsonProperty("deflate")
    DEFLATE,
    /** See {@link DigEvent.Ghost}. */
    @JsonProperty("ghost")
    GHOST,
    /** See {@link DigEvent.Materialise}. */
    @JsonProperty("materialise")
    MATERIALISE,
    /** See {@link DigEvent.Fire}. */
    @JsonProperty("fire")
    FIRE,
    /** See {@link DigEvent.Fall}. */
    @JsonProperty("fall")
    FALL,
    /** See {@link DigEvent.Crush}. */
    @JsonProperty("crush")
    CRUSH,
    /** See {@link DigEvent.Vegetable}. */
    @JsonProperty("vegetable")
    VEGETABLE,
    /** See {@link DigEvent.Bonus}. */
    @JsonProperty("bonus")
    BONUS,
    /** See {@link DigEvent.SpeedUp}. */
    @JsonProperty("speed-up")
    SPEED_UP,
    /** See {@link DigEvent.Escape}. */
    @JsonProperty("escape")
    ESCAPE,
    /** See {@link DigEvent.Escaped}. */
    @JsonProperty("escaped")
    ESCAPED,
    /** See {@link DigEvent.Throw}. */
    @JsonProperty("throw")
    THROW,
    /** See {@link DigEvent.BallKill}. */
    @JsonProperty("ball-kill")
    BALL_KILL,
    /** See {@link DigEvent.CatchBall}. */
    @JsonProperty("catch-ball")
    CATCH_BALL,
    /** See {@link DigEvent.Cherry}. */
    @JsonProperty("cherry")
    CHERRY,
    /** See {@link DigEvent.Spawn}. */
    @JsonProperty("spawn")
    SPAWN,
    /** See {@link DigEvent.Transform}. */
    @JsonProperty("transform")
    TRANSFORM,
    /** See {@link DigEvent.Eat}. */
    @JsonProperty("eat")
    EAT,
    /** See {@link DigEvent.Food}. */
    @JsonProperty("food")
    FOOD,
    /** See {@link DigEvent.Alpha}. */
    @JsonProperty("alpha")
    ALPHA,
    /** See {@link DigEvent.Letter}. */
    @JsonProperty("letter")
    LETTER,
    /** See {@link DigEvent.Diamond}. */
    @JsonProperty("diamond")
    DIAMOND,
    /** See {@link DigEvent.Death}. */
    @JsonProperty("death")
    DEATH,
    /** See {@link DigEvent.ExtraLife}. */
    @JsonProperty("extra-life")
    EXTRA_LIFE,
    /** See {@link DigEvent.Clear}. */
    @JsonProperty("clear")
    CLEAR,
    /** See {@link DigEvent.GameOver}. */
    @JsonProperty("game-over")
    GAME_OVER,
    /** See {@link DigEvent.Wobble}. */
    @JsonProperty("wobble")
    WOBBLE,
    /** See {@link DigEvent.Land}. */
    @JsonProperty("land")
    LAND,
    /** See {@link DigEvent.Break}. */
    @JsonProperty("break")
    BREAK,
    /** See {@link DigEvent.Windup}. */
    @JsonProperty("windup")
    WINDUP,
    /** See {@link DigEvent.Bounce}. */
    @JsonProperty("bounce")
    BOUNCE,
    /** See {@link DigEvent.Thaw}. */
    @JsonProperty("thaw")
    THAW,
    /** See {@link DigEvent.Stun}. */
    @JsonProperty("stun")
    STUN,

    /** See {@link DigEvent.Kill}. */
    @JsonProperty("kill")
    KILL,

    /** See {@link DigEvent.Open}. */
    @JsonProperty("open")
    OPEN,

    /** See {@link DigEvent.EffectEnd}. */
    @JsonProperty("effect-end")
    EFFECT_END,

    /** See {@link DigEvent.Continue}. */
    @JsonProperty("continue")
    CONTINUE,

    /** See {@link DigEvent.Spend}. */
    @JsonProperty("spend")
    SPEND,

    /** See {@link DigEvent.Custom}. */
    @JsonProperty("custom")
    CUSTOM,
    /** See {@link DigEvent.DropIn}. */
    @JsonProperty("drop-in")
    DROP_IN,
    /** See {@link DigEvent.DropOut}. */
    @JsonProperty("drop-out")
    DROP_OUT,
    /** See {@link DigEvent.Respawn}. */
    @JsonProperty("respawn")
    RESPAWN,
    /** See {@link DigEvent.Knockout}. */
    @JsonProperty("knockout")
    KNOCKOUT
}

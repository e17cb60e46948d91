package dev.subsoil.dig.internal.json;

import static dev.subsoil.core.internal.json.Codecs.BOOLEAN;
import static dev.subsoil.core.internal.json.Codecs.CELL;
import static dev.subsoil.core.internal.json.Codecs.DOUBLE;
import static dev.subsoil.core.internal.json.Codecs.INT;
import static dev.subsoil.core.internal.json.Codecs.LONG;
import static dev.subsoil.core.internal.json.Codecs.STRING;
import static dev.subsoil.core.internal.json.Codecs.listOf;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;

/** The JSON of the optional features of a game. */
final class FeatureCodecs {
    private static final Codec<EscapeSide> ESCAPE_SIDE = Codecs.enumOf(EscapeSide.values(), "a side");

    static final Codec<VegetableEntry> VEGETABLE_ENTRY = ObjectCodec.of(
                    VegetableEntry::builder, VegetableEntry.Builder::build)
            .required("kind", STRING, VegetableEntry::kind, VegetableEntry.Builder::kind)
            .doc("A name for the renderer.")
            .required("score", LONG, VegetableEntry::score, VegetableEntry.Builder::score)
            .doc("Points for picking it up.");

    static final Codec<VegetableDef> VEGETABLE = ObjectCodec.of(VegetableDef::builder, VegetableDef.Builder::build)
            .required("afterObjects", INT, VegetableDef::afterObjects, VegetableDef.Builder::afterObjects)
            .doc("How many falls earn it.")
            .required("at", CELL, VegetableDef::at, VegetableDef.Builder::at)
            .doc("Its cell.")
            .required("delay", DOUBLE, VegetableDef::delay, VegetableDef.Builder::delay)
            .doc("Seconds from the start of that fall until it shows.")
            .required("seconds", DOUBLE, VegetableDef::seconds, VegetableDef.Builder::seconds)
            .doc("Seconds for which it can be picked up.")
            .required("table", listOf(VEGETABLE_ENTRY), VegetableDef::table, VegetableDef.Builder::table)
            .doc("The item of round 1, round 2 and so on. The last entry serves for later ones.");

    static final Codec<SummonDef> SUMMON = ObjectCodec.of(SummonDef::builder, SummonDef.Builder::build)
            .required("kind", STRING, SummonDef::kind, SummonDef.Builder::kind)
            .doc("A key of the config's enemies.")
            .required("count", INT, SummonDef::count, SummonDef.Builder::count)
            .doc("How many.");

    static final Codec<NestDef> NEST = ObjectCodec.of(NestDef::builder, NestDef.Builder::build)
            .required("interval", DOUBLE, NestDef::interval, NestDef.Builder::interval)
            .doc("Seconds from one monster to the next.")
            .required("kind", STRING, NestDef::kind, NestDef.Builder::kind)
            .doc("What comes out: a key of the config's enemies.")
            .required("foodScores", listOf(LONG), NestDef::foodScores, NestDef.Builder::foodScores)
            .doc("Points for the food in round 1, round 2 and so on. The last entry serves for later ones.")
            .defaulted("summons", listOf(SUMMON), NestDef::summons, NestDef.Builder::summons)
            .doc("Who the food brings, along with a letter carrier if the config has extra.")
            .defaulted("freezeSeconds", DOUBLE, NestDef::freezeSeconds, NestDef.Builder::freezeSeconds)
            .doc("Seconds after which the freeze ends at the latest. The default is 15.")
            .optional("leaves", STRING, NestDef::leaves, NestDef.Builder::leaves)
            .doc("A key of the config's objectKinds: what a summoned monster turns into when the weapon kills it.");

    static final Codec<CherryDef> CHERRY = ObjectCodec.of(CherryDef::builder, CherryDef.Builder::build)
            .defaulted("kind", STRING, CherryDef::kind, CherryDef.Builder::kind)
            .doc("The kind of item that counts. The default is \"cherry\".")
            .required("score", LONG, CherryDef::score, CherryDef.Builder::score)
            .doc("Points for each.")
            .required("streak", INT, CherryDef::streak, CherryDef.Builder::streak)
            .doc("How many of one group, taken in a row, earn the bonus.")
            .required("streakBonus", LONG, CherryDef::streakBonus, CherryDef.Builder::streakBonus)
            .doc("Points on top of those for the items.")
            .required("gapSeconds", DOUBLE, CherryDef::gapSeconds, CherryDef.Builder::gapSeconds)
            .doc("The most seconds from one item of a streak to the next.");

    static final Codec<ExtraDef> EXTRA = ObjectCodec.of(ExtraDef::builder, ExtraDef.Builder::build)
            .required("letters", STRING, ExtraDef::letters, ExtraDef.Builder::letters)
            .doc("The word, of 1 to 32 characters.")
            .required("everyScore", LONG, ExtraDef::everyScore, ExtraDef.Builder::everyScore)
            .doc("Points from one carrier to the next.")
            .required("cycleSeconds", DOUBLE, ExtraDef::cycleSeconds, ExtraDef.Builder::cycleSeconds)
            .doc("Seconds until the letter on offer moves on to the next missing one.")
            .required("kind", STRING, ExtraDef::kind, ExtraDef.Builder::kind)
            .doc("The carrier: a key of the config's enemies.")
            .required("spawn", CELL, ExtraDef::spawn, ExtraDef.Builder::spawn)
            .doc("The cell that carriers come out of.")
            .defaulted("extraLife", BOOLEAN, ExtraDef::extraLife, ExtraDef.Builder::extraLife)
            .doc("Whether the whole word is worth a life. The default is true.");

    static final Codec<EscapeDef> ESCAPE = ObjectCodec.of(EscapeDef::builder, EscapeDef.Builder::build)
            .required("remaining", INT, EscapeDef::remaining, EscapeDef.Builder::remaining)
            .doc("They flee once a kill leaves no more than this many.")
            .required("row", INT, EscapeDef::row, EscapeDef.Builder::row)
            .doc("The row whose end is the way out.")
            .required("side", ESCAPE_SIDE, EscapeDef::side, EscapeDef.Builder::side)
            .doc("Which end.");

    static final Codec<SpeedUpDef> SPEED_UP = ObjectCodec.of(SpeedUpDef::builder, SpeedUpDef.Builder::build)
            .required("fromRound", INT, SpeedUpDef::fromRound, SpeedUpDef.Builder::fromRound)
            .doc("The first round that this applies to. It holds until a later entry takes over.")
            .required("remaining", INT, SpeedUpDef::remaining, SpeedUpDef.Builder::remaining)
            .doc("They speed up when this many or fewer are left, counting those yet to come out.");

    static final Codec<DiamondDef> DIAMOND = ObjectCodec.of(DiamondDef::builder, DiamondDef.Builder::build)
            .required("chance", DOUBLE, DiamondDef::chance, DiamondDef.Builder::chance)
            .doc("The probability, 0 to 1, that a broken object leaves it.")
            .required("fromRound", INT, DiamondDef::fromRound, DiamondDef.Builder::fromRound)
            .doc("The earliest round that has one.")
            .required("score", LONG, DiamondDef::score, DiamondDef.Builder::score)
            .doc("Points for picking it up.");

    static final Codec<DigScoreDef> DIG_SCORE = ObjectCodec.of(DigScoreDef::builder, DigScoreDef.Builder::build)
            .required("points", LONG, DigScoreDef::points, DigScoreDef.Builder::points)
            .doc("Points paid each time.")
            .required("per", DOUBLE, DigScoreDef::per, DigScoreDef.Builder::per)
            .doc("Cells of fresh earth from one payment to the next.");

    static final Codec<ExtraLivesDef> EXTRA_LIVES = ObjectCodec.of(ExtraLivesDef::builder, ExtraLivesDef.Builder::build)
            .required("at", listOf(LONG), ExtraLivesDef::at, ExtraLivesDef.Builder::at)
            .doc("The first such scores, in rising order.")
            .defaulted("every", LONG, ExtraLivesDef::every, ExtraLivesDef.Builder::every)
            .doc("Points from each further life to the next, or 0 for no further ones. The default is 0.");

    static final Codec<DigTimings> TIMINGS = ObjectCodec.of(DigTimings::builder, DigTimings.Builder::build)
            .defaulted("readySeconds", DOUBLE, DigTimings::readySeconds, DigTimings.Builder::readySeconds)
            .doc("Seconds of waiting before play begins or resumes. The default is 1.5.")
            .defaulted("deathSeconds", DOUBLE, DigTimings::deathSeconds, DigTimings.Builder::deathSeconds)
            .doc("Seconds that a death takes. The default is 2.")
            .defaulted("clearSeconds", DOUBLE, DigTimings::clearSeconds, DigTimings.Builder::clearSeconds)
            .doc("Seconds between a cleared round and the next one. The default is 2.");

    private FeatureCodecs() {}
}

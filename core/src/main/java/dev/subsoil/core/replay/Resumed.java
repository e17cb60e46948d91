package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;

/**
 * A game that was loaded from a save, and goes on being recorded.
 *
 * @param <G> the game
 * @param <I> the input of one step
 * @param <S> the snapshot
 * @param game the game to play on
 * @param recorder holds the play of every sitting so far, and makes the next save
 */
public record Resumed<G extends Simulation<I, ?, S>, I, S>(G game, Recorder<I, S> recorder) {}

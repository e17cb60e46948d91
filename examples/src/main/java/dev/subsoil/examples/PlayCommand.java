package dev.subsoil.examples;

import picocli.CommandLine.Command;

/** Opens a game in a window. */
@Command(name = "play", description = "Opens a game in a window.")
final class PlayCommand {}

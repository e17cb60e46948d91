/** A server for the sample page, with a leaderboard that believes no score that it has not played through itself. */
@NullMarked
package dev.subsoil.examples.server;

import org.jspecify.annotations.NullMarked;

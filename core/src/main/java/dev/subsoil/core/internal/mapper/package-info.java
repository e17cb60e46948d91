/** What a host's own Jackson 2 mapper needs in order to give the games' values their JSON, with no module or setting. */
@NullMarked
package dev.subsoil.core.internal.mapper;

import org.jspecify.annotations.NullMarked;

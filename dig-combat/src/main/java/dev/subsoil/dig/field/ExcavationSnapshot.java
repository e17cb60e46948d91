package dev.subsoil.dig.field;

/** A field as it stood at one step. It never changes, so any thread may read it. */
public interface ExcavationSnapshot extends Excavation {}

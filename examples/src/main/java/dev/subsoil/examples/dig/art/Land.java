package dev.subsoil.examples.dig.art;

/** What the ground of a round is made of, and so its bedrock and the view above it. */
public enum Land {
    /** Salt with veins of basalt, under a ridge. */
    SALT,
    /** Soil with roots, under a forest. */
    LOAM,
    /** Sand with walls of masonry, under dunes. */
    SAND
}

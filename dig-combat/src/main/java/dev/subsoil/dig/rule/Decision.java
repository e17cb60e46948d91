package dev.subsoil.dig.rule;

/** A rule's answer to whether something happens. */
public enum Decision {
    /** It happens, unless another rule prevents it. */
    ALLOW,
    /** It does not happen. */
    PREVENT
}

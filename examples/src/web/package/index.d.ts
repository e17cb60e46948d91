/** A whole number of 64 bits, such as a seed. As in a file, it is a string of digits if a `number` would round it. */
export type Int64 = number | string;

/** What every refusal throws. Its message names the place, the value and what is allowed. */
export class SubsoilError extends Error {
  private constructor();
  /** Each fault in a config, a save or an argument. It is empty if the call was refused for another reason. */
  readonly problems: Problem[];
}

/** The words of a game's random generator, in hexadecimal. */
export type RngState = [string, string, string, string];

/** The field as a save holds it. To draw it, make the game again with `DigCombat.from` and read its `field`. */
export type ExcavationSnapshot = Record<string, unknown>;

/** The keys of a state that a save holds in another form, or not at all because they follow from the rest. */
type Unsaved = "statusProgress" | "progress" | "hitPoints" | "variables" | "bodies" | "effects" | "collected" | "timeLeft" | "continuesLeft" | "players" | "winner";

/** As much of a state as a save holds under the same keys. */
export type Saved<T> = T extends unknown[]
  ? Saved<T[number]>[]
  : T extends object
    ? { [Key in Exclude<keyof T, Unsaved>]: Saved<T[Key]> }
    : T;

/** A `Uint8Array` that a match gives you to send. It is spelt so that old and new versions of TypeScript take it. */
export type Packet = ReturnType<Uint8Array["slice"]>;

// What the translated rules need of JavaScript: classes whose instances stand for Java objects, and an error.

/** @typedef {{path: string, line: number, message: string}} Problem */

export class SubsoilError extends Error {
  /**
   * @param {string} message
   * @param {Problem[]} problems
   */
  constructor(message, problems = []) {
    super(message);
    this.name = "SubsoilError";
    this.problems = problems;
  }
}

/** @type {Record<string, Function>} The exported classes by name. A host's bundler may rename the classes themselves. */
export const classes = {};

/** @type {WeakMap<object, object>} */
const javaObjects = new WeakMap();

/** @type {WeakMap<object, object>} */
const instances = new WeakMap();

/** @type {WeakMap<object, Record<string, {source: object, value: unknown}>>} */
const remembered = new WeakMap();

/**
 * Makes an instance stand for a Java object.
 * @param {object} instance
 * @param {object} java
 */
export function bind(instance, java) {
  javaObjects.set(instance, java);
  instances.set(java, instance);
  return instance;
}

/**
 * Returns the one instance that stands for a Java object.
 * @param {object} java
 * @param {string} className
 */
export function wrap(java, className) {
  return instances.get(java) ?? bind(Object.create(classes[className].prototype), java);
}

/**
 * Returns the Java object that an instance stands for.
 * @param {object} instance
 * @param {string} className
 * @param {string} place
 */
export function unwrap(instance, className, place) {
  const java = javaObjects.get(instance);
  if (java !== undefined && instance instanceof classes[className]) {
    return java;
  }
  const isProxy = instance instanceof classes[className];
  const message = isProxy
    ? `this is a proxy of a ${className}; keep the real one out of reactive state`
    : `expected a ${className}`;
  throw new SubsoilError(`${place}: ${message}`, [{ path: place, line: 0, message }]);
}

/**
 * Returns what a getter gave last time, if it was made from the same Java value.
 * @param {object} instance
 * @param {string} getter
 * @param {object} source
 */
export function recall(instance, getter, source) {
  const last = remembered.get(instance)?.[getter];
  return last?.source === source ? last.value : null;
}

/**
 * @param {object} instance
 * @param {string} getter
 * @param {object} source
 * @param {unknown} value
 */
export function remember(instance, getter, source, value) {
  remembered.set(instance, { ...remembered.get(instance), [getter]: { source, value } });
  return value;
}

/**
 * Returns a packet's bytes as Java has them, or null if it is no packet.
 * @param {unknown} packet
 */
export function signedBytes(packet) {
  if (ArrayBuffer.isView(packet)) {
    return new Int8Array(packet.buffer, packet.byteOffset, packet.byteLength);
  }
  return packet instanceof ArrayBuffer ? new Int8Array(packet) : null;
}

/**
 * Names the sort of a value: what `typeof` says, or for an object its tag, such as "Array", "Object" or "Map".
 * @param {unknown} value
 */
export function sortOf(value) {
  return typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
}

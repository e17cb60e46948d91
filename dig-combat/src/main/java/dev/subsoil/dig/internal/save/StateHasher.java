package dev.subsoil.dig.internal.save;

import java.util.List;

/** Makes the checksum from the values alone, so that neither a key's name nor the memory layout can change it. */
abstract class StateHasher extends StateVisitor {
    abstract void begin();

    abstract void add(long value);

    abstract long result();

    @Override
    public final long number(String key, long value, long min, long max, int perUnit) {
        add(value);
        return value;
    }

    @Override
    public final boolean flag(String key, boolean value) {
        add(value ? 1 : 0);
        return value;
    }

    @Override
    public final int name(String key, int index, List<String> names) {
        add(index);
        return index;
    }

    @Override
    public final String text(String key, String value) {
        add(value.length());
        addCharacters(value);
        return value;
    }

    final void addCharacters(String text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
    }

    @Override
    public final void table(String key, long[] values, int perLine) {
        for (long value : values) {
            add(value);
        }
    }

    @Override
    public final long id(String key, long serial, String prefix) {
        add(serial);
        return serial;
    }

    @Override
    public final void derived(String key, String value) {
        add(0);
    }

    @Override
    public final boolean showsText() {
        return false;
    }

    @Override
    public final int enterList(String key, int size, int min, int max) {
        add(size);
        return size;
    }

    @Override
    public final void enter(String key) {}

    @Override
    public final void enterElement() {}

    @Override
    public final void leave() {}

    @Override
    protected final void absent(String key) {}
}

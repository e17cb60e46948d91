package dev.subsoil.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Gives TeaVM the classes of the JDK that Jackson's parser needs and TeaVM's own library lacks. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
    /** For TeaVM's service loader. */
    public MissingClasses() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("java.util.concurrent.locks.ReentrantLock")
                        .or(named("java.util.concurrent.atomic.AtomicReferenceArray")))
                .replacePackage("java.util.concurrent", "dev.subsoil.teavm.concurrent");
        sink.selectClasses(named("java.io.CharConversionException")).replacePackage("java.io", "dev.subsoil.teavm.io");
    }
}

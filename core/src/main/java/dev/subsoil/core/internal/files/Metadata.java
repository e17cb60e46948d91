package dev.subsoil.core.internal.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.Collections;

/** Gives a draft what its target would keep if it were overwritten in place. */
final class Metadata {
    private interface Change {
        void make() throws IOException;
    }

    private Metadata() {}

    /** A private file's draft must be private from its first moment. A new file gets the user's usual mode. */
    static FileAttribute<?>[] toCreateLike(Path target) {
        return Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
    }

    static boolean isWriteProtected(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view != null
                && Collections.disjoint(
                        view.readAttributes().permissions(), PosixFilePermissions.fromString("-w--w--w-"));
    }

    static void copy(Path target, Path draft) {
        if (Files.exists(target)) {
            ifAllowed(() -> copyExtendedAttributes(target, draft));
            ifAllowed(() -> copyAccessList(target, draft));
            ifAllowed(() -> copyOwnerAndMode(target, draft));
        }
    }

    private static void copyOwnerAndMode(Path target, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null) {
            PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
            ifAllowed(() -> view.setGroup(old.group()));
            ifAllowed(() -> view.setPermissions(old.permissions()));
            view.setOwner(old.owner());
        }
    }

    private static void copyAccessList(Path target, Path draft) throws IOException {
        AclFileAttributeView from = Files.getFileAttributeView(target, AclFileAttributeView.class);
        if (from != null) {
            Files.getFileAttributeView(draft, AclFileAttributeView.class).setAcl(from.getAcl());
        }
    }

    private static void copyExtendedAttributes(Path target, Path draft) throws IOException {
        UserDefinedFileAttributeView from = Files.getFileAttributeView(target, UserDefinedFileAttributeView.class);
        if (from != null) {
            for (String name : from.list()) {
                byte[] value = new byte[from.size(name)];
                from.read(name, ByteBuffer.wrap(value));
                Files.getFileAttributeView(draft, UserDefinedFileAttributeView.class)
                        .write(name, ByteBuffer.wrap(value));
            }
        }
    }

    private static void ifAllowed(Change change) {
        try {
            change.make();
        } catch (IOException | UnsupportedOperationException refused) {
            // Only root may give a file away, and a memory card has no modes. The save matters more.
        }
    }
}

package dev.subsoil.examples.rules;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.rule.DigRule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one of each rule in some jars and folders. One that has a list of services is taken at its word. */
final class RuleFinder {
    private static final String SERVICES = "META-INF/services/" + DigRule.class.getName();
    private static final int MOST_COMPLAINTS = 5;

    private final ClassLoader loader;
    private final List<DigRule> rules = new ArrayList<>();
    private final List<String> unmade = new ArrayList<>();

    /** The classes that cannot be loaded, and so may be rules or not. */
    private final List<String> unloaded = new ArrayList<>();

    RuleFinder(List<Path> paths) {
        Set<String> names = new LinkedHashSet<>();
        paths.forEach(path -> names.addAll(classesOf(path)));
        loader = new URLClassLoader(
                paths.stream().map(RuleFinder::urlOf).toArray(URL[]::new), RuleFinder.class.getClassLoader());
        names.forEach(this::addIfRule);
        if (rules.isEmpty()) {
            List<String> lines = new ArrayList<>(passedOver());
            lines.add(
                    0,
                    RulePath.OPTION + " " + paths.stream().map(Path::toString).collect(Collectors.joining(", "))
                            + " holds no rule; give a jar, or the folder that the compiler writes to, such as target/classes");
            throw new SubsoilException(String.join(System.lineSeparator(), lines));
        }
    }

    List<DigRule> rules() {
        return List.copyOf(rules);
    }

    /** Returns a sentence for each of the first few classes that were of no use, and may be the rule that is missed. */
    List<String> passedOver() {
        return Stream.concat(unmade.stream(), unloaded.stream())
                .limit(MOST_COMPLAINTS)
                .toList();
    }

    private static URL urlOf(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> classesOf(Path path) {
        if (!Files.exists(path)) {
            throw new SubsoilException(RulePath.OPTION + " " + path + ": there is no such jar or folder");
        }
        try (FileSystem jar = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path)) {
            return classesUnder(jar == null ? path : jar.getPath("/"));
        } catch (IOException | UncheckedIOException | ProviderNotFoundException e) {
            throw new SubsoilException(
                    RulePath.OPTION + " " + path + " cannot be read as a jar or as a folder of compiled classes", e);
        }
    }

    private static List<String> classesUnder(Path root) throws IOException {
        if (Files.exists(root.resolve(SERVICES))) {
            return Files.readAllLines(root.resolve(SERVICES)).stream()
                    .map(line -> line.replaceAll("#.*|\\s|\\uFEFF", ""))
                    .filter(name -> !name.isEmpty())
                    .toList();
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .map(name -> name.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."))
                    .sorted()
                    .toList();
        }
    }

    private void addIfRule(String name) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            if (DigRule.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                Constructor<? extends DigRule> constructor =
                        type.asSubclass(DigRule.class).getDeclaredConstructor();
                constructor.setAccessible(true);
                rules.add(constructor.newInstance());
            }
        } catch (NoSuchMethodException e) {
            unmade.add("The rule " + name + " was passed over, since it has no constructor without arguments.");
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            unmade.add("The rule " + name + " was passed over, since making it failed: " + e.getCause());
        } catch (ClassNotFoundException e) {
            unmade.add("The class " + name + " is listed in " + SERVICES + ", but is not there.");
        } catch (ReflectiveOperationException | LinkageError e) {
            unloaded.add("The class " + name + " cannot be loaded: " + e.getMessage());
        }
    }
}

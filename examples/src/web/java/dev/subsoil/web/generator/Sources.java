package dev.subsoil.web.generator;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** The libraries' types and their Javadoc, as the compiler sees them. */
final class Sources {
    private static final String INHERIT = "{@inheritDoc}";

    private final Elements elements;
    private final Types types;

    Sources(Path checkout) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String module : List.of("core", "dig-combat", "minesweeper")) {
            Path root = checkout.resolve(module).resolve("src/main/java/dev");
            try (Stream<Path> all = Files.walk(root)) {
                all.filter(file -> root.relativize(file).toString().matches("(?!.*internal).*\\.java"))
                        .forEach(files::add);
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(
                null, manager, null, List.of("-proc:none"), null, manager.getJavaFileObjectsFromPaths(files));
        elements = task.getElements();
        types = task.getTypes();
    }

    TypeElement type(Class<?> type) {
        return elements.getTypeElement(type.getCanonicalName());
    }

    Class<?> load(TypeElement type) {
        try {
            return Class.forName(elements.getBinaryName(type).toString());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the type that Immutables made a value from, or else the type itself. */
    TypeElement written(TypeElement type) {
        TypeElement template =
                elements.getTypeElement(elements.getPackageOf(type) + ".Abstract" + type.getSimpleName());
        return template == null ? type : template;
    }

    /** Returns a type and all above it but Object, each before its parents. */
    List<TypeElement> ancestry(TypeElement type) {
        List<TypeElement> all = new ArrayList<>(List.of(type));
        for (TypeMirror parent : types.directSupertypes(type.asType())) {
            if (parent.toString().startsWith("dev.subsoil.")) {
                all.addAll(ancestry((TypeElement) ((DeclaredType) parent).asElement()));
            }
        }
        return all;
    }

    /** Returns the public members of a name, inherited ones too. */
    List<Element> members(TypeElement type, String name) {
        return ancestry(type).stream()
                .<Element>flatMap(owner -> owner.getEnclosedElements().stream())
                .filter(member -> member.getSimpleName().contentEquals(name) && has(member, Modifier.PUBLIC))
                .toList();
    }

    /** Returns the accessor of a name. */
    Optional<ExecutableElement> accessor(TypeElement type, String name) {
        return ElementFilter.methodsIn(members(written(type), name)).stream()
                .filter(method -> method.getParameters().isEmpty())
                .findFirst();
    }

    /**
     * Returns a value's accessors by their names in JSON. Where the JSON of an attribute is sparse and a method of that
     * name serves for every game, as with a state's players, it is that method.
     */
    Map<String, ExecutableElement> attributes(TypeElement type) {
        Map<String, ExecutableElement> found = new LinkedHashMap<>();
        for (ExecutableElement method : declaredAttributes(type)) {
            String name = annotation(method, "JsonProperty")
                    .flatMap(json -> json.getElementValues().values().stream().findFirst())
                    .map(value -> value.getValue().toString())
                    .orElse(method.getSimpleName().toString());
            found.putIfAbsent(name, accessor(type, name).orElse(method));
        }
        return found;
    }

    private List<ExecutableElement> declaredAttributes(TypeElement type) {
        if (type.getKind() == ElementKind.RECORD) {
            return type.getRecordComponents().stream()
                    .map(part -> accessor(type, part.getSimpleName().toString()).orElseThrow())
                    .toList();
        }
        boolean isGenerated = !written(type).equals(type);
        return ancestry(written(type)).stream()
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
                .filter(method -> method.getParameters().isEmpty() && has(method, Modifier.PUBLIC))
                .filter(method -> !has(method, Modifier.STATIC))
                .filter(method -> !method.getSimpleName().toString().matches("toString|hashCode"))
                .filter(method -> !isGenerated
                        || has(method, Modifier.ABSTRACT)
                        || annotation(method, "Default").isPresent()
                        || annotation(method, "Derived").isPresent())
                .toList();
    }

    static boolean has(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    static Optional<? extends AnnotationMirror> annotation(Element element, String name) {
        return element.getAnnotationMirrors().stream()
                .filter(found ->
                        found.getAnnotationType().asElement().getSimpleName().contentEquals(name))
                .findFirst();
    }

    /** Returns the Javadoc of a type. */
    String doc(TypeElement type) {
        return comment(written(type));
    }

    /** Returns the Javadoc of a member: its own, its record's line for it, or that of the method that it overrides. */
    String doc(Element member, TypeElement seenIn) {
        String name = member.getSimpleName().toString();
        Matcher line = Pattern.compile("@param " + name + "\\s+(.*?)\\s*(?=\\n\\s*@|\\z)", Pattern.DOTALL)
                .matcher(doc(seenIn));
        if (comment(member).isEmpty() && line.find()) {
            return Character.toUpperCase(line.group(1).charAt(0))
                    + line.group(1).substring(1) + ".";
        }
        String inherited = members(written(seenIn), name).stream()
                .map(this::comment)
                .filter(comment -> !comment.isEmpty() && !comment.contains(INHERIT))
                .findFirst()
                .orElse("");
        return comment(member).isEmpty() ? inherited : comment(member).replace(INHERIT, inherited);
    }

    private String comment(Element element) {
        String comment = elements.getDocComment(element);
        return comment == null ? "" : comment.strip();
    }
}

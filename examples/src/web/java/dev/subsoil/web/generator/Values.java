package dev.subsoil.web.generator;

import dev.subsoil.core.Pack;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Makes the conversions of the libraries' values: enums become words, and the rest plain objects. */
final class Values {
    private final Sources sources;
    private final Code code;
    private final Conversions conversions;

    Values(Sources sources, Code code, Conversions conversions) {
        this.sources = sources;
        this.code = code;
        this.conversions = conversions;
    }

    Conversion ofEnum(TypeElement type, String name) {
        List<String> words = Arrays.stream(sources.load(type).getEnumConstants())
                .map(constant -> Words.of((Enum<?>) constant))
                .toList();
        code.declare(name, () -> {
            StringBuilder doc = new StringBuilder(sources.doc(type)).append('\n');
            for (String word : words) {
                String meaning =
                        sources.doc(sources.members(type, constantOf(word)).get(0), type);
                doc.append(meaning.isEmpty() ? "" : "\n- `" + word + "`: " + meaning);
            }
            return Code.alias(doc.toString(), name, Code.quoted(words, " | "));
        });
        String noun = kebab(type.getSimpleName().toString()).replace('-', ' ');
        Conversion conversion = new Conversion(name)
                .shapedBy("Shapes.choice(%s.values(), \"%s %s\")"
                        .formatted(type, noun.matches("[aeiou].*") ? "an" : "a", noun));
        conversion.toJs = value ->
                code.define("wordOf" + name, () -> """
                private static final String[] WORDS_OF_%1$s = {%2$s};
                private static JSObject wordOf%1$s(Object value) {
                    return ToJs.text(WORDS_OF_%1$s[((%3$s) value).ordinal()]);
                }
                """.formatted(name, Code.quoted(words, ", "), type)) + "(" + value
                        + ")";
        return conversion;
    }

    Conversion ofObject(TypeElement type, String name, Game game) {
        Class<?> loaded = sources.load(type);
        if (loaded == MatchOptions.class) {
            return options(type, name, "defaults()", "", withers(type));
        } else if (loaded.getPackage() == DigPresets.class.getPackage() && !loaded.isRecord()) {
            return options(type, name, "builder()", ".build()", setters(type));
        } else if (loaded.isSealed() && loaded.isInterface()) {
            return events(type, name, game);
        }
        Map<String, ExecutableElement> attributes = sources.attributes(type);
        if (loaded == Pack.class) {
            attributes.remove("requires"); // A module brings all that it needs.
        }
        return result(type, name, attributes, "", game);
    }

    /** One literal makes the whole object, so that all of a type have one layout and are quick to read. */
    private Conversion result(
            TypeElement type, String name, Map<String, ExecutableElement> attributes, String kind, Game game) {
        code.declare(name, () -> {
            StringBuilder properties =
                    new StringBuilder(kind.isEmpty() ? "" : Code.property("", "kind", false, '"' + kind + '"'));
            attributes.forEach((key, accessor) -> properties.append(Code.property(
                    sources.doc(accessor, type), key, false, conversions.ofResult(accessor, game).declared)));
            return Code.object(sources.doc(type), name, properties);
        });
        Conversion conversion = new Conversion(name);
        conversion.toJs = value ->
                code.define("from" + name, () -> writer(type, name, attributes, kind, game)) + "(" + value + ")";
        return conversion;
    }

    private String writer(
            TypeElement type, String name, Map<String, ExecutableElement> attributes, String kind, Game game) {
        List<String> members = new ArrayList<>(kind.isEmpty() ? List.of() : List.of("kind: '" + kind + "'"));
        List<String> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        attributes.forEach((key, accessor) -> {
            members.add("'" + key + "': p" + parameters.size());
            parameters.add("p" + parameters.size());
            arguments.add(conversions.ofResult(accessor, game).toJs.apply("value." + accessor.getSimpleName() + "()"));
        });
        return """
                private static JSObject from%1$s(Object object) {
                    %2$s value = (%2$s) object;
                    return new%1$s(%3$s);
                }
                @JSBody(params = {%4$s}, script = "return {%5$s};")
                private static native JSObject new%1$s(%6$s);
                """.formatted(
                        name,
                        type,
                        String.join(",\n        ", arguments),
                        Code.quoted(parameters, ", "),
                        String.join(", ", members),
                        parameters.stream().map(each -> "JSObject " + each).collect(Collectors.joining(", ")));
    }

    /** A sealed type of records is a union, told apart by {@code kind}. Each record is named as its kind is. */
    private Conversion events(TypeElement type, String name, Game game) {
        List<String> forms = new ArrayList<>();
        StringBuilder cases = new StringBuilder();
        for (TypeElement event : recordsOf(type)) {
            String kind = kebab(event.getSimpleName().toString());
            Conversion form = result(event, name + event.getSimpleName(), sources.attributes(event), kind, game);
            forms.add(form.declared);
            cases.append("        case %s -> %s;\n".formatted(constantOf(kind), form.toJs.apply("event")));
        }
        code.declare(name, () -> Code.alias(sources.doc(type), name, "\n  | " + String.join("\n  | ", forms)));
        return new Conversion(name)
                .writtenBy(code.define("from" + name, () -> """
                private static JSObject from%s(Object event) {
                    return switch (((%s) event).kind()) {
                %s    };
                }
                """.formatted(name, type, cases)) + "(%s)");
    }

    private static Set<TypeElement> recordsOf(TypeElement type) {
        Set<TypeElement> records = new LinkedHashSet<>(type.getKind() == ElementKind.RECORD ? Set.of(type) : Set.of());
        type.getPermittedSubclasses()
                .forEach(permitted -> records.addAll(recordsOf((TypeElement) ((DeclaredType) permitted).asElement())));
        return records;
    }

    /** A key of an object of options. The call is Java that takes {@code value} and gives the next {@code options}. */
    private record Option(String key, String doc, Conversion conversion, boolean isRequired, String call) {}

    private List<Option> setters(TypeElement type) {
        List<Option> options = new ArrayList<>();
        sources.attributes(type)
                .forEach((key, accessor) -> options.add(new Option(
                        key,
                        sources.doc(accessor, type),
                        conversions.ofResult(accessor, Game.DIG),
                        Sources.has(accessor, Modifier.ABSTRACT)
                                && !accessor.getReturnType().toString().startsWith("java.util.Optional"),
                        "options." + key + "(value)")));
        return options;
    }

    /** {@code withSeat(1)} becomes {@code seat: 1}, and {@code asSpectator()} becomes {@code spectator: true}. */
    private List<Option> withers(TypeElement type) {
        List<Option> options = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            String name = method.getSimpleName().toString();
            String rest = name.replaceFirst("^(with|as)(?=[A-Z])", "");
            if (Sources.has(method, Modifier.PUBLIC) && !rest.equals(name)) {
                boolean isFlag = method.getParameters().isEmpty();
                options.add(new Option(
                        Character.toLowerCase(rest.charAt(0)) + rest.substring(1),
                        sources.doc(method, type),
                        isFlag
                                ? conversions.of(Boolean.class, Game.DIG)
                                : conversions.of(method.getParameters().get(0).asType(), "", Game.DIG),
                        false,
                        isFlag ? "value ? options." + name + "() : options" : "options." + name + "(value)"));
            }
        }
        return options;
    }

    private Conversion options(TypeElement type, String name, String start, String end, List<Option> options) {
        StringBuilder properties = new StringBuilder();
        StringBuilder reading = new StringBuilder();
        for (Option option : options) {
            properties.append(
                    Code.property(option.doc(), option.key(), !option.isRequired(), option.conversion().accepted));
            String read = option.isRequired()
                    ? "java.util.Collections.singletonList(fields.get(%s))"
                    : "fields.find(%s).map(java.util.Collections::singletonList).orElse(java.util.List.of())";
            reading.append("    for (var value : %s) options = %s;\n"
                    .formatted(
                            read.formatted('"' + option.key() + "\", "
                                    + option.conversion().shape.get()),
                            option.call()));
        }
        code.declare(name, () -> Code.object(sources.doc(type), name, properties));
        code.define("read" + name, () -> """
                private static %2$s read%1$s(com.fasterxml.jackson.databind.JsonNode node, Place at) {
                    Fields fields = new Fields(node, at);
                    var options = %2$s.%3$s;
                %4$s    return fields.end(options%5$s);
                }
                """.formatted(name, type, start, reading, end));
        return new Conversion(name).shapedBy("FromJs.reader(Bridge::read" + name + ")");
    }

    private static String kebab(String camel) {
        return camel.replaceAll("(?<=.)[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    private static String constantOf(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}

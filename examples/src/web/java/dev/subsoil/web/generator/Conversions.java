package dev.subsoil.web.generator;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Problem;
import dev.subsoil.core.Simulation;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.file.ConfigFile;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.rules.ConfigKeys;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Finds the conversion for a Java type. */
final class Conversions {
    private final Sources sources;
    private final Code code;
    private final Values values;
    private final List<Api.Export> exports = Api.exports();

    Conversions(Sources sources, Code code) {
        this.sources = sources;
        this.code = code;
        values = new Values(sources, code, this);
        ConfigTypes configs = new ConfigTypes(sources, code, type -> of(type, Game.DIG).declared);
        configs.of(ConfigFile.WHOLE);
        configs.of(new ConfigKeys());
    }

    Conversion of(Class<?> type, Game game) {
        return of(sources.type(type).asType(), "", game);
    }

    /** Returns the conversion of what a method returns. */
    Conversion ofResult(ExecutableElement method, Game game) {
        TypeMirror type = method.getReturnType();
        Conversion result = of(type, method.getSimpleName().toString(), game);
        if (type.toString().contains("Nullable")) {
            return orAbsent(result, "%s", false);
        } else if (type instanceof TypeVariable && type.toString().equals("T")) {
            return orAbsent(result, "((java.util.Optional<?>) %s).orElse(null)", false); // A search may find no hint.
        } else if (Sources.annotation(method, "JsonSerialize").toString().contains("OrBlank")) {
            TypeMirror held = ((DeclaredType) type).getTypeArguments().get(0);
            return orAbsent(of(held, "", game), "%s.orElse(null)", true);
        }
        return result;
    }

    /** The name is that of the attribute or the parameter. It tells a long that counts from one that needs every bit. */
    Conversion of(TypeMirror type, String name, Game game) {
        if (type instanceof TypeVariable variable) {
            return of(game.typeOf(variable.asElement().getSimpleName().toString()), game);
        } else if (type instanceof WildcardType wildcard) {
            return wildcard.getExtendsBound() == null
                    ? new Conversion("unknown")
                    : of(wildcard.getExtendsBound(), name, game);
        } else if (type instanceof ArrayType array) {
            return array.getComponentType().toString().equals("byte") ? packet() : new Conversion("unknown");
        } else if (type instanceof DeclaredType declared) {
            TypeElement element = (TypeElement) declared.asElement();
            return element.getQualifiedName().toString().startsWith("java.")
                    ? ofJdk(declared, name, game)
                    : ofOurs(element, game);
        }
        return scalar(type.getKind().name().toLowerCase(Locale.ROOT), name);
    }

    private static Conversion scalar(String type, String name) {
        String isNumber = "typeof %s === \"number\"";
        return switch (type) {
            case "void" -> new Conversion("void");
            case "int", "Integer" ->
                new Conversion("number")
                        .writtenBy("ToJs.number((int) %s)")
                        .shapedBy("Shapes.INT")
                        .readBy("FromJs.whole")
                        .testedBy(isNumber);
            case "double", "Double" ->
                new Conversion("number")
                        .writtenBy("ToJs.number((double) %s)")
                        .shapedBy("Shapes.DOUBLE")
                        .readBy("FromJs.number")
                        .testedBy(isNumber);
            case "long", "Long" ->
                name.matches("seed|checksum")
                        ? new Conversion("Int64")
                                .writtenBy("ToJs.int64((long) %s)")
                                .shapedBy("Shapes.LONG")
                        : new Conversion("number")
                                .writtenBy("ToJs.number((double) (long) %s)")
                                .shapedBy("Shapes.LONG");
            case "boolean", "Boolean" ->
                new Conversion("boolean").writtenBy("ToJs.flag((boolean) %s)").shapedBy("Shapes.FLAG");
            case "String" ->
                new Conversion("string").writtenBy("ToJs.text((String) %s)").shapedBy("Shapes.TEXT");
            default -> new Conversion(type);
        };
    }

    private Conversion ofJdk(DeclaredType type, String name, Game game) {
        String simple = type.asElement().getSimpleName().toString();
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        String whole = arguments.toString();
        return switch (simple) {
            case "List", "Set", "Collection" ->
                whole.endsWith("DigRule")
                        ? Conversion.implied("java.util.List.<dev.subsoil.dig.rule.DigRule>of()")
                        : list(of(arguments.get(0), name, game));
            case "Map" -> map(of(arguments.get(0), "", game), of(arguments.get(1), name, game));
            case "Optional" ->
                orAbsent(of(arguments.get(0), name, game), "((java.util.Optional<?>) %s).orElse(null)", false);
            case "OptionalInt", "OptionalLong", "OptionalDouble" -> {
                String held = simple.substring("Optional".length());
                yield orAbsent(
                        scalar(held.toLowerCase(Locale.ROOT), name),
                        "java.util.Optional.of(%s).filter(held -> held.isPresent()).map(held -> held.getAs" + held
                                + "()).orElse(null)",
                        false);
            }
            case "Consumer" ->
                whole.equals("byte[]")
                        ? new Conversion("(packet: Packet) => void").readBy("FromJs.sender")
                        : new Conversion("unknown");
            case "BiConsumer" ->
                new Conversion("(guest: string, packet: Packet) => void").readBy("FromJs.senderToGuests");
            case "Function" ->
                whole.equals("S,G")
                        ? Conversion.implied("(java.util.function.Function) saved -> "
                                + game.typeOf("G").getName() + ".from(("
                                + game.typeOf("S").getName() + ") saved)")
                        : new Conversion("unknown");
            default -> scalar(simple, name);
        };
    }

    private static Conversion packet() {
        return new Conversion("Uint8Array | ArrayBuffer").readBy("FromJs.bytes");
    }

    Conversion list(Conversion element) {
        Conversion list = new Conversion(Code.arrayOf(element.declared));
        list.accepted = "readonly " + Code.arrayOf(element.accepted);
        list.toJs = value -> "ToJs.list((java.util.Collection<?>) " + value + ", " + code.lambda(element) + ")";
        list.shape = () -> "Containers.listOf(" + element.shape.get() + ")";
        return list;
    }

    private Conversion map(Conversion key, Conversion element) {
        Conversion map = new Conversion("Record<" + key.declared + ", " + element.declared + ">");
        map.toJs = value ->
                "ToJs.map((java.util.Map<?, ?>) " + value + ", " + code.lambda(key) + ", " + code.lambda(element) + ")";
        map.shape = () -> "Containers.mapOf(Shapes.TEXT, " + element.shape.get() + ", Integer.MAX_VALUE)";
        return map;
    }

    /** What is absent is null, or else "" where the JSON has that. */
    private Conversion orAbsent(Conversion held, String unwrap, boolean isBlank) {
        String blank = held.declared.equals("string") ? "" : " | \"\"";
        Conversion optional = new Conversion(held.declared + (isBlank ? blank : " | null"));
        optional.accepted = held.accepted;
        optional.shape = held.shape;
        optional.toJs = value -> "ToJs.orElse(" + unwrap.replace("%s", value) + ", " + code.lambda(held) + ", "
                + (isBlank ? "ToJs.text(\"\")" : "ToJs.none()") + ")";
        return optional;
    }

    private Conversion ofOurs(TypeElement element, Game game) {
        Class<?> type = sources.load(element);
        if (type == Simulation.class) {
            return of(game.typeOf("G"), game);
        } else if (exports.stream().anyMatch(export -> export.type() == type && export.form() == Api.Form.CLASS)) {
            return instance(type, nameOf(type, game));
        } else if (element.getKind() == ElementKind.ENUM) {
            return values.ofEnum(element, nameOf(type, game));
        } else if (type.getPackage() == DigCombatConfig.class.getPackage() || type == BoardConfig.class) {
            return config(type);
        }
        return byHand(element, game).orElseGet(() -> values.ofObject(element, nameOf(type, game), game));
    }

    /** Returns a type's name in TypeScript. */
    static String nameOf(Class<?> type, Game game) {
        Class<?> outer = type.getEnclosingClass();
        boolean isPerGame =
                type.getTypeParameters().length > 0 && !type.getName().startsWith("dev.subsoil.dig.");
        return (outer != null ? nameOf(outer, game) : isPerGame ? game.prefix : "") + type.getSimpleName();
    }

    private static Conversion instance(Class<?> type, String name) {
        Conversion instance = new Conversion(name)
                .writtenBy("Instances.wrap(%s, \"" + name + "\")")
                .testedBy("%s instanceof " + name);
        instance.fromJs = (value, place) ->
                "((" + type.getCanonicalName() + ") Instances.unwrap(" + value + ", \"" + name + "\", " + place + "))";
        return instance;
    }

    private static Conversion config(Class<?> type) {
        String shape = type == BoardConfig.class
                ? "dev.subsoil.mines.internal.json.ConfigJson.HANDWRITTEN"
                : "dev.subsoil.dig.internal.config.file.PartShapes.TABLE.shapeOf(" + type.getName() + ".class)";
        String written = "ToJs.shaped(" + shape + ", (" + type.getName() + ") %s)";
        Conversion config = new Conversion(type.getSimpleName())
                .shapedBy(shape)
                .writtenBy(type == DigCombatConfig.class ? "ToJs.withKey(" + written + ", \"weapon\")" : written);
        if (type == DigCombatConfig.class || type == BoardConfig.class) {
            config.fromJs = (value, name) -> "FromJs.read(" + value + ", \"\", " + shape + ")";
        }
        config.isConfig = true;
        return config;
    }

    /** The few types whose form in JavaScript is not their attributes. */
    private Optional<Conversion> byHand(TypeElement type, Game game) {
        String name = type.getSimpleName().toString();
        return Optional.ofNullable(
                switch (name) {
                    case "Cell" ->
                        values.ofObject(type, name, game)
                                .shapedBy("Shapes.CELL")
                                .readBy("FromJs.cell");
                    case "DigInput" -> digInput(type);
                    case "MinesInput" -> minesInput(type);
                    case "DigSnapshot", "MinesSnapshot" -> snapshot(type, game);
                    case "SubsoilException" -> new Conversion("SubsoilError").writtenBy(error("(RuntimeException) %s"));
                    default -> null;
                });
    }

    /** Returns the Java expression of the JavaScript error for an exception. */
    String error(String exception) {
        return "Instances.error(" + exception + ", " + code.lambda(of(Problem.class, Game.DIG)) + ")";
    }

    private Conversion digInput(TypeElement type) {
        code.declare(
                "DigInput",
                () -> Code.object(
                        "What one player does in a frame. A game of several takes an array of these, one for each seat.",
                        "DigInput",
                        property(type, "move", false, of(Direction.class, Game.DIG).declared + " | null")
                                + property(type, "fire", false, "boolean")
                                + property(type, "command", true, "{ name: string; value?: Int64 }")));
        Conversion input = new Conversion("DigInput").shapedBy("Inputs.DIG").readBy("Inputs.dig");
        input.accepted = "DigInput | readonly DigInput[]";
        return input;
    }

    private Conversion minesInput(TypeElement type) {
        return new Conversion(code.declare(
                        "MinesInput",
                        () -> Code.object(
                                sources.doc(type),
                                "MinesInput",
                                property(type, "action", false, of(MinesInput.Action.class, Game.MINES).declared)
                                        + property(type, "cell", true, "Cell")
                                        + property(type, "millis", true, "number")
                                        + property(type, "seed", true, "Int64"))))
                .shapedBy("Inputs.MINES");
    }

    /** A snapshot is what its save holds, so that {@code JSON.stringify} gives a file that every host opens. */
    private Conversion snapshot(TypeElement type, Game game) {
        String name = type.getSimpleName().toString();
        String files = type.getQualifiedName().toString().replace("Snapshot", "Json");
        code.declare(name, () -> {
            String parts = game == Game.MINES
                    ? ""
                    : property(type, "config", false, "DigCombatConfig")
                            + property(type, "state", false, "Saved<" + of(DigState.class, game).declared + ">")
                            + property(type, "field", false, "ExcavationSnapshot")
                            + property(type, "random", false, "RngState");
            return Code.object(
                    "A whole game at one moment, as its save holds it. `JSON.stringify` gives the text of that save.",
                    name,
                    Code.property("", "format", false, "string")
                            + Code.property("", "version", false, "number")
                            + parts);
        });
        Conversion snapshot = new Conversion(name)
                .writtenBy("ToJs.parsed(" + files + ".write((" + type + ") %s))")
                .testedBy("%s?.format !== undefined");
        snapshot.fromJs = (value, place) -> files + ".readSnapshot(FromJs.saveText(" + value + ", " + place + "))";
        return snapshot;
    }

    private String property(TypeElement type, String name, boolean optional, String declared) {
        return Code.property(sources.doc(sources.accessor(type, name).orElseThrow(), type), name, optional, declared);
    }
}

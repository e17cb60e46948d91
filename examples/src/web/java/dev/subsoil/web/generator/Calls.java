package dev.subsoil.web.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.util.ElementFilter;

/** Writes the calls of one export three times: as declarations, as JavaScript, and as the Java that this calls. */
final class Calls {
    final StringBuilder declarations = new StringBuilder();
    final StringBuilder script = new StringBuilder();

    private final Sources sources;
    private final Code code;
    private final Conversions conversions;
    private final Api.Export export;
    private final TypeElement type;
    private final String name;

    /** A parameter that JavaScript passes. */
    private record Parameter(String name, Conversion conversion, boolean isRest) {}

    /** One overload, and the body of the Java method that serves it. */
    private record Overload(ExecutableElement method, List<Parameter> parameters, String result, String body) {
        int fixed() {
            return parameters.size() - (method.isVarArgs() ? 1 : 0);
        }

        List<String> types() {
            return parameters.stream().map(each -> each.conversion().accepted).toList();
        }

        long tests() {
            return parameters.stream()
                    .filter(each -> !each.conversion().test.isEmpty())
                    .count();
        }
    }

    Calls(Sources sources, Code code, Conversions conversions, Api.Export export) {
        this.sources = sources;
        this.code = code;
        this.conversions = conversions;
        this.export = export;
        type = sources.type(export.type());
        name = Conversions.nameOf(export.type(), export.game());
        if (export.form() != Api.Form.TOP_LEVEL) {
            declarations.append(Code.comment(sources.doc(type), ""));
            begin();
        }
        export.names().forEach(this::member);
        if (export.form() != Api.Form.TOP_LEVEL) {
            declarations.append("}\n");
            script.append(export.form() == Api.Form.CLASS ? "}\nclasses.%1$s = %1$s;\n".formatted(name) : "};\n");
        }
    }

    private void begin() {
        if (export.form() == Api.Form.NAMESPACE) {
            declarations.append("export const " + name + ": {\n");
            script.append("export const " + name + " = {\n");
            return;
        }
        // The private member keeps an object of the same look from passing for one.
        declarations.append("export class " + name + " {\n  private readonly java;\n");
        script.append("export class " + name + " {\n");
        if (!export.names().contains("new()")) {
            declarations.append("  private constructor();\n");
            script.append(
                    "  constructor() {\n    throw new SubsoilError(\"%s has no constructor\");\n  }\n".formatted(name));
        }
    }

    private void member(String listed) {
        String member = listed.replace("()", "");
        List<Element> found = sources.members(type, member.equals("new") ? "<init>" : member);
        if (!ElementFilter.fieldsIn(found).isEmpty()) {
            constant(ElementFilter.fieldsIn(found).get(0));
        } else if (member.equals(listed)) {
            getter(sources.accessor(type, member).orElseThrow(() -> missing(listed)));
        } else {
            method(member, overloads(member, found));
        }
    }

    private IllegalStateException missing(String member) {
        return new IllegalStateException(type + " has no " + member + " that JavaScript can call");
    }

    private void constant(VariableElement field) {
        String member = field.getSimpleName().toString();
        Conversion value = conversions.of(field.asType(), member, export.game());
        String bridge = bridge(member, 0, "return " + value.toJs.apply(type + "." + member));
        boolean isTop = export.form() == Api.Form.TOP_LEVEL;
        String declared = field.getConstantValue() == null
                ? "Readonly<" + value.declared + ">"
                : field.getConstantValue().toString();
        declarations.append(Code.comment(sources.doc(field, type), isTop ? "" : "  "));
        declarations.append((isTop ? "export const " : "  static readonly ") + member + ": " + declared + ";\n");
        script.append(
                isTop
                        ? "export const %s = Object.freeze(java.%s());\n".formatted(member, bridge)
                        : "  static get %s() {\n    return java.%s();\n  }\n".formatted(member, bridge));
    }

    private void getter(ExecutableElement method) {
        String member = method.getSimpleName().toString();
        Conversion result = conversions.ofResult(method, export.game());
        String call = self() + "." + member + "()";
        String value = result.isConfig
                ? "Instances.kept(self, \"" + member + "\", " + call + ", " + code.lambda(result) + ")"
                : result.toJs.apply(call);
        declarations.append(Code.comment(sources.doc(method, type), "  "));
        declarations.append("  get " + member + "(): " + result.declared + ";\n");
        script.append("  get %s() {\n    return java.%s(this);\n  }\n"
                .formatted(member, bridge(member, 0, "return " + value)));
    }

    private String self() {
        return conversions.of(export.type(), export.game()).fromJs.read("self", "\"this\"");
    }

    /** Of overloads that look alike in JavaScript, as with and without a host's rules, the first serves. */
    private List<Overload> overloads(String member, List<Element> found) {
        Map<List<String>, Overload> overloads = new LinkedHashMap<>();
        for (Element candidate : found) {
            try {
                Overload overload = overload(member, (ExecutableElement) candidate);
                overloads.putIfAbsent(overload.types(), overload);
            } catch (Conversion.Unconvertible skipped) {
                // It takes what JavaScript has not, such as a file's path.
            }
        }
        if (overloads.isEmpty()) {
            throw missing(member);
        }
        return List.copyOf(overloads.values());
    }

    private Overload overload(String member, ExecutableElement method) {
        List<Parameter> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (VariableElement declared : method.getParameters()) {
            String label = declared.getSimpleName().toString();
            boolean isRest = method.isVarArgs()
                    && arguments.size() == method.getParameters().size() - 1;
            var held = isRest ? ((ArrayType) declared.asType()).getComponentType() : declared.asType();
            Conversion conversion = conversions.of(held, label, export.game());
            conversion = isRest ? conversions.list(conversion) : conversion;
            arguments.add(conversion.fromJs.read("a" + parameters.size(), '"' + label + '"')
                    + (isRest ? ".toArray(new " + held + "[0])" : ""));
            if (!conversion.isImplied) {
                parameters.add(new Parameter(label, conversion, isRest));
            }
        }
        String list = "(" + String.join(", ", arguments) + ")";
        Conversion result = conversions.ofResult(method, export.game());
        String body;
        if (member.equals("new")) {
            body = "return Instances.bind(self, new " + type + list + ")";
        } else {
            String call = (Sources.has(method, Modifier.STATIC) ? type : self()) + "." + member + list;
            body = result.declared.equals("void")
                    ? call + ";\n        return null"
                    : "return " + result.toJs.apply(call);
        }
        return new Overload(method, parameters, result.declared, body);
    }

    private String bridge(String member, int arity, String body) {
        String bridge = name + "_" + member;
        String parameters =
                IntStream.range(0, arity).mapToObj(i -> ", JSObject a" + i).collect(Collectors.joining());
        return code.define(bridge, () -> """
                @JSExport
                public static JSObject %s(JSObject self%s) {
                    try {
                        %s;
                    } catch (RuntimeException e) {
                        return fail(e);
                    }
                }
                """.formatted(bridge, parameters, body));
    }

    private void method(String member, List<Overload> overloads) {
        boolean isTop = export.form() == Api.Form.TOP_LEVEL;
        boolean isStatic = Sources.has(overloads.get(0).method(), Modifier.STATIC);
        String indent = isTop ? "" : "  ";
        String lead = isTop ? "export function " : export.form() == Api.Form.CLASS && isStatic ? "  static " : "  ";
        String head = lead + (member.equals("new") ? "constructor" : member);
        for (Overload overload : overloads) {
            declarations.append(Code.comment(sources.doc(overload.method(), type), indent));
            declarations.append(head + "(" + declared(overload, overloads) + ")");
            declarations.append(member.equals("new") ? ";\n" : ": " + overload.result() + ";\n");
        }
        List<Overload> order = overloads.stream()
                .sorted(Comparator.comparingInt(Overload::fixed)
                        .thenComparingLong(Overload::tests)
                        .reversed())
                .toList();
        script.append(head + "(...a) {\n");
        for (int i = 0; i < order.size(); i++) {
            Overload overload = order.get(i);
            String bridge = bridge(member + i, overload.parameters().size(), overload.body());
            String call = "java." + bridge + "(" + (isStatic ? "null" : "this") + arguments(overload) + ")";
            String statement = overload.result().equals("void") ? "return void " + call : "return " + call;
            String condition = i + 1 < order.size() ? "if (" + condition(overload, order.get(i + 1)) + ") " : "";
            script.append(indent + "  " + condition + statement + ";\n");
        }
        script.append(indent + (export.form() == Api.Form.NAMESPACE ? "},\n" : "}\n"));
    }

    /** A last parameter is optional if another overload does without it, so that a host may pass undefined. */
    private static String declared(Overload overload, List<Overload> all) {
        List<String> types = overload.types();
        List<String> declared = new ArrayList<>();
        for (Parameter parameter : overload.parameters()) {
            List<String> before = types.subList(0, declared.size());
            boolean isOptional = before.size() == types.size() - 1
                    && all.stream().anyMatch(other -> other.types().equals(before));
            String name = parameter.isRest() ? "..." + parameter.name() : parameter.name() + (isOptional ? "?" : "");
            declared.add(name + ": " + parameter.conversion().accepted);
        }
        return String.join(", ", declared);
    }

    private static String arguments(Overload overload) {
        return IntStream.range(0, overload.parameters().size())
                .mapToObj(i -> i < overload.fixed() ? ", a[" + i + "]" : ", a.slice(" + i + ")")
                .collect(Collectors.joining());
    }

    /** Types decide only where the count cannot, so that an argument of the wrong type is refused and not passed over. */
    private static String condition(Overload overload, Overload next) {
        List<String> conditions = new ArrayList<>(List.of("a[" + (overload.fixed() - 1) + "] !== undefined"));
        if (next.fixed() == overload.fixed() || next.method().isVarArgs()) {
            for (int i = 0; i < overload.fixed(); i++) {
                String test = overload.parameters().get(i).conversion().test;
                if (!test.isEmpty()) {
                    conditions.add(test.replace("%s", "a[" + i + "]"));
                }
            }
        }
        return String.join(" && ", conditions);
    }
}

package dev.subsoil.web.generator;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Keeps out of the package what TeaVM would otherwise translate, though no call of the package needs it. */
public final class Trimmer implements ClassHolderTransformer {
    private static final String NEVER_COMPARED = "dev\\.subsoil\\.dig\\.(state|preset)\\.\\w+";
    private static final String NEVER_PRINTED = NEVER_COMPARED
            + "|dev\\.subsoil\\.dig\\.(config|field|event|match)\\.(?!Range).*"
            + "|dev\\.subsoil\\.mines\\.(BoardConfig|GameResult|MinesEvent.*|Statistics|solver\\..*)";

    /** For TeaVM. */
    public Trimmer() {}

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            if (!type.getName().startsWith("dev.subsoil.")) {
                avoidTablesOfPowers(method, context);
            } else if (!"java.lang.Enum".equals(type.getParent())) {
                trimValue(type, method, context);
            }
        }
    }

    /** TeaVM keeps every {@code toString} and {@code equals} once any is called on an {@code Object}. */
    private static void trimValue(ClassHolder type, MethodHolder method, ClassHolderTransformerContext context) {
        String name = method.getName();
        if ((name.equals("toString") && type.getName().matches(NEVER_PRINTED))
                || (name.matches("equals|hashCode") && type.getName().matches(NEVER_COMPARED))) {
            type.removeMethod(method);
        } else if (name.equals("formatRequiredAttributesMessage")) {
            // The readers report a missing key before a builder can.
            ProgramEmitter.create(method, context.getHierarchy())
                    .constant("A value lacks an attribute")
                    .returnValue();
        }
    }

    /** TeaVM's class library finds the digits of a double with large tables, which these two methods bring in. */
    private static void avoidTablesOfPowers(MethodHolder method, ClassHolderTransformerContext context) {
        String reference = method.getReference().toString();
        if (reference.startsWith("java.lang.AbstractStringBuilder.insert(ID)")) {
            ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
            var digits = body.invoke(
                    "dev.subsoil.teavm.Numbers", "toString", ValueType.parse(String.class), body.var(2, double.class));
            body.var(0, method.getResultType())
                    .invokeVirtual("insert", method.getResultType(), body.var(1, int.class), digits)
                    .returnValue();
        } else if (reference.startsWith("java.math.BigDecimal.precision()")) {
            ProgramEmitter.create(method, context.getHierarchy())
                    .var(0, BigDecimal.class)
                    .invokeVirtual("unscaledValue", BigInteger.class)
                    .invokeVirtual("abs", BigInteger.class)
                    .invokeVirtual("toString", String.class)
                    .invokeVirtual("length", int.class)
                    .returnValue();
        }
    }
}

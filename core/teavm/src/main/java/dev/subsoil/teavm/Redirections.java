package dev.subsoil.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Sends the calls that TeaVM lacks or gets wrong to {@link StandIns}. A host's own code is left as it is. */
public final class Redirections implements TeaVMPlugin {
    private static final Set<String> REDIRECTED = Set.of(
            "com.fasterxml.jackson.databind.node.InternalNodeMapper.nodeToString",
            "java.lang.Double.parseDouble",
            "java.lang.Integer.parseUnsignedInt",
            "java.lang.Long.parseUnsignedLong",
            "java.lang.Math.rint",
            "java.lang.Math.round",
            "java.lang.Runtime.maxMemory",
            "java.math.BigInteger.doubleValue");

    private static final MethodReference STRING_WITH_HIGH_BYTE =
            new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, int.class, void.class);

    /** For TeaVM's service loader. */
    public Redirections() {}

    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> transform(type));
    }

    private static void transform(ClassHolder type) {
        if (!type.getName().matches("com\\.fasterxml\\.jackson\\..*|dev\\.subsoil\\.(core|dig|mines)\\..*")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(Redirections::transform);
            }
        }
    }

    private static void transform(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
                MethodReference called = call.getMethod();
                if (called.equals(STRING_WITH_HIGH_BYTE)) {
                    dropHighByte(call);
                } else if (REDIRECTED.contains(called.getClassName() + "." + called.getName())) {
                    redirect(call);
                }
            }
        }
    }

    /** Jackson makes only the digits of a number this way, and those read the same in any encoding. */
    private static void dropHighByte(InvokeInstruction call) {
        List<? extends Variable> arguments = call.getArguments();
        call.setMethod(new MethodReference(String.class, "<init>", byte[].class, int.class, int.class, void.class));
        call.setArguments(arguments.get(0), arguments.get(2), arguments.get(3));
    }

    /** The stand-in has the same name, and takes the object that was called as its first argument. */
    private static void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        List<ValueType> signature = new ArrayList<>(List.of(called.getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(called.getClassName()));
            arguments.add(0, call.getInstance());
        }
        call.setMethod(new MethodReference(
                "dev.subsoil.teavm.StandIns", called.getName(), signature.toArray(new ValueType[0])));
        call.setType(InvocationType.SPECIAL);
        call.setInstance(null);
        call.setArguments(arguments.toArray(new Variable[0]));
    }
}

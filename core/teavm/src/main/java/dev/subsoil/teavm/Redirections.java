package dev.subsoil.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Sends to a stand-in the calls that TeaVM lacks, gets wrong, or would translate into large tables that a script engine
 * has already. Only Jackson's and Subsoil's calls are changed, and a host's own code is left as it is.
 */
public final class Redirections implements TeaVMPlugin {
    private static final String NUMBERS = "dev.subsoil.teavm.Numbers";
    private static final String OTHERS = "dev.subsoil.teavm.StandIns";

    /** Where to look for the stand-ins of a class's methods. Jackson moves its fast parsers with every release. */
    private static final Map<String, String> BY_SIMPLE_NAME = Map.ofEntries(
            Map.entry("BigInteger", NUMBERS),
            Map.entry("Double", NUMBERS),
            Map.entry("DoubleToDecimal", NUMBERS),
            Map.entry("Integer", NUMBERS),
            Map.entry("JavaBigDecimalParser", NUMBERS),
            Map.entry("JavaBigIntegerParser", NUMBERS),
            Map.entry("JavaDoubleParser", NUMBERS),
            Map.entry("JavaFloatParser", NUMBERS),
            Map.entry("Long", NUMBERS),
            Map.entry("Math", NUMBERS),
            Map.entry("FloatToDecimal", NUMBERS),
            Map.entry("InternalNodeMapper", OTHERS),
            Map.entry("Runtime", OTHERS),
            Map.entry("String", OTHERS));

    /** For TeaVM's service loader. */
    public Redirections() {}

    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> transform(type, context.getHierarchy().getClassSource()));
    }

    private static void transform(ClassHolder type, ClassReaderSource classes) {
        if (!type.getName().matches("com\\.fasterxml\\.jackson\\..*|dev\\.subsoil\\.(core|dig|mines)\\..*")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(block -> transform(block, classes));
            }
        }
    }

    private static void transform(BasicBlock block, ClassReaderSource classes) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
                String owner = call.getMethod().getClassName();
                String standIns = BY_SIMPLE_NAME.get(owner.substring(owner.lastIndexOf('.') + 1));
                if (standIns != null) {
                    redirect(call, standIns, classes);
                }
            }
        }
    }

    /** A stand-in has the method's name and types, and takes the object that was called as its first argument. */
    private static void redirect(InvokeInstruction call, String standIns, ClassReaderSource classes) {
        MethodReference called = call.getMethod();
        List<ValueType> signature = new ArrayList<>(List.of(called.getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            signature.add(0, ValueType.object(called.getClassName()));
            arguments.add(0, call.getInstance());
        }
        MethodReference standIn = new MethodReference(standIns, called.getName(), signature.toArray(new ValueType[0]));
        if (classes.get(standIns).getMethod(standIn.getDescriptor()) != null) {
            call.setMethod(standIn);
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setArguments(arguments.toArray(new Variable[0]));
        }
    }
}

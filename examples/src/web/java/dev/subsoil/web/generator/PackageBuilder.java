package dev.subsoil.web.generator;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import javax.tools.ToolProvider;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Generates the package's declarations and conversions, and has TeaVM translate those and the libraries. */
public final class PackageBuilder {
    private static final String NOTICE = "// Generated from Subsoil's Java types.\n";

    private PackageBuilder() {}

    /**
     * Takes the checkout, the version, and a working folder whose {@code classes} is on the class path. The package is
     * left in that folder's {@code package}.
     */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path checkout = Path.of(arguments[0]);
        Path work = Path.of(arguments[2]);
        Path templates = checkout.resolve("examples/src/web/package");
        Path out = Files.createDirectories(work.resolve("package"));

        Path bridge = Files.writeString(work.resolve("Bridge.java"), generate(checkout, templates, out));
        Files.writeString(
                out.resolve("package.json"),
                Files.readString(templates.resolve("package.json")).replace("@version@", arguments[1]));
        Files.copy(templates.resolve("runtime.js"), out.resolve("runtime.js"), StandardCopyOption.REPLACE_EXISTING);
        Files.copy(checkout.resolve("LICENSE"), out.resolve("LICENSE"), StandardCopyOption.REPLACE_EXISTING);
        compile(bridge, work.resolve("classes"));
        translate(out);
    }

    /** Writes index.js and index.d.ts, and returns the Java that they rest on. */
    private static String generate(Path checkout, Path templates, Path out) throws IOException {
        Sources sources = new Sources(checkout);
        Code code = new Code();
        Conversions conversions = new Conversions(sources, code);
        StringBuilder declarations = new StringBuilder(NOTICE + Files.readString(templates.resolve("index.d.ts")));
        StringBuilder script = new StringBuilder(NOTICE + """
                import * as java from "./rules.js";
                import { classes, SubsoilError } from "./runtime.js";

                export { SubsoilError };
                """);
        for (Api.Export export : Api.exports()) {
            Calls calls = new Calls(sources, code, conversions, export);
            declarations.append('\n').append(calls.declarations);
            script.append('\n').append(calls.script);
        }
        String error = conversions.error("e");
        Files.writeString(out.resolve("index.d.ts"), declarations + "\n" + code.declarations());
        Files.writeString(out.resolve("index.js"), script);
        return NOTICE + """
                package dev.subsoil.web.bridge;

                import dev.subsoil.core.internal.schema.*;
                import org.teavm.jso.*;

                public final class Bridge {
                private static JSObject fail(RuntimeException e) {
                    return Instances.raise(%s);
                }
                %s}
                """.formatted(error, code.methods());
    }

    private static void compile(Path source, Path classes) {
        String[] options = {
            "--release", "17", "-proc:none", "-XDsuppressNotes", "-d", classes.toString(), source.toString()
        };
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options) != 0) {
            throw new IllegalStateException("The generated conversions do not compile");
        }
    }

    private static void translate(Path out) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        ConsoleTeaVMToolLog log = new ConsoleTeaVMToolLog(false);
        tool.setClassLoader(PackageBuilder.class.getClassLoader());
        tool.setClassPath(Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setMainClass("dev.subsoil.web.bridge.Bridge");
        tool.setJsModuleType(JSModuleType.ES2015);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(!Boolean.getBoolean("web.readable"));
        tool.setAssertionsRemoved(true);
        tool.getTransformers().add(Trimmer.class.getName());
        tool.setTargetDirectory(out.toFile());
        tool.setTargetFileName("rules.js");
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), log);
            throw new IllegalStateException("TeaVM cannot translate the libraries");
        }
    }
}

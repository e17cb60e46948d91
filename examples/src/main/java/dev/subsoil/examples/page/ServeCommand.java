package dev.subsoil.examples.page;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.server.PageServer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Serves the sample page until the process is stopped. */
@Command(name = "serve", description = "Serves both games as a web page, with a leaderboard, to this machine.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the field.
public final class ServeCommand implements Callable<Integer> {
    private static final int LAST_PORT = 0xFFFF;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "7480",
            description = "The port to listen on, or 0 for any. The default is 7480.")
    private int port;

    @Mixin
    private final DataFolder data = new DataFolder();

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new SubsoilException("--port: " + port + " is out of range; it must be 0 to " + LAST_PORT);
        }
        ClassLoader jar = ServeCommand.class.getClassLoader();
        requirePage(jar);
        Path scores = data.folder().within("leaderboard").path();
        PrintWriter err = spec.commandLine().getErr();
        try (PageServer server = new PageServer(port, jar, scores, err::println)) {
            spec.commandLine().getOut().println("The page is at " + server.address());
            err.println("Scores are kept in " + scores + ". Ctrl-C stops the server.");
            new CountDownLatch(1).await();
        }
        return 0;
    }

    /** Every jar has the page's own files, but only the profile adds the rules and the pictures. */
    static void requirePage(ClassLoader jar) {
        if (jar.getResource("page/subsoil/index.js") == null || jar.getResource("page/art/art.json") == null) {
            throw new SubsoilException(
                    "this jar was built without the page; build it with: mvn -Dquick -DskipTests -Pweb package");
        }
    }
}

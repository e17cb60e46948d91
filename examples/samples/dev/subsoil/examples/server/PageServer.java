package dev.subsoil.examples.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.subsoil.core.SubsoilException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and its leaderboards to this machine. Every refusal is JSON, with a {@code message}. */
public final class PageServer implements AutoCloseable {
    static final int MOST_BYTES = 2 * 1024 * 1024;
    static final int UPLOADS_A_MINUTE = 20;

    private static final String LOOPBACK = "127.0.0.1";
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    private static final Pattern FILE = Pattern.compile("/[\\w /-]+\\.(\\w+)");
    private static final Pattern NAME = Pattern.compile("(?:^|&)name=([^&]*)");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "png", "image/png",
            "jpg", "image/jpeg");

    @SuppressWarnings("ArrayRecordComponent") // No answer is compared or shared.
    private record Answer(int status, String type, byte[] body) {
        static Answer json(int status, Object value) throws IOException {
            return new Answer(status, "application/json", JSON.writeValueAsBytes(value));
        }
    }

    private final ClassLoader files;
    private final Consumer<String> problems;
    private final Map<String, Leaderboard<?, ?>> leaderboards = new HashMap<>();
    private final RateLimit uploads = new RateLimit(UPLOADS_A_MINUTE, System::nanoTime);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    /**
     * Starts to serve.
     *
     * @param port 0 for any that is free
     * @param files has the page in its folder {@code page}
     * @param scores the folder that keeps the leaderboards
     * @param problems is told what goes wrong on the server's side
     * @throws SubsoilException if the port or the folder cannot be used
     */
    @SuppressWarnings("AddressSelection") // It is an address, and no name.
    public PageServer(int port, ClassLoader files, Path scores, Consumer<String> problems) {
        this.files = files;
        this.problems = problems;
        for (Contest<?, ?> contest : List.of(Contest.dig(), Contest.mines())) {
            leaderboards.put(
                    "/scores/" + contest.name(), new Leaderboard<>(contest, scores.resolve(contest.name()), problems));
        }
        // In seconds. Without it, a request that never ends would hold a thread for good.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
        try {
            server = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0);
        } catch (IOException taken) {
            throw new SubsoilException("cannot listen on port " + port + ": " + taken.getMessage(), taken);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = answer(exchange);
            // A browser that is cut off while it sends never shows the answer.
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", answer.type());
            headers.set("Cache-Control", "no-cache");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(answer.status(), -1);
            } else {
                exchange.sendResponseHeaders(answer.status(), answer.body().length);
                exchange.getResponseBody().write(answer.body());
            }
        }
    }

    private Answer answer(HttpExchange exchange) throws IOException {
        try {
            refuseOtherSites(exchange.getRequestHeaders());
            return route(exchange);
        } catch (Refusal refusal) {
            return Answer.json(refusal.status, Map.of("message", String.valueOf(refusal.getMessage())));
        } catch (SubsoilException failure) {
            problems.accept(String.valueOf(failure.getMessage()));
            return Answer.json(500, Map.of("message", "the server could not keep the score; its terminal says why"));
        }
    }

    /** Any site can make a browser call loopback, by this address or by a name of its own that it points here. */
    private static void refuseOtherSites(Headers request) {
        String host = Objects.requireNonNullElse(request.getFirst("Host"), "");
        String origin = request.getFirst("Origin");
        if (!OWN_HOST.matcher(host).matches() || (origin != null && !origin.equals("http://" + host))) {
            throw new Refusal(Refusal.FORBIDDEN, "this server answers only its own page, at 127.0.0.1 or localhost");
        }
    }

    private Answer route(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String method = exchange.getRequestMethod();
        Leaderboard<?, ?> leaderboard = leaderboards.get(path);
        if (method.equals("GET") || method.equals("HEAD")) {
            return leaderboard != null
                    ? Answer.json(200, leaderboard.best())
                    : file(path.equals("/") ? "/index.html" : path);
        } else if (method.equals("POST") && leaderboard != null) {
            return Answer.json(201, Map.of("place", leaderboard.submit(name(exchange), upload(exchange))));
        }
        exchange.getResponseHeaders().set("Allow", leaderboard != null ? "GET, HEAD, POST" : "GET, HEAD");
        throw new Refusal(Refusal.WRONG_METHOD, "use GET, or POST a replay to /scores/dig or /scores/mines");
    }

    private static String name(HttpExchange exchange) {
        Matcher name =
                NAME.matcher(Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
        return name.find() ? URLDecoder.decode(name.group(1), StandardCharsets.UTF_8) : "";
    }

    private byte[] upload(HttpExchange exchange) throws IOException {
        long wait = uploads.secondsToWait();
        if (wait > 0) {
            exchange.getResponseHeaders().set("Retry-After", Long.toString(wait));
            throw new Refusal(
                    Refusal.TOO_OFTEN,
                    "the server takes " + UPLOADS_A_MINUTE + " replays a minute; try again in " + wait + " s");
        }
        byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
        if (body.length > MOST_BYTES) {
            throw new Refusal(Refusal.TOO_LARGE, "the replay is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return body;
    }

    /** The pattern allows no dot but the last, so no path leads out of the page's folder. */
    private Answer file(String path) throws IOException {
        Matcher name = FILE.matcher(path);
        String type = name.matches() ? TYPES.get(name.group(1)) : null;
        try (InputStream content = type == null ? null : files.getResourceAsStream("page" + path)) {
            if (type == null || content == null) {
                throw new Refusal(Refusal.NOT_FOUND, "there is no such file; the page is at /");
            }
            return new Answer(200, type, content.readAllBytes());
        }
    }
}

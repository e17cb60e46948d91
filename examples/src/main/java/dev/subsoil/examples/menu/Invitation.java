package dev.subsoil.examples.menu;

import dev.subsoil.core.SubsoilException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a guest needs to join a match, as a host shows it and a guest types it. */
record Invitation(URI address, String code) {
    static final int USUAL_PORT = 7400;

    /** An address and a code, alone or within the command that joins. */
    private static final Pattern FORM = Pattern.compile(
            "(?U)\\s*(?:(?:subsoil\\s+)?join\\s+)?(wss?://)?(\\S+)\\s+(?:(?:--)?code[\\s=]+)?(\\S+)\\s*");

    static Invitation to(InetSocketAddress host, String code) {
        InetAddress address = host.getAddress();
        String name = address instanceof Inet4Address ? address.getHostAddress() : "[" + address.getHostAddress() + "]";
        return new Invitation(URI.create("ws://" + name + ":" + host.getPort()), code);
    }

    static Invitation parse(String typed) {
        Matcher words = FORM.matcher(typed);
        try {
            if (words.matches()) {
                String scheme = words.group(1);
                boolean bare = scheme == null && !words.group(2).matches(".*:\\d+");
                URI address =
                        new URI((scheme == null ? "ws://" : scheme) + words.group(2) + (bare ? ":" + USUAL_PORT : ""));
                return new Invitation(address.parseServerAuthority(), words.group(3));
            }
        } catch (URISyntaxException noAddress) {
            throw new SubsoilException(
                    "\"" + words.group(2) + "\" is not an address such as 192.168.1.5:7400", noAddress);
        }
        throw new SubsoilException("type the host's address, a space and the code, as the host's window shows them");
    }

    /** Returns the address by which others on the local network know this computer. */
    static InetAddress addressOnTheNetwork() {
        String none =
                "this computer has no address on a local network; \"subsoil host --listen ADDRESS\" takes any other";
        try {
            for (NetworkInterface card : NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .toList()) {
                for (InetAddress address : card.inetAddresses().toList()) {
                    if (card.isUp() && address instanceof Inet4Address && address.isSiteLocalAddress()) {
                        return address;
                    }
                }
            }
        } catch (SocketException failure) {
            throw new SubsoilException(none, failure);
        }
        throw new SubsoilException(none);
    }

    @Override
    public String toString() {
        return address.getAuthority() + " " + code;
    }
}

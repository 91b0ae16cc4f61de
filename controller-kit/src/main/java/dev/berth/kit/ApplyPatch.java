package dev.berth.kit;

import dev.berth.api.Json;
import java.util.HexFormat;
import tools.jackson.databind.node.ObjectNode;

/** The body of a server-side apply, which an API server reads as YAML even if it is JSON. */
public final class ApplyPatch {
    public static final String TYPE = "application/apply-patch+yaml";

    private ApplyPatch() {}

    public static String of(ObjectNode manifest) {
        String json = Json.MAPPER.writeValueAsString(manifest);
        StringBuilder escaped = new StringBuilder();
        int from = 0;
        for (int i = 0; i < json.length(); i++) {
            if (unsafe(json.charAt(i))) {
                escaped.append(json, from, i)
                        .append("\\u")
                        .append(HexFormat.of().toHexDigits(json.charAt(i)));
                from = i + 1;
            }
        }
        return from == 0 ? json : escaped.append(json, from, json.length()).toString();
    }

    /** JSON may leave these as they are. YAML refuses them, or takes them for line ends and folds them. */
    private static boolean unsafe(char c) {
        return c >= 0x7f && (c <= 0x9f || c == 0x2028 || c == 0x2029 || c == 0xfeff || c >= 0xfffe);
    }
}

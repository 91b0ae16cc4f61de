package dev.berth.kit;

import dev.berth.api.Extent;
import dev.berth.api.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.node.ObjectNode;

/** Reads a list page by page. */
public final class Pages {
    private static final int MOST_PAGES = 2_000;

    private Pages() {}

    /** Passes on each page, and returns the last. Unless it returns, what was passed on is not the whole list. */
    static ObjectNode read(ApiClient api, Query query, Consumer<ObjectNode> each) {
        return read(api, query, MOST_PAGES, each);
    }

    static ObjectNode read(ApiClient api, Query query, int mostPages, Consumer<ObjectNode> each) {
        return follow(
                new Fitting((path, accept) -> api.transport.send("GET", path, accept, null), query)::page,
                mostPages,
                each);
    }

    /** The same over another client, which {@code get} asks for a path in a media type. */
    public static void read(BiFunction<String, String, byte[]> get, Query query, Consumer<ObjectNode> each) {
        follow(new Fitting(get, query)::page, MOST_PAGES, each);
    }

    /** The token that comes with a 410 is not used: it would go on at a later version, and miss what changed in between. */
    private static ObjectNode follow(Function<String, ObjectNode> byToken, int mostPages, Consumer<ObjectNode> each) {
        Set<String> tokens = new HashSet<>();
        ObjectNode page = byToken.apply("");
        while (true) {
            if (!page.has("items")) {
                throw new ApiException(502, "the reply is not a list");
            }
            String token = Json.text(page, "/metadata/continue");
            if (token.isEmpty()) {
                each.accept(page);
                return page;
            }
            if (!tokens.add(token) || tokens.size() == mostPages) {
                throw new ApiException(502, "the list repeats a page, or has over " + mostPages + " pages");
            }
            // The server makes the next page while this one is taken in.
            ObjectNode present = page;
            List<ObjectNode> next = new ArrayList<>();
            Threads.forEach(
                    List.<Runnable>of(() -> each.accept(present), () -> next.add(byToken.apply(token))), Runnable::run);
            page = next.getFirst();
        }
    }

    /** Sizes each page by the last one, and asks again for fewer objects while a page would not fit in the heap. */
    private static final class Fitting {
        private static final int STEP = 5;
        private static final int FIRST = 100;
        private static final int MOST = 2500;

        /** A server counts all the objects that remain for each page, so small pages of a long list are dear. */
        private static final long AIMED_BYTES = 3_000_000;
        /** As a tree, that many empty objects take 160 MB. */
        private static final int MOST_VALUES = 2_000_000;
        /** A value takes two bytes at least, so a shorter page need not be counted. */
        private static final int SURELY_FITS = 2 * MOST_VALUES;

        private final BiFunction<String, String, byte[]> get;
        private final Query query;
        private int size = FIRST;

        Fitting(BiFunction<String, String, byte[]> get, Query query) {
            this.get = get;
            this.query = query;
        }

        /** A page that cannot be counted to its end may not. */
        private static boolean fits(byte[] page) {
            try {
                Extent extent = Extent.of(page);
                return extent.values() <= MOST_VALUES && extent.depth() <= Json.DEEPEST;
            } catch (StreamConstraintsException _) {
                return false;
            }
        }

        ObjectNode page(String token) {
            for (; ; size /= STEP) {
                boolean smallest = size < STEP;
                byte[] page;
                try {
                    page = get.apply(
                            query.listPath(token, size),
                            query.metadataOnly() ? ApiClient.METADATA_LIST : ApiClient.JSON);
                } catch (ApiException e) {
                    if (e.tooLong() && !smallest) {
                        continue;
                    }
                    throw e;
                }
                if (smallest || page.length <= SURELY_FITS || fits(page)) {
                    size = Math.clamp(size * AIMED_BYTES / Math.max(1, page.length), 1, Math.min(MOST, size * STEP));
                    return Replies.parse(page);
                }
            }
        }
    }
}

package dev.berth.kit;

import dev.berth.api.Json;
import dev.berth.api.Meta;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a watch has shown of one kind, trimmed to values of type T. Our own writes overlay it until the watch has
 * caught up with them, so a read after a write sees that write. Reads take no lock.
 */
public final class Store<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    /** Told of each change of a value, in order. It must not block. */
    public interface Listener<T> {
        void changed(@Nullable T before, @Nullable T after);
    }

    /** Keeps what is needed of an object. Null leaves the object out. */
    public interface Trim<T> {
        @Nullable
        T apply(ObjectNode object);
    }

    private record Name(String namespace, String name) {}

    /** The version of each object in a list. */
    static final class Versions {
        private final Map<Name, Long> byName = new HashMap<>();

        void add(JsonNode object) {
            byName.put(name(object), version(object));
        }
    }

    /** {@code ahead} counts our own writes from 1, and is 0 for what the watch has shown. */
    record Entry<T>(
            Name name, String uid, long version, @Nullable T value, long ahead) {}

    /** Stands for the version of an object that we deleted, which is later than any event that still shows it. */
    private static final long DELETED = Long.MAX_VALUE;

    private final Trim<T> trim;
    private final Map<Name, Entry<T>> entries = new ConcurrentHashMap<>();
    private final List<Index<?>> indexes = new CopyOnWriteArrayList<>();
    private final List<Listener<T>> listeners = new CopyOnWriteArrayList<>();
    private long watched;
    private long ownWrites;

    Store(Trim<T> trim) {
        this.trim = trim;
    }

    public Optional<T> get(String namespace, String name) {
        return Optional.ofNullable(entries.get(new Name(namespace, name))).map(Entry::value);
    }

    public List<T> all() {
        List<T> values = new ArrayList<>(entries.size());
        for (Entry<T> entry : entries.values()) {
            if (entry.value() != null) {
                values.add(entry.value());
            }
        }
        return values;
    }

    public void onChange(Listener<T> listener) {
        listeners.add(listener);
    }

    /** Passes the old and the new value of each change to {@code action}, where they exist. */
    public void onEither(Consumer<T> action) {
        onChange((before, after) ->
                Stream.of(before, after).filter(Objects::nonNull).forEach(action));
    }

    /** Files each value under any number of keys. Call it before the watch starts. */
    public <K> Index<K> index(Function<T, Collection<K>> keys) {
        Index<K> index = new Index<>(keys);
        indexes.add(index);
        return index;
    }

    /** Takes in an object as the server returned it from a write or a live read. */
    public synchronized void record(ObjectNode object) {
        if (isNews(object)) {
            Entry<T> entry = decode(object);
            put(new Entry<>(entry.name(), entry.uid(), entry.version(), entry.value(), ++ownWrites));
        }
    }

    synchronized boolean isNews(JsonNode object) {
        long version = version(object);
        Entry<T> known = entries.get(name(object));
        return version > watched
                && (known == null
                        || known.version() < version
                        || (known.version() == DELETED && !known.uid().equals(Json.text(object, "/metadata/uid"))));
    }

    /** Takes in that we deleted an object. */
    public synchronized void recordDeleted(Meta deleted) {
        Name name = new Name(deleted.namespace(), deleted.name());
        Entry<T> known = entries.get(name);
        if (known != null && known.uid().equals(deleted.uid())) {
            put(new Entry<>(name, deleted.uid(), DELETED, null, ++ownWrites));
        }
    }

    /** Takes in a watch event. */
    synchronized void watched(ObjectNode object, boolean deleted) {
        long version = version(object);
        Entry<T> known = entries.get(name(object));
        watched = version;
        if (known != null && known.ahead() > 0 && known.version() > version) {
            boolean ours = known.uid().equals(Json.text(object, "/metadata/uid"));
            boolean ended = known.version() == DELETED
                    && ours
                    && (deleted || object.path("metadata").has("deletionTimestamp"));
            if (!ended) {
                return;
            }
        }
        if (deleted) {
            remove(name(object));
        } else if (known == null || known.ahead() == 0 || known.version() != version) {
            put(decode(object));
        }
    }

    /** The version of the last event or list. */
    synchronized long reached() {
        return watched;
    }

    /** Whether it agrees with a list of this version in all that has not changed since. */
    synchronized boolean shows(String namespace, Versions listed, long version) {
        return listed.byName.entrySet().stream().allMatch(object -> {
                    Entry<T> entry = entries.get(object.getKey());
                    return entry == null
                            ? watched > version
                            : entry.version() == object.getValue() || entry.version() > version;
                })
                && entries.values().stream()
                        .allMatch(entry -> entry.version() > version
                                || listed.byName.containsKey(entry.name())
                                || !(namespace.isEmpty()
                                        || namespace.equals(entry.name().namespace())));
    }

    /** Call before a list is asked for, and pass the result to {@link #listed}. */
    synchronized long listing() {
        return ownWrites;
    }

    /**
     * Takes in a complete list. Only our writes since it was asked for can be newer than it; versions alone cannot
     * tell, because they go back when a server is restored from a backup.
     */
    synchronized void listed(List<Entry<T>> listed, long version, long writesBefore) {
        Map<Name, Entry<T>> fresh = new HashMap<>();
        listed.forEach(entry -> fresh.put(entry.name(), entry));
        for (Entry<T> known : List.copyOf(entries.values())) {
            Entry<T> entry = fresh.get(known.name());
            boolean stillListed = entry != null && entry.uid().equals(known.uid());
            if (known.ahead() > writesBefore
                    && (known.version() == DELETED ? stillListed : known.version() > version)) {
                fresh.remove(known.name());
            } else if (entry == null) {
                remove(known.name());
            }
        }
        fresh.values().forEach(this::put);
        watched = version;
    }

    /** An object that cannot be read keeps its last value: a decoding error must not look like a deletion. */
    Entry<T> decode(ObjectNode object) {
        Name name = name(object);
        String uid = Json.text(object, "/metadata/uid");
        long version = version(object);
        T known = get(name.namespace(), name.name()).orElse(null);
        try {
            T value = trim.apply(object);
            // A second list would otherwise hold everything twice until it is complete.
            return new Entry<>(name, uid, version, Objects.equals(value, known) ? known : value, 0);
        } catch (RuntimeException e) {
            LOG.warn(
                    "Cannot read {} {}/{}: {}",
                    Json.text(object, "/kind"),
                    name.namespace(),
                    name.name(),
                    e.toString());
            return new Entry<>(name, uid, version, known, 0);
        }
    }

    private void put(Entry<T> entry) {
        Entry<T> before = entries.put(entry.name(), entry);
        changed(entry.name(), before == null ? null : before.value(), entry.value());
    }

    private void remove(Name name) {
        Entry<T> before = entries.remove(name);
        changed(name, before == null ? null : before.value(), null);
    }

    private void changed(Name name, @Nullable T before, @Nullable T after) {
        if (!Objects.equals(before, after)) {
            indexes.forEach(index -> index.update(name, before, after));
            listeners.forEach(listener -> listener.changed(before, after));
        }
    }

    private static Name name(JsonNode object) {
        JsonNode metadata = object.path("metadata");
        return new Name(
                metadata.path("namespace").asString(""), metadata.path("name").asString(""));
    }

    /** The servers of the kinds that we write count versions up. Any other version reads as 0 and is never compared. */
    static long version(JsonNode object) {
        return object.path("metadata").path("resourceVersion").asLong(0);
    }

    /** Finds values by a key. */
    public final class Index<K> {
        private final Function<T, Collection<K>> keys;
        private final Map<K, Map<Name, T>> filed = new ConcurrentHashMap<>();

        private Index(Function<T, Collection<K>> keys) {
            this.keys = keys;
        }

        public List<T> get(K key) {
            return List.copyOf(filed.getOrDefault(key, Map.of()).values());
        }

        /** Files the new value before unfiling the old, so that a reader never misses an object that stays. */
        private void update(Name name, @Nullable T before, @Nullable T after) {
            Set<K> stale = new HashSet<>(before == null ? List.of() : keys.apply(before));
            if (after != null) {
                for (K key : keys.apply(after)) {
                    filed.computeIfAbsent(key, _ -> new ConcurrentHashMap<>()).put(name, after);
                    stale.remove(key);
                }
            }
            for (K key : stale) {
                filed.computeIfPresent(key, (_, values) -> {
                    values.remove(name);
                    return values.isEmpty() ? null : values;
                });
            }
        }
    }
}

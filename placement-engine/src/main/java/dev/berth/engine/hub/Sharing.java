package dev.berth.engine.hub;

import com.github.benmanes.caffeine.cache.Interner;
import dev.berth.api.Condition;
import dev.berth.api.Json;
import dev.berth.api.placement.ApplyStrategy;
import dev.berth.api.work.Work;
import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Reads Works and placements so that the parts which are the same for all of a placement's members are in memory once. */
final class Sharing {
    private static final Set<Class<?>> SHARED =
            Set.of(Work.Owner.class, Work.Content.class, Work.Hold.class, ApplyStrategy.class, Condition.class);

    private static final Interner<Object> KNOWN = Interner.newWeakInterner();

    private static final JsonMapper MAPPER = Json.MAPPER
            .rebuild()
            .addModule(new SimpleModule().setDeserializerModifier(new Modifier()))
            .build();

    private Sharing() {}

    static <T> T read(JsonNode object, Class<T> type) {
        return MAPPER.treeToValue(object, type);
    }

    private static final class Modifier extends ValueDeserializerModifier {
        private static final long serialVersionUID = 1;

        @Override
        public ValueDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> plain) {
            return SHARED.contains(bean.getBeanClass()) ? new Interning(plain) : plain;
        }
    }

    private static final class Interning extends DelegatingDeserializer {
        Interning(ValueDeserializer<?> plain) {
            super(plain);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new Interning(plain);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            return KNOWN.intern(super.deserialize(parser, context));
        }
    }
}

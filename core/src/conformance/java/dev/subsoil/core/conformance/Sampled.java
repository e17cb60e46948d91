package dev.subsoil.core.conformance;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Marks costly properties, of which {@code mvn verify} makes a fifth of the tries and {@code mvn -Psoak test} all. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("sampled")
@AddLifecycleHook(value = Sampled.Fifth.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
public @interface Sampled {
    /** Cuts the tries, unless the soaks are running. */
    final class Fifth implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            if (!Boolean.getBoolean("subsoil.soak")) {
                context.attributes()
                        .tries()
                        .ifPresent(tries -> context.attributes().setTries((tries + 4) / 5));
            }
            return property.execute();
        }
    }
}

package hosts;

import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Prints the last line of {@link Storing} by way of Jackson 3. */
public final class StoringWithJackson3 {
    private StoringWithJackson3() {}

    public static void main(String[] args) {
        Slot slot = Slot.afterSomePlay();
        JsonMapper mapper = new JsonMapper();
        String json = mapper.writeValueAsString(slot);
        Scripts.check(mapper.readValue(json, Slot.class).fields().equals(slot.fields()), "a mapper keeps every field");
        System.out.println(mapper.writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(mapper.readValue(json, Object.class)));
    }
}

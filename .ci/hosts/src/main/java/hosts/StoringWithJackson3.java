package hosts;

import tools.jackson.databind.json.JsonMapper;

/** Writes and reads a host's class with Jackson 3. */
public final class StoringWithJackson3 {
    private StoringWithJackson3() {}

    public static void main(String[] args) {
        Slot slot = Slot.afterSomePlay();
        JsonMapper mapper = new JsonMapper();
        String json = mapper.writeValueAsString(slot);
        Scripts.check(mapper.readValue(json, Slot.class).fields().equals(slot.fields()), "a mapper keeps every field");
        System.out.println(json);
    }
}

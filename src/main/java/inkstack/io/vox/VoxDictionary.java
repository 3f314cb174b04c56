package inkstack.io.vox;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads and writes the string dictionaries of the {@code .vox} format. */
final class VoxDictionary {
    private VoxDictionary() {}

    static Map<String, String> read(ByteReader chunk) {
        Map<String, String> attributes = new HashMap<>();
        for (int remaining = chunk.readCount(8, "attributes"); remaining > 0; remaining--) {
            attributes.put(chunk.readUtf8(chunk.readUint32()), chunk.readUtf8(chunk.readUint32()));
        }
        return attributes;
    }

    static ByteWriter write(ByteWriter chunk, String... keysAndValues) {
        chunk.writeInt32(keysAndValues.length / 2);
        for (String text : keysAndValues) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            chunk.writeInt32(bytes.length).writeBytes(bytes);
        }
        return chunk;
    }

    static boolean isHidden(Map<String, String> attributes) {
        return "1".equals(attributes.get("_hidden"));
    }

    /** Parses a value of space-separated integers, which must have as many as {@code defaultValue}. */
    static int[] getIntegers(Map<String, String> attributes, String key, String defaultValue) {
        String[] tokens = attributes.getOrDefault(key, defaultValue).strip().split("\\s+", -1);
        if (tokens.length != defaultValue.split(" ", -1).length
                || !Arrays.stream(tokens).allMatch(token -> token.matches("-?\\d{1,9}"))) {
            throw new InvalidRequestException(
                    "invalid value of attribute " + key + "; expected integers in the form “" + defaultValue + "”");
        }
        return Arrays.stream(tokens).mapToInt(Integer::parseInt).toArray();
    }
}

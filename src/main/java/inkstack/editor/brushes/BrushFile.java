package inkstack.editor.brushes;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.editor.tools.ClipboardContent;
import inkstack.paint.MaskedImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.util.JsonArrays;
import inkstack.util.JsonTextParser;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Converts a brush to and from JSON. An image is stored as Base64 rows of indices, with its mask and palette. */
final class BrushFile {
    private BrushFile() {}

    static String formatBrush(SavedBrush brush) {
        JsonObject json = new JsonObject();
        json.addProperty("name", brush.name());
        JsonObject settings = new JsonObject();
        new TreeMap<>(brush.settings()).forEach(settings::addProperty);
        json.add("settings", settings);
        if (brush.image() != null) {
            json.add("image", formatImage(brush.image()));
        }
        return json + "\n";
    }

    /** Throws {@link InvalidRequestException} if {@code text} is not a brush. */
    static SavedBrush parseBrush(String text) {
        JsonElement root = JsonTextParser.parse(text, InvalidRequestException::new);
        try {
            JsonObject json = root.getAsJsonObject();
            Map<String, String> settings = new HashMap<>();
            getField(json, "settings")
                    .getAsJsonObject()
                    .asMap()
                    .forEach((key, value) -> settings.put(key, value.getAsString()));
            return new SavedBrush(
                    getField(json, "name").getAsString(),
                    json.has("image") ? parseImage(json.get("image").getAsJsonObject()) : null,
                    settings);
        } catch (IllegalArgumentException | IllegalStateException | UnsupportedOperationException exception) {
            throw new InvalidRequestException("invalid brush: " + exception.getMessage());
        }
    }

    private static JsonObject formatImage(ClipboardContent content) {
        MaskedImage maskedImage = content.maskedImage().withPosition(0, 0);
        IndexedImage image = maskedImage.image();
        int width = image.getWidth();
        byte[] indices = new byte[width * image.getHeight()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.copyRow(0, y, width, indices, y * width);
        }
        BitSet maskBits = new BitSet();
        maskedImage.mask().forEachSpan((y, left, right) -> maskBits.set(y * width + left, y * width + right));
        JsonArray palette =
                JsonArrays.ofStrings(Arrays.stream(content.palette().toArray()).mapToObj(Argb::toHex));
        JsonObject json = new JsonObject();
        json.addProperty("width", width);
        json.addProperty("height", image.getHeight());
        json.addProperty("transparent-index", image.getTransparentIndex());
        json.add("palette", palette);
        json.addProperty("indices", Base64.getEncoder().encodeToString(indices));
        json.addProperty("mask", Base64.getEncoder().encodeToString(maskBits.toByteArray()));
        return json;
    }

    private static ClipboardContent parseImage(JsonObject json) {
        int width = getField(json, "width").getAsInt();
        int height = getField(json, "height").getAsInt();
        int transparentIndex = getField(json, "transparent-index").getAsInt();
        byte[] indices = Base64.getDecoder().decode(getField(json, "indices").getAsString());
        if (width < 1 || height < 1 || (long) width * height != indices.length) {
            throw new IllegalArgumentException(
                    indices.length + " indices do not fill " + width + "×" + height + " pixels");
        }
        if (transparentIndex < IndexedImage.OPAQUE || transparentIndex >= Palette.MAX_SIZE) {
            throw new IllegalArgumentException("transparent-index is " + transparentIndex + "; expected -1 to 255");
        }
        BitSet maskBits =
                BitSet.valueOf(Base64.getDecoder().decode(getField(json, "mask").getAsString()));
        Mask.Builder maskBuilder = Mask.builder(Rect.ofSize(width, height));
        maskBits.stream().forEach(bit -> maskBuilder.add(bit % width, bit / width));
        Mask mask = maskBuilder.build();
        if (!mask.getBounds().equals(Rect.ofSize(width, height))) {
            throw new IllegalArgumentException("the mask's bounds differ from the image's");
        }
        Palette palette = Palette.of(getField(json, "palette").getAsJsonArray().asList().stream()
                .map(color -> Argb.parse(color.getAsString()))
                .toList());
        return new ClipboardContent(
                new MaskedImage(IndexedImage.of(width, height, transparentIndex, indices), mask), palette);
    }

    private static JsonElement getField(JsonObject json, String key) {
        if (!json.has(key)) {
            throw new IllegalArgumentException("“" + key + "” is missing");
        }
        return json.get(key);
    }
}

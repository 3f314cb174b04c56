package inkstack.io.layered;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.io.container.JsonNode;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decodes {@code .piskel}: JSON in which each layer is a JSON string that holds sheets of its frames as PNG data URLs. */
public final class PiskelDecoder implements SpriteDecoder {
    private static final int MODEL_VERSION = 2;
    private static final int DEFAULT_FPS = 12;
    private static final Pattern SIGNATURE = Pattern.compile("\ufeff?\\s*\\{\\s*\"(modelVersion|piskel)\"\\s*:");

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return SIGNATURE
                .matcher(new String(content, 0, Math.min(content.length, 256), UTF_8))
                .lookingAt();
    }

    @Override
    public DecodeResult decode(byte[] content) {
        JsonNode root = JsonNode.parse("the file", new String(content, UTF_8));
        if (root.getInt("modelVersion") != MODEL_VERSION) {
            throw new InvalidRequestException(
                    "unsupported Piskel model version " + root.getInt("modelVersion") + "; expected " + MODEL_VERSION);
        }
        JsonNode piskel = root.get("piskel");
        Rect canvas = Rect.ofSize(piskel.getInt("width"), piskel.getInt("height"));
        LayeredSpriteBuilder builder = new LayeredSpriteBuilder(canvas.width(), canvas.height());
        List<Layer> layers = new ArrayList<>();
        int frameCount = 1;
        for (String layerJson : piskel.get("layers").toStrings()) {
            JsonNode layer = JsonNode.parse("a layer", layerJson);
            layers.add(builder.createLayer(layer.getString("name", "Layer " + (layers.size() + 1)))
                    .withBlending(BlendMode.NORMAL, LayeredSpriteBuilder.toOpacity(layer.getDouble("opacity", 1)))
                    .withCels(readCels(layer, canvas, builder)));
            frameCount = Math.max(frameCount, layer.getInt("frameCount"));
        }
        // Piskel writes an empty string when no frame is hidden.
        if (piskel.has("hiddenFrames")
                && piskel.get("hiddenFrames").value().isJsonArray()
                && piskel.getStrings("hiddenFrames").stream().anyMatch(frame -> !frame.isEmpty())) {
            builder.addWarning("hidden frames became ordinary frames");
        }
        double fps = piskel.getDouble("fps", DEFAULT_FPS);
        String note = LayeredSpriteBuilder.checkText(piskel.getString("description", ""));
        return builder.build(
                        layers,
                        Collections.nCopies(frameCount, builder.createFrame(1000 / (fps > 0 ? fps : DEFAULT_FPS))))
                .mapSprite(sprite -> sprite.withUserData(sprite.userData().withText(note)));
    }

    private static CelTrack readCels(JsonNode layer, Rect canvas, LayeredSpriteBuilder builder) {
        int frameCount = layer.getInt("frameCount");
        SpriteLimits.requireFrameCount(frameCount);
        if (!layer.has("chunks")) {
            ArgbImage strip = decodeSheet(layer, builder);
            return CelTrack.of(
                    frameCount, frame -> builder.addSheetCell(strip, canvas.translate(frame * canvas.width(), 0)));
        }
        @Nullable Cel[] cels = new Cel[frameCount];
        for (JsonNode chunk : layer.getList("chunks")) {
            ArgbImage sheet = decodeSheet(chunk, builder);
            List<JsonNode> columns = chunk.get("layout").getItems();
            for (int column = 0; column < Math.min(columns.size(), frameCount); column++) {
                List<JsonNode> rows = columns.get(column).getItems();
                for (int row = 0; row < Math.min(rows.size(), frameCount); row++) {
                    int frame = (int) rows.get(row).toDouble();
                    if (frame < 0 || frame >= frameCount) {
                        throw new InvalidRequestException(
                                "invalid frame index " + frame + " in a layout; expected 0 to " + (frameCount - 1));
                    }
                    cels[frame] = builder.addSheetCell(
                            sheet, canvas.translate(column * canvas.width(), row * canvas.height()));
                }
            }
        }
        return CelTrack.of(frameCount, frame -> cels[frame]);
    }

    private static ArgbImage decodeSheet(JsonNode owner, LayeredSpriteBuilder builder) {
        String url = owner.getString("base64PNG", "");
        byte[] png;
        try {
            png = Base64.getMimeDecoder().decode(url.substring(url.indexOf(',') + 1));
        } catch (IllegalArgumentException _) {
            throw new InvalidRequestException("“base64PNG” is not valid Base64");
        }
        return builder.decodePng(png);
    }
}

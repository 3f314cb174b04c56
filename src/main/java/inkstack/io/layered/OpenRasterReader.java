package inkstack.io.layered;

import inkstack.color.BlendMode;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.io.container.XmlElement;
import inkstack.io.container.ZipArchive;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileNames;
import inkstack.io.core.HeapGuard;
import inkstack.raster.ArgbImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads OpenRaster: {@code stack.xml} lists layers and groups top first, and names a PNG entry for each layer. */
final class OpenRasterReader {
    static final String DOCUMENT_ENTRY = "stack.xml";

    private final ZipArchive archive;
    private final LayeredSpriteBuilder builder;
    /** Whether something visible has no equivalent in a sprite. */
    private boolean needsMergedImage;

    private OpenRasterReader(ZipArchive archive, LayeredSpriteBuilder builder) {
        this.archive = archive;
        this.builder = builder;
    }

    static DecodeResult read(ZipArchive archive) {
        XmlElement image = XmlElement.parse(archive.readEntry(DOCUMENT_ENTRY, ArchiveDecoder.MAX_DOCUMENT_BYTES));
        LayeredSpriteBuilder builder = new LayeredSpriteBuilder(image.getInt("w"), image.getInt("h"));
        OpenRasterReader reader = new OpenRasterReader(archive, builder);
        XmlElement stack = image.findChild("stack")
                .orElseThrow(() -> new InvalidRequestException(DOCUMENT_ENTRY + " has no <stack>"));
        List<Layer> layers = reader.readStack(stack, 0, true);
        if (reader.needsMergedImage && archive.contains(OpenRasterWriter.MERGED_ENTRY)) {
            layers = builder.addMergedImage(layers, reader.readPng(OpenRasterWriter.MERGED_ENTRY));
        }
        return builder.build(layers, List.of(AnimationFrame.DEFAULT));
    }

    private List<Layer> readStack(XmlElement stack, int depth, boolean isStackVisible) {
        List<Layer> layers = new ArrayList<>();
        for (XmlElement element : stack.children().reversed()) {
            String name = element.getString("name", "Layer " + (layers.size() + 1));
            boolean isHidden = element.getString("visibility", "").equals("hidden");
            boolean isVisible = isStackVisible && !isHidden;
            Layer layer;
            if (element.name().equals("stack")) {
                LayeredSpriteBuilder.requireGroupDepth(depth);
                layer = builder.createGroup(name, readStack(element, depth + 1, isVisible))
                        .withFlag(
                                Layer.Flag.ISOLATED,
                                !element.getString("isolation", "").equals("auto"));
            } else if (element.name().equals("layer")
                    && !FileNames.getExtension(element.getString("src")).equals("svg")) {
                ArgbImage image = readPng(element.getString("src"));
                layer = builder.createLayer(name)
                        .withCel(0, builder.addImage(image, element.getInt("x", 0), element.getInt("y", 0)));
            } else {
                builder.addWarning("vector, text and filter layers were skipped");
                needsMergedImage |= isVisible;
                continue;
            }
            String operator = element.getString("composite-op", "svg:src-over");
            BlendMode mode = findBlendMode(operator);
            needsMergedImage |= isVisible && mode == null;
            layers.add(layer.withBlending(
                            builder.resolveBlendMode(mode, operator),
                            LayeredSpriteBuilder.toOpacity(element.getDouble("opacity", 1)))
                    .withFlag(Layer.Flag.HIDDEN, isHidden)
                    .withFlag(
                            Layer.Flag.LOCKED,
                            element.getString("edit-locked", "").equals("true")));
        }
        return layers;
    }

    /** Ignores the prefix, which differs between programs for the modes that the specification lacks. */
    private static @Nullable BlendMode findBlendMode(String operator) {
        String suffix = ":" + operator.substring(operator.indexOf(':') + 1);
        return Arrays.stream(BlendMode.values())
                .filter(mode ->
                        OpenRasterWriter.getOperator(mode).endsWith(suffix) || suffix.equals(":" + mode.getKey()))
                .findFirst()
                .orElse(null);
    }

    private ArgbImage readPng(String name) {
        return builder.decodePng(archive.readEntry(name, HeapGuard.getLimitBytes()));
    }
}

package inkstack.modeling.mesh;

import inkstack.color.Argb;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Texture;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the triangles of one scene node, with a primitive for each texture or flat color. */
final class NodePrimitives {
    /** A texture in a palette. Both compare by identity. */
    record TextureKey(Texture texture, AssetPalette palette) {}

    private record PrimitiveKey(
            MaterialInstance material, @Nullable Texture texture, boolean repeats, boolean doubleSided) {}

    private final NodeInstance node;
    private final Map<TextureKey, EncodableImage> imageCache;
    private final Map<PrimitiveKey, MeshPrimitive> primitives = new LinkedHashMap<>();

    /** @param imageCache shared by the nodes of a scene */
    NodePrimitives(NodeInstance node, Map<TextureKey, EncodableImage> imageCache) {
        this.node = node;
        this.imageCache = imageCache;
    }

    /** Returns the primitive that shows {@code texture} in the palette of {@code material}; for null, its flat color. */
    MeshPrimitive getPrimitive(
            MaterialInstance material, @Nullable Texture texture, boolean repeats, boolean doubleSided) {
        return primitives.computeIfAbsent(new PrimitiveKey(material, texture, repeats, doubleSided), _ -> {
            boolean unlit = node.get(NodeProperties.UNLIT) || material.get(MaterialProperties.UNLIT);
            if (texture == null) {
                int color = material.getColor();
                return new MeshPrimitive(new MeshMaterial(
                        color,
                        null,
                        Argb.isOpaque(color) ? MeshMaterial.AlphaMode.OPAQUE : MeshMaterial.AlphaMode.BLEND,
                        false,
                        doubleSided,
                        unlit));
            }
            EncodableImage image = imageCache.computeIfAbsent(
                    new TextureKey(texture, material.getPalette()), NodePrimitives::createImage);
            int[] pixels = image.colors().getPixels();
            MeshMaterial.AlphaMode alphaMode = Arrays.stream(pixels).allMatch(Argb::isOpaque)
                    ? MeshMaterial.AlphaMode.OPAQUE
                    : Arrays.stream(pixels).anyMatch(Argb::isTranslucent)
                            ? MeshMaterial.AlphaMode.BLEND
                            : MeshMaterial.AlphaMode.MASK;
            return new MeshPrimitive(new MeshMaterial(Argb.WHITE, image, alphaMode, repeats, doubleSided, unlit));
        });
    }

    List<MeshPrimitive> toList() {
        return primitives.values().stream()
                .filter(primitive -> !primitive.isEmpty())
                .toList();
    }

    private static EncodableImage createImage(TextureKey key) {
        Texture texture = key.texture();
        IndexedImage.Builder image =
                IndexedImage.builder(texture.getWidth(), texture.getHeight(), texture.getTransparentIndex());
        for (int y = 0; y < texture.getHeight(); y++) {
            image.setRow(y, texture.getRows()[y], 0);
        }
        return EncodableImage.of(ArgbImage.of(image.build(), key.palette().getPalette()));
    }
}

package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.SpriteSettings;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Builds a sprite from a parsed file whose images have been converted to palette indices. */
final class SpriteAssembler {
    private final ParsedAsepriteFile file;
    private final int transparentIndex;
    private final Map<EncodedImage, IndexedImage> images = new HashMap<>();
    private final MemoryBudget budget;
    private final List<Tileset> tilesets = new ArrayList<>();
    private final Map<Integer, Integer> tilesetIndexById = new HashMap<>();
    private int nextLayerIndex;

    SpriteAssembler(ParsedAsepriteFile file, int transparentIndex, MemoryBudget budget) {
        this.file = file;
        this.transparentIndex = transparentIndex;
        this.budget = budget;
    }

    void addImages(List<EncodedImage> encodedImages, List<IndexedImage> indexedImages) {
        for (int i = 0; i < encodedImages.size(); i++) {
            images.put(encodedImages.get(i), indexedImages.get(i));
        }
    }

    LoadedSprite build(Palette palette, List<AnimationFrame> frames) {
        List<String> warnings = new ArrayList<>();
        ExtensionProperties properties = new ExtensionProperties(file.userData.toUserData());
        if (properties.consumeVersion()) {
            warnings.add("saved by a newer Inkstack version; unsupported data is preserved");
        }
        properties.removeExportChecksum();
        SpriteSettings settings = properties.removeSettings();
        for (TilesetChunk chunk : file.tilesets) {
            if (chunk.isExternal()) {
                warnings.add("tileset “" + chunk.name + "” is stored in an external file; its tiles appear empty");
            }
            tilesetIndexById.put(chunk.id, tilesets.size());
            tilesets.add(chunk.toTileset(tilesets.size(), images.get(chunk.image), transparentIndex));
        }
        List<Layer> layers = file.layers.isEmpty() ? List.of(Layer.createImageLayer(0, "Layer 1")) : buildLayers(0);
        List<Region> regions = new ArrayList<>();
        for (RegionChunk region : file.regions) {
            regions.add(region.toRegion());
        }
        AsepriteHeader header = file.header;
        Sprite sprite = new Sprite(
                header.width(),
                header.height(),
                palette,
                transparentIndex,
                layers,
                frames,
                file.tags.buildTags(),
                regions,
                tilesets,
                header.grid(),
                settings,
                properties.toUserData());
        return new LoadedSprite(
                sprite.tilesets().isEmpty() ? sprite : TilesetMetadata.restoreFromSettings(sprite),
                warnings,
                LoadedSprite.Fidelity.NATIVE);
    }

    /**
     * Consumes the consecutive layers at {@code depth}. A layer whose parent is not a group becomes that parent's
     * sibling.
     */
    private List<Layer> buildLayers(int depth) {
        List<Layer> layers = new ArrayList<>();
        while (nextLayerIndex < file.layers.size() && file.layers.get(nextLayerIndex).depth >= depth) {
            if (depth > SpriteLimits.MAX_GROUP_DEPTH) {
                throw LayerChunk.createNestingException();
            }
            int id = nextLayerIndex++;
            LayerChunk chunk = file.layers.get(id);
            int tilesetIndex = chunk.kind == Layer.Kind.TILEMAP ? getTilesetIndex(chunk) : Layer.NO_TILESET;
            layers.add(chunk.toLayer(
                    id,
                    tilesetIndex,
                    buildCelTrack(chunk, tilesetIndex),
                    chunk.kind == Layer.Kind.GROUP ? buildLayers(depth + 1) : List.of()));
        }
        return layers;
    }

    private int getTilesetIndex(LayerChunk layer) {
        Integer index = tilesetIndexById.get(layer.tilesetId);
        if (index == null) {
            throw new InvalidRequestException("invalid tileset id " + layer.tilesetId
                    + " in a tilemap layer; expected one of " + tilesetIndexById.keySet());
        }
        return index;
    }

    private CelTrack buildCelTrack(LayerChunk layer, int tilesetIndex) {
        if (layer.cels.isEmpty()) {
            return CelTrack.EMPTY;
        }
        int length = layer.cels.lastKey() + 1;
        budget.reserve((long) length * Integer.BYTES);
        Map<CelChunk, Cel> celByChunk = new HashMap<>();
        return CelTrack.of(length, frame -> {
            CelChunk.FrameEntry entry = layer.cels.get(frame);
            if (entry == null) {
                return null;
            }
            Cel cel = celByChunk.get(entry.cel());
            if (cel == null) {
                cel = buildCel(celByChunk.size(), entry.cel(), tilesetIndex);
                celByChunk.put(entry.cel(), cel);
            }
            return cel.withZIndex(entry.zIndex());
        });
    }

    private Cel buildCel(int id, CelChunk chunk, int tilesetIndex) {
        UserData userData = ExtensionProperties.withoutIndices(chunk.userData.toUserData());
        TileGrid grid = null;
        IndexedImage image;
        if (chunk.content instanceof EncodedTilemap map) {
            grid = map.toGrid(
                    tilesets.get(tilesetIndex), file.tilesets.get(tilesetIndex).isZeroATile(), budget);
            image = tilesets.get(tilesetIndex).render(grid);
            userData = map.preserveMasks(userData);
            budget.reserve(image.estimateUnsharedBytes(null));
        } else {
            EncodedImage encodedImage = (EncodedImage) chunk.content;
            image = Objects.requireNonNull(images.get(encodedImage))
                    .withTransparentIndex(encodedImage.resolveTransparentIndex(transparentIndex));
        }
        return new Cel(id, chunk.x, chunk.y, image, grid, chunk.opacity, 0, userData);
    }
}

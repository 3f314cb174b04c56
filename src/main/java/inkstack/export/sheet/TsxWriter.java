package inkstack.export.sheet;

import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TerrainSet;
import inkstack.document.TileAnimation;
import inkstack.document.Tileset;
import inkstack.export.CycleBaker;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.io.container.XmlElementBuilder;
import inkstack.io.core.FileNames;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a Tiled {@code .tsx} tileset: a tile image with terrains and animations. */
final class TsxWriter {
    /** Fixed, so that adding a tile does not move the others in the image. */
    private static final int DEFAULT_COLUMN_COUNT = 16;

    private final Tileset tileset;
    private final List<IndexedImage> images = new ArrayList<>();
    private final List<AnimationFrame> tileFrames = new ArrayList<>();
    private final List<XmlElementBuilder> tileElements = new ArrayList<>();
    private final Sprite sprite;
    private final ExportJob job;

    /** Tiled's tile ids equal the tileset's indices. Tiles for baked color cycles are appended after the last one. */
    TsxWriter(Tileset tileset, ExportJob job) {
        this.tileset = tileset;
        this.job = job;
        sprite = job.getSprite();
        tileset.tiles().forEach(tile -> {
            images.add(tile.image());
            tileFrames.add(new AnimationFrame(1, sprite.getFramePalette(0)));
        });
        for (int tile = 1; tile < tileset.tiles().size(); tile++) {
            addTileElement(tile);
        }
    }

    int getTileCount() {
        return images.size();
    }

    /** Returns the image, followed by the {@code .tsx} file. */
    List<ExportOutput> planOutputs(Path imagePath, Path dataPath) {
        List<ExportPart> parts = IntStream.range(0, images.size())
                .mapToObj(tile -> ExportPart.of(
                        "", Sprite.of(images.get(tile), sprite.palette()).withFrames(List.of(tileFrames.get(tile)))))
                .toList();
        ParameterTexts options = toGridOptions(job.options());
        if (options.get(SheetOptions.SWAPS) != VariantExportMode.NONE) {
            throw new InvalidRequestException("a tileset holds one variant; add {variant} to the output path");
        }
        SheetPage page = SpriteSheetBuilder.build(parts, options).pages().getFirst();
        XmlElementBuilder root = buildRoot(
                        tileset.name().isEmpty() ? FileNames.getBaseName(dataPath) : tileset.name(),
                        page,
                        FileNames.relativizeFromFile(dataPath, imagePath),
                        options,
                        tileset.isDimetric())
                .addChildren(tileElements);
        if (!tileset.metadata().terrains().isEmpty()) {
            root.addChild(new XmlElementBuilder("wangsets")
                    .addChildren(tileset.metadata().terrains().stream()
                            .map(TsxWriter::buildWangSet)
                            .toList()));
        }
        return List.of(
                SheetExporter.createPageOutput(imagePath, page, job), ExportOutput.ofText(dataPath, root.toDocument()));
    }

    /** Formats a sheet's frames as tiles. Each tag becomes an animation of its first tile. */
    static String formatFramesAsTileset(SpriteSheet sheet, String imagePath, ExportJob job) {
        SheetPage page = sheet.pages().getFirst();
        if (page.areas().stream()
                        .map(area -> new PixelSize(area.width(), area.height()))
                        .distinct()
                        .count()
                > 1) {
            throw new InvalidRequestException("frames have different sizes; a Tiled tileset requires one size");
        }
        Map<Rect, Integer> ids = new HashMap<>();
        page.areas().forEach(area -> ids.put(area, ids.size()));
        SortedMap<Integer, XmlElementBuilder> elementsByTileId = new TreeMap<>();
        for (SpriteSheet.Clip clip : sheet.buildClips("", UnaryOperator.identity())) {
            List<Integer> tiles = clip.frames().stream()
                    .map(frame -> ids.get(clip.partFrames().cells().get(frame).area()))
                    .toList();

            XmlElementBuilder tile = new XmlElementBuilder("tile")
                    .addAttribute("id", Collections.min(tiles))
                    .addAttribute("type", clip.name())
                    .addChild(buildAnimation(
                            tiles,
                            clip.frames().stream()
                                    .map(clip.partFrames()::getDurationMillis)
                                    .toList()));
            if (clip.tagged() && elementsByTileId.putIfAbsent(Collections.min(tiles), tile) != null) {
                job.warn("a tile has one animation, so the tag “" + clip.name() + "” was skipped");
            }
        }
        return buildRoot(job.parts().getFirst().getName(), page, imagePath, job.options(), false)
                .addChildren(List.copyOf(elementsByTileId.values()))
                .toDocument();
    }

    /** Converts the layout to a grid, because Tiled slices images by a regular grid. */
    static ParameterTexts toGridOptions(ParameterTexts options) {
        SheetLayout layout = options.get(SheetOptions.LAYOUT);
        if (layout != SheetLayout.ROW && layout != SheetLayout.COLUMN && layout != SheetLayout.GRID) {
            throw new InvalidRequestException("invalid layout “" + SheetOptions.LAYOUT.format(layout)
                    + "” for a Tiled tileset; expected row, column or grid");
        }
        int requestedCount = options.get(SheetOptions.COLUMNS);
        return options.with(SheetOptions.LAYOUT, SheetLayout.GRID)
                .with(
                        SheetOptions.COLUMNS,
                        layout == SheetLayout.COLUMN ? 1 : requestedCount > 0 ? requestedCount : DEFAULT_COLUMN_COUNT);
    }

    private static XmlElementBuilder buildRoot(
            String name, SheetPage page, String imagePath, ParameterTexts options, boolean dimetric) {
        Rect first = page.areas().getFirst();
        XmlElementBuilder root = new XmlElementBuilder("tileset")
                .addAttribute("version", "1.8")
                .addAttribute("name", name)
                .addAttribute("tilewidth", first.width())
                .addAttribute("tileheight", first.height())
                .addAttribute("spacing", options.get(SheetOptions.SPACING) + 2 * page.extrude())
                .addAttribute("margin", first.x())
                .addAttribute("tilecount", page.areas().size())
                .addAttribute(
                        "columns",
                        page.areas().stream()
                                .filter(area -> area.y() == first.y())
                                .count());
        if (dimetric) {
            root.addChild(new XmlElementBuilder("grid")
                    .addAttribute("orientation", "isometric")
                    .addAttribute("width", first.width())
                    .addAttribute("height", first.width() / 2));
        }
        return root.addChild(new XmlElementBuilder("image")
                .addAttribute("source", imagePath)
                .addAttribute("width", page.width())
                .addAttribute("height", page.height()));
    }

    private void addTileElement(int tile) {
        TileAnimation tileAnimation = tileset.metadata().animations().stream()
                .filter(animation -> animation.tile() == tile)
                .findFirst()
                .orElse(new TileAnimation(tile, List.of(tile), 1));
        int durationMillis = Math.min(SpriteLimits.MAX_DURATION_MILLIS, tileAnimation.millis());
        Sprite tileSprite = Sprite.ofFrames(
                        tileAnimation.frames().stream()
                                .map(tileset::getTileImage)
                                .toList(),
                        sprite.getFramePalette(0))
                .withFrames(Collections.nCopies(tileAnimation.frames().size(), new AnimationFrame(durationMillis)))
                .withColorScheme(sprite.colorScheme());
        Sprite baked = job.getOption(CycleBaker.OPTION) ? CycleBaker.bake(tileSprite, job.warningSink()) : tileSprite;
        List<Integer> ids = ObjectIdentity.isSame(baked, tileSprite)
                ? tileAnimation.frames()
                : IntStream.range(0, baked.getFrameCount())
                        .mapToObj(frame -> appendBakedTile(baked, frame))
                        .toList();
        String userText = tileset.tiles().get(tile).userData().text();
        XmlElementBuilder element = new XmlElementBuilder("tile").addAttribute("id", tile);
        if (!userText.isEmpty()) {
            element.addChild(new XmlElementBuilder("properties")
                    .addChild(new XmlElementBuilder("property")
                            .addAttribute("name", "data")
                            .addAttribute("value", userText)));
        }
        if (!ids.equals(List.of(tile))) {
            element.addChild(buildAnimation(
                    ids,
                    baked.frames().stream().map(AnimationFrame::durationMillis).toList()));
        }
        if (!userText.isEmpty() || !ids.equals(List.of(tile))) {
            tileElements.add(element);
        }
    }

    private int appendBakedTile(Sprite baked, int frame) {
        images.add(Composition.of(baked, frame).indices());
        tileFrames.add(baked.frames().get(frame));
        return images.size() - 1;
    }

    private static XmlElementBuilder buildAnimation(List<Integer> tiles, List<Integer> durations) {
        return new XmlElementBuilder("animation")
                .addChildren(IntStream.range(0, tiles.size())
                        .mapToObj(step -> new XmlElementBuilder("frame")
                                .addAttribute("tileid", tiles.get(step))
                                .addAttribute("duration", durations.get(step)))
                        .toList());
    }

    /**
     * Wang color 1 is the terrain. A corner set has a second color for the surrounding terrain, so that Tiled can paint
     * both.
     */
    private static XmlElementBuilder buildWangSet(TerrainSet terrain) {
        boolean isCornerSet = terrain.kind() == TerrainSet.Kind.CORNER;
        XmlElementBuilder set = new XmlElementBuilder("wangset")
                .addAttribute("name", terrain.name())
                .addAttribute(
                        "type", isCornerSet ? "corner" : terrain.kind() == TerrainSet.Kind.EDGE ? "edge" : "mixed")
                .addAttribute("tile", -1)
                .addChild(new XmlElementBuilder("wangcolor")
                        .addAttribute("name", terrain.name())
                        .addAttribute("color", "#3574f0")
                        .addAttribute("tile", -1)
                        .addAttribute("probability", 1));
        if (isCornerSet) {
            set.addChild(new XmlElementBuilder("wangcolor")
                    .addAttribute("name", "Around " + terrain.name())
                    .addAttribute("color", "#63c74d")
                    .addAttribute("tile", -1)
                    .addAttribute("probability", 1));
        }
        SortedMap<Integer, Integer> maskByTile = new TreeMap<>();
        terrain.getTilesByMask().forEach((mask, tile) -> maskByTile.putIfAbsent(tile, mask));
        maskByTile.putIfAbsent(terrain.background(), 0);
        maskByTile.forEach((tile, mask) -> {
            if (tile > 0 && (isCornerSet || mask != 0)) {
                set.addChild(new XmlElementBuilder("wangtile")
                        .addAttribute("tileid", tile)
                        .addAttribute(
                                "wangid",
                                IntStream.range(0, 8)
                                        .mapToObj(bit ->
                                                (mask >> bit & 1) == 1 ? "1" : isCornerSet && bit % 2 == 1 ? "2" : "0")
                                        .collect(Collectors.joining(","))));
            }
        });
        return set;
    }
}

package inkstack.scenegraph.preview.map;

import inkstack.color.BlendMode;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The role and geometry of one layer or group of a map. Each result is computed on first use. Not thread-safe. */
final class MapLayer {
    enum Role {
        GROUND("ground|floor|terrain|grass|water|road|path|bridge|background|base|decal"),
        WALL("wall"),
        PROP("prop|object|tree|house|building|furniture|fence|fringe"),
        ABOVE("above|roof|overhead|canop|foreground");

        private final Pattern wordPattern;

        Role(String prefixes) {
            wordPattern = Pattern.compile("(" + prefixes + ").*");
        }

        /** The first word of {@code name} that begins with a role's prefix decides. Shadows are always ground. */
        static Optional<Role> findByName(String name) {
            List<String> words = WORD_SEPARATOR
                    .splitAsStream(name)
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .toList();
            return words.stream().anyMatch(word -> word.startsWith("shadow"))
                    ? Optional.of(GROUND)
                    : words.stream()
                            .flatMap(word -> Stream.of(values())
                                    .filter(role ->
                                            role.wordPattern.matcher(word).matches()))
                            .findFirst();
        }
    }

    private static final Pattern WORD_SEPARATOR = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** The fraction of its cells' area that a wall layer must fill, or else smaller cells are used. */
    private static final double MIN_WALL_COVERAGE = 0.85;

    private static final int MIN_WALL_CELL_SIDE = 4;

    private final Layer layer;
    private final Rect canvas;
    private final Size cell;
    private @Nullable LayerMask mask;
    private @Nullable List<LayerMask.Component> components;
    private @Nullable List<MapObject> objects;
    private @Nullable Size wallCell;
    private @Nullable Rect wallFront;

    MapLayer(Layer layer, Rect canvas, Size cell) {
        this.layer = layer;
        this.canvas = canvas;
        this.cell = cell;
    }

    Layer getLayer() {
        return layer;
    }

    /** Without a name that gives a role, an opaque layer above the bottom one is a prop layer if it has separate objects. */
    Role getRole(boolean isBottom) {
        return Role.findByName(layer.name())
                .orElseGet(() ->
                        !isBottom && layer.blendMode() == BlendMode.NORMAL && layer.opacity() == 255 && hasObjects()
                                ? Role.PROP
                                : Role.GROUND);
    }

    LayerMask getMask() {
        if (mask == null) {
            mask = new LayerMask(layer, canvas);
        }
        return mask;
    }

    List<MapObject> getObjects() {
        if (objects == null) {
            objects = MapObject.findObjects(getComponents(), cell);
        }
        return objects;
    }

    /** Returns the size of the cells to extrude: the map's own, halved while the walls are thinner than that. */
    Size getWallCell() {
        if (wallCell == null) {
            Size size = cell;
            while (Math.min(size.width(), size.height()) >= 2 * MIN_WALL_CELL_SIDE
                    && getMask().getPixelCount()
                            < MIN_WALL_COVERAGE
                                    * size.width()
                                    * size.height()
                                    * listCells(size)
                                            .filter(area -> getMask().countPixels(area) > 0)
                                            .count()) {
                size = new Size(size.width() / 2, size.height() / 2);
            }
            wallCell = fitCell(size);
        }
        return wallCell;
    }

    /** Returns the most frequent wall cell that has no wall below it, which is unlikely to show a torch or a door; empty if there is none. */
    Rect getWallFront(Sprite map) {
        if (wallFront == null) {
            IndexedImage image = Composition.of(map, List.of(layer), 0).indices();
            Size size = getWallCell();
            wallFront = listCells(size)
                    .filter(area -> image.isOpaqueAt(area.x() + size.width() / 2, area.y() + size.height() / 2)
                            && !getMask().contains(area.x() + size.width() / 2, area.getBottom() + size.height() / 2))
                    .collect(Collectors.groupingBy(image::crop, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .max(Comparator.comparingInt(List::size))
                    .map(List::getFirst)
                    .orElse(Rect.EMPTY);
        }
        return wallFront;
    }

    /** Returns the size nearest to {@code size} whose cells cover the canvas, within the limit of a tile map. */
    Size fitCell(Size size) {
        return new Size(findDivisor(canvas.width(), size.width()), findDivisor(canvas.height(), size.height()));
    }

    private static int findDivisor(int length, int preferred) {
        int min = Math.ceilDiv(length, IntGrid.MAX_SIDE);
        int max = Math.clamp(preferred, min, length);
        return IntStream.rangeClosed(min, max)
                .filter(side -> length % side == 0)
                .max()
                .orElse(max);
    }

    private Stream<Rect> listCells(Size size) {
        int columnCount = canvas.width() / size.width();
        return IntStream.range(0, columnCount * (canvas.height() / size.height()))
                .mapToObj(index -> new Rect(
                        index % columnCount * size.width(),
                        index / columnCount * size.height(),
                        size.width(),
                        size.height()));
    }

    private List<LayerMask.Component> getComponents() {
        if (components == null) {
            components = getMask().findComponents();
        }
        return components;
    }

    /** Requires a quarter of the pixels in compact components. If each fills its rectangle, they are patches of ground tiles. */
    private boolean hasObjects() {
        List<LayerMask.Component> compact = getComponents().stream()
                .filter(component -> MapObject.isCompact(component.bounds(), cell))
                .toList();
        return 4L * compact.stream().mapToInt(LayerMask.Component::pixelCount).sum()
                        > getMask().getPixelCount()
                && compact.stream()
                        .anyMatch(component -> component.pixelCount()
                                < component.bounds().width()
                                        * component.bounds().height());
    }
}

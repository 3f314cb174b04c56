package inkstack.document;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexRowOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The visible cels of one frame in drawing order, ready to be flattened. Flattening works on palette indices unless
 * something blends. Immutable.
 *
 * <p>Creating a composition renders nothing, and two compositions can be compared without rendering either.
 */
public final class Composition {
    /** A cel or, if {@code cel} is null, a group that is flattened before it is blended. */
    private record Node(
            int order, Layer layer, @Nullable Cel cel, List<Node> children, BlendMode blendMode, int opacity) {
        int getZIndex() {
            return cel == null ? 0 : cel.zIndex();
        }

        boolean needsBlending() {
            return opacity < 255 || blendMode != BlendMode.NORMAL;
        }
    }

    private final Sprite sprite;
    private final Palette palette;
    private final List<Node> nodes;
    private final int transparentIndex;
    private final boolean hasTrueColor;
    private final List<Node> allNodes = new ArrayList<>();
    private final List<Cel> cels = new ArrayList<>();

    private Composition(Sprite sprite, List<Layer> layers, int frame) {
        this.sprite = sprite;
        palette = sprite.getFramePalette(frame);
        nodes = buildNodes(layers, frame);
        flattenNodes(nodes);
        boolean opaque = false;
        boolean trueColor = false;
        for (Cel cel : cels) {
            trueColor |= cel.image().hasTrueColor();
            opaque |= cel.image().getTransparentIndex() == IndexedImage.OPAQUE;
        }
        hasTrueColor = trueColor;
        transparentIndex = opaque ? IndexedImage.OPAQUE : sprite.transparentIndex();
    }

    /**
     * Returns the composition of all visible layers.
     *
     * @param frame the frame index, from 0
     * @throws IndexOutOfBoundsException if the sprite has no such frame
     */
    public static Composition of(Sprite sprite, int frame) {
        return new Composition(sprite, sprite.layers(), frame);
    }

    /** Returns the composition of {@code layers} only, such as one slice of a stack. Hidden layers are skipped. */
    public static Composition of(Sprite sprite, List<Layer> layers, int frame) {
        return new Composition(sprite, layers, frame);
    }

    /** Returns the frame's palette. */
    public Palette getPalette() {
        return palette;
    }

    /** Returns the visible cels in drawing order. */
    public List<Cel> getCels() {
        return Collections.unmodifiableList(cels);
    }

    /** Returns the layer of each cel in {@link #getCels}, in the same order. */
    public List<Layer> getLayers() {
        return allNodes.stream()
                .filter(node -> node.cel() != null)
                .map(Node::layer)
                .toList();
    }

    /**
     * Returns the transparent index of the flattened image; {@link IndexedImage#OPAQUE} if it includes a background
     * layer.
     */
    public int getTransparentIndex() {
        return transparentIndex;
    }

    /** Returns whether a visible cel has {@linkplain IndexedImage#hasTrueColor true colors}. */
    public boolean hasTrueColor() {
        return hasTrueColor;
    }

    /**
     * Returns whether palette indices represent the frame exactly: it has no true colors, and no opacity, blend mode or
     * translucent entry produces new colors.
     */
    public boolean isExactlyIndexed() {
        return isExactlyIndexed(palette);
    }

    /** Like {@link #isExactlyIndexed()}, for another palette such as a variant's. */
    public boolean isExactlyIndexed(Palette displayPalette) {
        if (hasTrueColor) {
            return false;
        }
        for (Node node : allNodes) {
            if (node.needsBlending()) {
                return false;
            }
        }
        BitSet translucentIndices = new BitSet();
        for (int index = 0; index < displayPalette.size(); index++) {
            translucentIndices.set(
                    index, index != sprite.transparentIndex() && !Argb.isOpaque(displayPalette.get(index)));
        }
        return translucentIndices.isEmpty()
                || cels.stream()
                        .skip(1)
                        .noneMatch(cel -> cel.image().getUsedIndices().intersects(translucentIndices));
    }

    /**
     * Flattens the whole canvas to indices of the frame's palette. Blended pixels map to their nearest entry; if the
     * frame {@link #hasTrueColor}, they also keep their exact value as a true color.
     */
    public IndexedImage indices() {
        return renderIndexed(sprite.getBounds());
    }

    /** Like {@link #indices}, for a non-empty {@code area} in canvas coordinates. */
    public IndexedImage renderIndexed(Rect area) {
        if (hasTrueColor) {
            return flattenTrueColor(area);
        }
        return isExactlyIndexed() ? overlayCels(area) : mapToPalette(renderArgb(palette, area));
    }

    /** Like {@link #renderIndexed}, but any blended color that the palette lacks is kept as a true color. */
    public IndexedImage renderLossless(Rect area) {
        return isExactlyIndexed() ? overlayCels(area) : flattenTrueColor(area);
    }

    private IndexedImage flattenTrueColor(Rect area) {
        if (cels.size() == 1 && allNodes.stream().noneMatch(Node::needsBlending)) {
            return cels.getFirst().getPixels(area);
        }
        IndexedImage.Builder builder = IndexedImage.builder(area.width(), area.height(), transparentIndex);
        cels.forEach(cel -> builder.draw(cel.image(), cel.x() - area.x(), cel.y() - area.y()));
        ArgbImage topmostColors = ArgbImage.of(builder.build(), palette);
        ArgbImage blendedColors = renderArgb(palette, area);
        NearestColorSearch nearestSearch = new NearestColorSearch(palette, transparentIndex);
        Map<Integer, Integer> indexByColor = new HashMap<>();
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                int color = blendedColors.get(x, y);
                if (color == topmostColors.get(x, y)) {
                    continue;
                }
                int index = indexByColor.computeIfAbsent(
                        color,
                        Argb.alpha(color) == 0
                                ? nearestSearch::findNearestIndex
                                : nearestSearch::findNearestVisibleIndex);
                if (Argb.alpha(color) == 0 || (!hasTrueColor && palette.get(index) == color)) {
                    builder.set(x, y, index);
                } else {
                    builder.setTrueColor(x, y, index, color);
                }
            }
        }
        return builder.build();
    }

    /** Flattens the whole canvas to true color. */
    public ArgbImage renderArgb() {
        return renderArgb(palette, sprite.getBounds());
    }

    /**
     * Flattens {@code area} of the canvas to true color.
     *
     * @param displayPalette the frame's palette, or a variant or cycled version of it
     */
    public ArgbImage renderArgb(Palette displayPalette, Rect area) {
        return renderSubsampled(displayPalette, area, 1);
    }

    /**
     * Like {@link #renderArgb(Palette, Rect)}, sampling every {@code step} pixels in both directions.
     *
     * @param step at least 1
     */
    public ArgbImage renderSubsampled(Palette displayPalette, Rect area, int step) {
        return renderSubsampled(displayPalette, IntUnaryOperator.identity(), area, step);
    }

    /** Like {@link #renderSubsampled(Palette, Rect, int)}, applying {@code trueColorFilter} to each true color. */
    public ArgbImage renderSubsampled(Palette displayPalette, IntUnaryOperator trueColorFilter, Rect area, int step) {
        int width = Math.ceilDiv(area.width(), step);
        int height = Math.ceilDiv(area.height(), step);
        int[] pixels = new int[Math.multiplyExact(width, height)];
        if (isExactlyIndexed(displayPalette)) {
            int[] table = displayPalette.lookupTable(getTransparentIndex());
            byte[] row = new byte[area.width()];
            for (int y = 0; y < height; y++) {
                overlayRow(area.x(), area.y() + y * step, row);
                for (int x = 0; x < width; x++) {
                    pixels[y * width + x] = table[row[x * step] & 0xff];
                }
            }
        } else {
            int[][] lookupTables = {
                displayPalette.lookupTable(sprite.transparentIndex()), displayPalette.lookupTable(IndexedImage.OPAQUE)
            };
            for (int y = 0; y < height; y++) {
                int[] row = blendNodes(
                        nodes, lookupTables, trueColorFilter, new Rect(area.x(), area.y() + y * step, area.width(), 1));
                for (int x = 0; x < width; x++) {
                    pixels[y * width + x] = row[x * step];
                }
            }
        }
        return new ArgbImage(width, height, pixels);
    }

    /**
     * Returns a rectangle that contains every pixel that may differ from {@code previous}, ignoring palette changes;
     * empty if there is none.
     */
    public Rect computeDifferenceBounds(Composition previous) {
        if (allNodes.size() != previous.allNodes.size()
                || !sprite.getBounds().equals(previous.sprite.getBounds())
                || getTransparentIndex() != previous.getTransparentIndex()) {
            return sprite.getBounds();
        }
        Rect changedBounds = Rect.EMPTY;
        for (int i = 0; i < allNodes.size() && !changedBounds.equals(sprite.getBounds()); i++) {
            changedBounds = changedBounds.union(computeNodeDifference(allNodes.get(i), previous.allNodes.get(i))
                    .intersect(sprite.getBounds()));
        }
        return changedBounds;
    }

    private Rect computeNodeDifference(Node currentNode, Node previousNode) {
        Cel cel = currentNode.cel();
        Cel previousCel = previousNode.cel();
        if (currentNode.blendMode() != previousNode.blendMode()
                || currentNode.opacity() != previousNode.opacity()
                || currentNode.children().size() != previousNode.children().size()) {
            return sprite.getBounds();
        }
        if (cel == null || previousCel == null || ObjectIdentity.isSame(cel, previousCel)) {
            return Rect.EMPTY;
        }
        return cel.getBounds().equals(previousCel.getBounds())
                ? cel.image().computeDifferenceBounds(previousCel.image()).translate(cel.x(), cel.y())
                : cel.getBounds().union(previousCel.getBounds());
    }

    private static List<Node> buildNodes(List<Layer> layers, int frame) {
        List<Node> nodes = new ArrayList<>();
        collectNodes(layers, frame, 0, nodes);
        if (nodes.stream().anyMatch(node -> node.getZIndex() != 0)) {
            nodes.sort(Comparator.comparingInt(Node::order).thenComparingInt(Node::getZIndex));
        }
        return nodes;
    }

    /** Hidden and empty layers still advance the order, because a cel's z-index counts them. */
    private static void collectNodes(List<Layer> layers, int frame, int firstOrder, List<Node> nodes) {
        int layerOrder = firstOrder;
        for (Layer layer : layers) {
            Cel cel = layer.getCel(frame);
            if (layer.isRendered()) {
                if (cel != null) {
                    nodes.add(new Node(
                            layerOrder + cel.zIndex(),
                            layer,
                            cel,
                            List.of(),
                            layer.blendMode(),
                            BlendMode.multiply(layer.opacity(), cel.opacity())));
                } else if (layer.isIsolatedGroup()) {
                    List<Node> childNodes = buildNodes(layer.children(), frame);
                    if (!childNodes.isEmpty()) {
                        nodes.add(new Node(layerOrder, layer, null, childNodes, layer.blendMode(), layer.opacity()));
                    }
                } else {
                    collectNodes(layer.children(), frame, layerOrder + 1, nodes);
                }
            }
            layerOrder +=
                    layer.isGroup() ? 1 + LayerTree.flatten(layer.children()).size() : 1;
        }
    }

    private void flattenNodes(List<Node> siblings) {
        for (Node node : siblings) {
            allNodes.add(node);
            if (node.cel() != null) {
                cels.add(node.cel());
            }
            flattenNodes(node.children());
        }
    }

    /**
     * Fills {@code row} with the topmost indices of canvas row {@code y}, starting at {@code left}, ignoring blending.
     */
    private void overlayRow(int left, int y, byte[] row) {
        IndexRowOperations.fill(row, 0, row.length, Math.max(0, getTransparentIndex()));
        for (Cel cel : cels) {
            int from = Math.max(left, cel.x());
            int to = Math.min(left + row.length, cel.x() + cel.image().getWidth());
            if (from < to && y >= cel.y() && y < cel.y() + cel.image().getHeight()) {
                cel.image().overlayRow(from - cel.x(), y - cel.y(), to - from, row, from - left);
            }
        }
    }

    private IndexedImage overlayCels(Rect area) {
        if (cels.size() == 1 && cels.getFirst().getBounds().equals(area)) {
            return cels.getFirst().image();
        }
        IndexedImage.Builder builder = IndexedImage.builder(area.width(), area.height(), getTransparentIndex());
        byte[] row = new byte[area.width()];
        for (int y = 0; y < area.height(); y++) {
            overlayRow(area.x(), area.y() + y, row);
            builder.setRow(y, row, 0);
        }
        return builder.build();
    }

    private IndexedImage mapToPalette(ArgbImage image) {
        NearestColorSearch nearestSearch = new NearestColorSearch(palette, getTransparentIndex());
        Map<Integer, Integer> indexByColor = new HashMap<>();
        int[] pixels = image.getPixels();
        byte[] indices = new byte[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = i > 0 && pixels[i] == pixels[i - 1]
                    ? indices[i - 1]
                    : indexByColor
                            .computeIfAbsent(pixels[i], nearestSearch::findNearestIndex)
                            .byteValue();
        }
        return IndexedImage.of(image.getWidth(), image.getHeight(), getTransparentIndex(), indices);
    }

    /** {@code lookupTables} has the table for transparent layers, then the table for a background layer. */
    private static int[] blendNodes(
            List<Node> nodes, int[][] lookupTables, IntUnaryOperator trueColorFilter, Rect area) {
        int[] pixels = new int[Math.multiplyExact(area.width(), area.height())];
        for (Node node : nodes) {
            Cel cel = node.cel();
            if (cel != null) {
                blendCel(
                        node,
                        cel,
                        lookupTables[cel.image().getTransparentIndex() == IndexedImage.OPAQUE ? 1 : 0],
                        trueColorFilter,
                        area,
                        pixels);
                continue;
            }
            int[] groupPixels = blendNodes(node.children(), lookupTables, trueColorFilter, area);
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = node.blendMode().composite(pixels[i], groupPixels[i], node.opacity());
            }
        }
        return pixels;
    }

    private static void blendCel(
            Node node, Cel cel, int[] lookupTable, IntUnaryOperator trueColorFilter, Rect area, int[] pixels) {
        Rect visibleArea = cel.getBounds().intersect(area);
        int[] row = new int[visibleArea.width()];
        for (int y = visibleArea.y(); y < visibleArea.getBottom(); y++) {
            if (cel.image().isRowKnownTransparent(y - cel.y())) {
                continue;
            }
            cel.image().copyColors(visibleArea.x() - cel.x(), y - cel.y(), row.length, lookupTable, row, 0);
            if (cel.image().hasTrueColorInRow(y - cel.y())) {
                for (int x = 0; x < row.length; x++) {
                    if (cel.image().getTrueColor(visibleArea.x() - cel.x() + x, y - cel.y())
                            != IndexedImage.NO_TRUE_COLOR) {
                        row[x] = trueColorFilter.applyAsInt(row[x]);
                    }
                }
            }
            int start = (y - area.y()) * area.width() + visibleArea.x() - area.x();
            // Pixel art has long runs, so cache the result for the previous pair of colors.
            int sourceColor = Argb.TRANSPARENT;
            int backdropColor = Argb.TRANSPARENT;
            int blendedColor = Argb.TRANSPARENT;
            for (int x = 0; x < row.length; x++) {
                int color = row[x];
                if (color != Argb.TRANSPARENT) {
                    if (color != sourceColor || pixels[start + x] != backdropColor) {
                        sourceColor = color;
                        backdropColor = pixels[start + x];
                        blendedColor = node.blendMode().composite(backdropColor, sourceColor, node.opacity());
                    }
                    pixels[start + x] = blendedColor;
                }
            }
        }
    }
}

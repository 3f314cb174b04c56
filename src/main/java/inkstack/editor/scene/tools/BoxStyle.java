package inkstack.editor.scene.tools;

import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneEdits;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The textures of a box or a house. Immutable. */
public record BoxStyle(Map<Face, Texture> textures) {
    /** The faces that share a material. */
    public enum Face {
        FRONT("front", "Front"),
        SIDES("wall", "Sides"),
        ROOF("roof", "Roof");

        private final String materialName;
        private final String label;

        Face(String materialName, String label) {
            this.materialName = materialName;
            this.label = label;
        }

        public String getLabel() {
            return label;
        }
    }

    /** The texels {@code area} of the image of {@code sheet}. */
    public record Texture(SheetSelection sheet, Rect area) {
        /** Returns the selected area, {@linkplain #trimMargins trimmed}. */
        public static Texture of(SheetSelection sheet) {
            return new Texture(sheet, sheet.area()).trimMargins();
        }

        /**
         * Removes the transparent margins and rounded corners that would be holes in a face. A texture that would lose
         * more than half of its area, such as a fence, stays whole.
         */
        Texture trimMargins() {
            Rect trimmed = area;
            while (!sheet.isOpaque(trimmed)) {
                Rect current = trimmed;
                int visibleCount = sheet.countVisibleTexels(current);
                trimmed = Stream.of(
                                Rect.ofEdges(current.x() + 1, current.y(), current.getRight(), current.getBottom()),
                                Rect.ofEdges(current.x(), current.y() + 1, current.getRight(), current.getBottom()),
                                Rect.ofEdges(current.x(), current.y(), current.getRight() - 1, current.getBottom()),
                                Rect.ofEdges(current.x(), current.y(), current.getRight(), current.getBottom() - 1))
                        .min(Comparator.comparingDouble(rest -> (double) (visibleCount - sheet.countVisibleTexels(rest))
                                / (countTexels(current) - countTexels(rest))))
                        .orElseThrow();
                if (2 * countTexels(trimmed) < countTexels(area) || countTexels(area) > MAX_TRIMMED_TEXELS) {
                    return this;
                }
            }
            return new Texture(sheet, trimmed);
        }

        /** Makes this texture the material {@code materialName} of {@code node}. */
        SceneNode applyTo(SceneNode node, String materialName) {
            return SceneEdits.putMaterial(
                    node,
                    ParameterValues.of(MaterialProperties.SCHEMA)
                            .with(MaterialProperties.NAME, materialName)
                            .with(SourceProperties.SOURCE, sheet.file().toString())
                            .with(SourceProperties.RECT, area));
        }

        private static int countTexels(Rect rect) {
            return rect.width() * rect.height();
        }
    }

    public static final BoxStyle NONE = new BoxStyle(Map.of());

    /** Bounds the time of trimming. */
    private static final int MAX_TRIMMED_TEXELS = 256 * 256;

    private static final double ROOF_OVERHANG = 0.125;
    private static final double ROOF_HEIGHT_PER_DEPTH = 0.4;

    public BoxStyle {
        textures = Map.copyOf(textures);
    }

    /**
     * Divides an image of a building: the bottom third of its rows is the front, a column of that the sides, and the
     * middle of the rest the roof. A selection of one row, or a whole image that is opaque, covers every face.
     */
    public static BoxStyle of(SheetSelection sheet) {
        Rect cells = sheet.getCells();
        if (cells.height() == 1 || (sheet.isWholeImage() && sheet.isOpaque(sheet.area()))) {
            Texture texture = Texture.of(sheet);
            return new BoxStyle(Map.of(Face.FRONT, texture, Face.SIDES, texture, Face.ROOF, texture));
        }
        int wallRowCount = Math.max(1, Math.round(cells.height() / 3f));
        int wallRow = cells.getBottom() - wallRowCount;
        int inset = cells.width() >= 3 ? 1 : 0;
        Rect roof = sheet.toTexels(Rect.ofEdges(cells.x() + inset, cells.y(), cells.getRight() - inset, wallRow));
        // The ridge and the eave of the image would repeat as stripes.
        Rect roofCenter =
                new Rect(roof.x(), roof.y() + roof.height() / 4, roof.width(), Math.ceilDiv(roof.height(), 2));
        Function<Rect, Texture> cut = part -> new Texture(sheet, sheet.toTexels(part)).trimMargins();
        return new BoxStyle(Map.of(
                Face.FRONT, cut.apply(new Rect(cells.x(), wallRow, cells.width(), wallRowCount)),
                Face.SIDES, cut.apply(new Rect(cells.getRight() - 1 - inset, wallRow, 1, wallRowCount)),
                Face.ROOF, new Texture(sheet, roofCenter).trimMargins()));
    }

    /** Returns this style with the textures that {@code overrides} has. */
    public BoxStyle withOverrides(BoxStyle overrides) {
        Map<Face, Texture> merged = new HashMap<>(textures);
        merged.putAll(overrides.textures);
        return new BoxStyle(merged);
    }

    /** Returns the height of the front texture in world units, rounded up to a half; 1 if there is none. */
    public double getNaturalHeight(int texelsPerUnit) {
        Texture front = textures.get(Face.FRONT);
        return front == null ? 1 : Math.ceil(2.0 * front.area().height() / texelsPerUnit) / 2;
    }

    /** Returns a box of {@code size}, centered above {@code position}, with its front toward +z turned by {@code yaw}. */
    public SceneNode createBox(Vector3 position, Vector3 size, double yaw, boolean isGabled) {
        SceneNode node = SceneNode.of(NodeType.BOX)
                .with(NodeProperties.NAME, isGabled ? "house" : "box")
                .with(NodeProperties.POSITION, NodeTransforms.roundVector(position))
                .with(NodeProperties.SIZE, size);
        node = yaw == 0 ? node : node.with(NodeProperties.YAW, yaw);
        double roofHeight = Math.max(0.5, NodeTransforms.snapValue(size.z() * ROOF_HEIGHT_PER_DEPTH, 0.25));
        return applyTo(
                isGabled
                        ? node.with(NodeProperties.ROOF_HEIGHT, roofHeight)
                                .with(NodeProperties.ROOF_OVERHANG, ROOF_OVERHANG)
                        : node);
    }

    /** Replaces the materials of {@code box} for which this style has a texture. */
    public SceneNode applyTo(SceneNode box) {
        SceneNode result = box;
        for (Face face : Face.values()) {
            Texture texture = textures.get(face);
            if (texture == null) {
                continue;
            }
            String source = texture.sheet().file().toString();
            // Double-clicking the box opens its own source.
            result = result.has(SourceProperties.SOURCE) || result.has(NodeProperties.MATERIALS)
                    ? result
                    : result.with(SourceProperties.SOURCE, source).with(SourceProperties.RECT, texture.area());
            result = texture.applyTo(result, face.materialName);
        }
        return result;
    }
}

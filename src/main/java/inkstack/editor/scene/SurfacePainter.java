package inkstack.editor.scene;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.ActiveColor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.LinkedEdits;
import inkstack.editor.ObservableProperty;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.PendingImport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.TexelStroke;
import inkstack.editor.tools.TexelTool;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.paint.LineRasterizer;
import inkstack.raster.Point;
import inkstack.scenegraph.render.PickResult;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints the sprites of a rendered scene at the pointer, each in its own document. Confined to the event thread. */
public final class SurfacePainter {
    /** The largest step between two picked texels, along either axis, that is filled with a line. */
    private static final int MAX_CONNECTED_DISTANCE = 4;

    private final Editor editor;
    private final ObservableProperty<Integer> color = new ObservableProperty<>(Argb.BLACK);
    private Optional<Palette> palette = Optional.empty();
    /** The mixed foreground color that {@link #color} last followed. It is added to each palette that it is painted into. */
    private OptionalInt mixedColor = OptionalInt.empty();

    public SurfacePainter(Editor editor) {
        this.editor = editor;
        Runnable copyForeground = () -> {
            if (editor.hasDocument()) {
                copyColor(editor.getDocument(), editor.getForegroundColor().getSpec());
            }
        };
        editor.onChange(copyForeground);
        copyForeground.run();
    }

    /** Returns the ARGB color to paint with. It follows the foreground color while a sprite's tab is selected. */
    public ObservableProperty<Integer> getColor() {
        return color;
    }

    /** Returns the palette of the sprite that was last active or painted. */
    public Optional<Palette> getPalette() {
        return palette;
    }

    /**
     * Begins a stroke, and opens the picked sprite if necessary. If a sprite's tab is selected, that of the picked sprite
     * replaces it; otherwise the stroke is added to {@link LinkedEdits}.
     *
     * @param picker returns the surface at a pixel of the pointer's coordinates
     * @return null if no sprite file is under {@code press}
     * @throws InvalidRequestException if the file cannot be read, or the picked layer is not editable
     */
    public @Nullable Gesture beginStroke(
            TexelTool tool, Function<Point, Optional<PickResult>> picker, PointerState press) {
        SourceTexel start =
                picker.apply(press.getPixel()).flatMap(SourceTexel::of).orElse(null);
        if (start == null) {
            editor.getStatus().showMessage("There is no sprite to paint here");
            return null;
        }
        EditorDocument document = findOrOpenDocument(start.surface().file());
        ActiveColor paintColor = selectTarget(document, start, tool);
        Object previousRevision = document.getRevision();
        TexelStroke stroke = new TexelStroke(ToolManager.of(editor), document, tool, paintColor);
        stroke.addTexel(start.position(), start.area(), false);
        Runnable finishHandler = () -> {
            stroke.endStroke(true);
            LinkedEdits.addLink(editor, document, previousRevision);
        };
        if (tool == TexelTool.BUCKET || tool == TexelTool.EYEDROPPER) {
            finishHandler.run();
            if (tool == TexelTool.EYEDROPPER) {
                copyColor(document, paintColor.getSpec());
            }
            return null;
        }
        PointerPath path = new PointerPath(stroke, picker, start, press.getPixel());
        return GestureFactory.of(
                pointer -> path.extendTo(pointer.getPixel()), finishHandler, () -> stroke.endStroke(false));
    }

    /** Picks each pixel along the pointer's path, since a straight line on the screen may cross tiles and faces. */
    private static final class PointerPath {
        private final TexelStroke stroke;
        private final Function<Point, Optional<PickResult>> picker;
        private final SourceTexel.Surface surface;
        private Point lastPixel;
        private Point lastTexel;

        PointerPath(TexelStroke stroke, Function<Point, Optional<PickResult>> picker, SourceTexel start, Point pixel) {
            this.stroke = stroke;
            this.picker = picker;
            surface = start.surface();
            lastPixel = pixel;
            lastTexel = start.position();
        }

        void extendTo(Point pixel) {
            for (Point step : LineRasterizer.rasterizeLine(lastPixel, pixel)) {
                if (!step.equals(lastPixel)) {
                    picker.apply(step)
                            .flatMap(SourceTexel::of)
                            .filter(texel -> texel.surface().equals(surface))
                            .ifPresent(this::addTexel);
                }
            }
            lastPixel = pixel;
        }

        private void addTexel(SourceTexel texel) {
            Point position = texel.position();
            // A step across more than half of the area is the seam of a repeated tile.
            boolean connected = Math.abs(position.x() - lastTexel.x())
                            <= Math.min(MAX_CONNECTED_DISTANCE, texel.area().width() / 2)
                    && Math.abs(position.y() - lastTexel.y())
                            <= Math.min(MAX_CONNECTED_DISTANCE, texel.area().height() / 2);
            stroke.addTexel(position, texel.area(), connected);
            lastTexel = position;
        }
    }

    private EditorDocument findOrOpenDocument(Path file) {
        return editor.getDocuments().stream()
                .filter(document -> DocumentSource.isSourceOf(document, file))
                .findFirst()
                .orElseGet(() -> editor.addDocument(PendingImport.read(file).toDocument(false)));
    }

    /** Makes the cel of {@code texel} current, and returns the color to paint with. */
    private ActiveColor selectTarget(EditorDocument document, SourceTexel texel, TexelTool tool) {
        boolean wasActive = document.equals(editor.getDocument());
        int requestedColor = color.get();
        boolean isMixed = mixedColor.equals(OptionalInt.of(requestedColor));
        if (editor.hasDocument() && !wasActive) {
            editor.activateDocument(document);
        }
        editor.stopPlayback();
        texel.findLayer(document.getSprite()).ifPresent(layer -> document.selectCel(layer.id(), texel.frameIndex()));
        if (wasActive) {
            return editor.getForegroundColor();
        }
        DocumentSnapshot snapshot = document.getSnapshot();
        Sprite sprite = snapshot.sprite();
        Palette targetPalette = sprite.getFramePalette(snapshot.frame());
        palette = Optional.of(targetPalette);
        int index = new NearestColorSearch(targetPalette, sprite.getLayerTransparentIndex(snapshot.getLayer()))
                .findNearestIndex(requestedColor);
        if ((tool == TexelTool.PENCIL || tool == TexelTool.BUCKET)
                && !isMixed
                && requestedColor != Argb.TRANSPARENT
                && targetPalette.get(index) != requestedColor) {
            editor.getStatus()
                    .showMessage("#" + Argb.toHex(requestedColor) + " is not in the palette of " + document.getName()
                            + "; painting with the nearest color, #" + Argb.toHex(targetPalette.get(index)));
        }
        ActiveColor paintColor = editor.hasDocument() ? editor.getForegroundColor() : new ActiveColor(index);
        paintColor.setSpec(new PaintColorSpec(index, isMixed ? OptionalInt.of(requestedColor) : OptionalInt.empty()));
        OperationRunner.reportApproximation(
                editor, editor.resolvePaintColors(document, paintColor).getForeground());
        return paintColor;
    }

    private void copyColor(EditorDocument document, PaintColorSpec spec) {
        int index = spec.index();
        mixedColor = spec.mixedColor();
        DocumentSnapshot snapshot = document.getSnapshot();
        Palette framePalette = snapshot.sprite().getFramePalette(snapshot.frame());
        palette = Optional.of(framePalette);
        color.set(mixedColor.orElse(
                index >= framePalette.size() || index == snapshot.sprite().getLayerTransparentIndex(snapshot.getLayer())
                        ? Argb.TRANSPARENT
                        : framePalette.get(index)));
    }
}

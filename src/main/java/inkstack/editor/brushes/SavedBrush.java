package inkstack.editor.brushes;

import inkstack.editor.tools.ClipboardContent;
import inkstack.paint.Brush;
import inkstack.paint.SpanSource;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A named brush.
 *
 * @param image the pixels of a custom brush; null for a round or square one
 * @param settings the text of each option in {@link BrushSettings}, by key
 */
public record SavedBrush(String name, @Nullable ClipboardContent image, Map<String, String> settings) {
    public SavedBrush {
        settings = Map.copyOf(settings);
    }

    SavedBrush withName(String newName) {
        return new SavedBrush(newName, image, settings);
    }

    /** Returns the brush's pixels for a thumbnail. A round or square brush has the ARGB {@code shapeColor}. */
    public ArgbImage renderThumbnail(int shapeColor) {
        if (image != null) {
            return image.toArgbImage();
        }
        int size = BrushSettings.getSize(settings);
        Brush brush = BrushSettings.isSquare(settings) ? Brush.ofSquare(size) : Brush.ofCircle(size);
        int side = Math.max(16, size);
        int[] pixels = new int[side * side];
        brush.coverPath(SpanSource.of(List.of(new Point(side / 2, side / 2))))
                .forEachSpan((y, left, right) -> Arrays.fill(pixels, y * side + left, y * side + right, shapeColor));
        return new ArgbImage(side, side, pixels);
    }
}

package inkstack.editor.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.FloatingSelection;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.MaskedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FloatingSelectionHistoryTest {
    /**
     * Returns whether each of three consecutive placements on a canvas of {@code side} pixels is retained, oldest
     * first.
     */
    private static List<Boolean> findRetainedEntries(int side) {
        Sprite sprite = Sprite.createBlank(side, side, AsciiImages.PALETTE, 0);
        FloatingSelection floating =
                FloatingSelection.ofPastedPixels(sprite, new TargetCel(0, 0), MaskedImage.of(parseImage("1")));
        List<DocumentSnapshot> results = IntStream.range(0, 3)
                .mapToObj(x -> DocumentSnapshot.of(sprite).withSelection(Mask.of(new Rect(x, 0, 1, 1))))
                .toList();
        FloatingSelectionHistory history = new FloatingSelectionHistory();
        results.forEach(result -> history.add(floating, result));
        return results.stream()
                .map(result -> history.findFloatingSelection(result).isPresent())
                .toList();
    }

    @Test
    void evictsEntriesOverPixelLimit() {
        assertThat(findRetainedEntries(64)).containsExactly(true, true, true);
        assertThat(findRetainedEntries(4000)).containsExactly(false, true, true);
        assertThat(findRetainedEntries(8192)).containsExactly(false, false, true);
    }
}

package inkstack.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.CelRange;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineFocusTest {
    private final EditorDocument document = new EditorDocument(
            "test",
            Sprite.createBlank(4, 4, Palette.of(0, Argb.WHITE), 0)
                    .withFrames(Collections.nCopies(3, AnimationFrame.DEFAULT)));

    @Test
    void endsWhenCurrentCelChanges() {
        assertThat(TimelineFocus.findKind(document)).isEmpty();
        TimelineFocus.acquire(document, TimelineClip.Kind.LAYERS);
        assertThat(TimelineFocus.findKind(document)).contains(TimelineClip.Kind.LAYERS);
        document.selectCel(0, 1);
        assertThat(TimelineFocus.findKind(document)).isEmpty();
    }

    @Test
    void selectedPixelsHavePriorityOverSingleFrameOnly() {
        document.editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(Rect.ofSize(1, 1))));
        TimelineFocus.acquire(document, TimelineClip.Kind.FRAMES);
        assertThat(TimelineFocus.findKind(document)).isEmpty();

        document.updateNavigation(snapshot -> snapshot.withRange(new CelRange(List.of(0), 0, 1)));
        TimelineFocus.acquire(document, TimelineClip.Kind.FRAMES);
        assertThat(TimelineFocus.findKind(document)).contains(TimelineClip.Kind.FRAMES);
    }
}

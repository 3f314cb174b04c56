package inkstack.ui.style;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Rect;
import inkstack.style.Severity;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Tests {@link FindingOutlines}. */
class FindingOutlinesTest {
    private static FindingOutlines createOutlines(int... columns) {
        return new FindingOutlines(Arrays.stream(columns)
                .mapToObj(x -> new FindingOutlines.Edge(new Rect(x, 5, 0, 1), Severity.ERROR))
                .toList());
    }

    @Test
    void dirtyRegionCoversOnlyAddedAndRemovedEdges() {
        assertThat(createOutlines(0, 10, 90)
                        .computeDirtyRegion(createOutlines(0, 10, 90))
                        .isEmpty())
                .isTrue();
        assertThat(createOutlines(0, 20, 90).computeDirtyRegion(createOutlines(0, 10, 90)))
                .isEqualTo(Rect.ofEdges(9, 4, 21, 7));
        assertThat(createOutlines(0, 90).computeDirtyRegion(createOutlines(0, 10, 90)))
                .isEqualTo(Rect.ofEdges(9, 4, 11, 7));
        assertThat(createOutlines(10, 10).computeDirtyRegion(createOutlines(10)))
                .isEqualTo(Rect.ofEdges(9, 4, 11, 7));
    }
}

package inkstack.ui.palette;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Tests {@link SwatchLayout}. */
class SwatchLayoutTest {
    @Test
    void shrinksCellsBeforeAddingColumns() {
        assertThat(SwatchLayout.fitToSize(33, 235, 165)).isEqualTo(new SwatchLayout(33, 8, 29));
        assertThat(SwatchLayout.fitToSize(33, 235, 135)).isEqualTo(new SwatchLayout(33, 8, 27));
    }

    @Test
    void usesSixteenColumnsForHardwarePalette() {
        assertThat(SwatchLayout.fitToSize(65, 235, 165).columnCount()).isEqualTo(16);
    }

    @Test
    void exceedsHeightWhenSmallestCellsDoNotFit() {
        assertThat(SwatchLayout.fitToSize(256, 235, 100)).isEqualTo(new SwatchLayout(256, 16, 14));
    }
}

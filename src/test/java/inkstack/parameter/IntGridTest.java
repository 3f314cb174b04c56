package inkstack.parameter;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Rect;
import org.junit.jupiter.api.Test;

class IntGridTest {
    @Test
    void valueRangeFollowsEditsAndLeavesOriginalUnchanged() {
        IntGrid original = IntGrid.of(3, 2, (column, row) -> 10 * row + column);
        IntGrid edited = original.withCell(2, 1, -4);
        assertThat(edited.getMinValue()).isEqualTo(-4);
        assertThat(edited.getMaxValue()).isEqualTo(11);
        assertThat(original.getMinValue()).isZero();
        assertThat(original.getMaxValue()).isEqualTo(12);
        assertThat(edited.isWithin(0, 12)).isFalse();
        assertThat(IntGrid.EMPTY.isWithin(1, 1)).isTrue();
    }

    @Test
    void addingRowsSharesTheExistingRows() {
        IntGrid original = IntGrid.of(2, 2, (column, row) -> 10 * row + column);
        IntGrid expanded = original.withBounds(new Rect(0, -2, 2, 4), -1).withCell(0, 0, 7);
        int[][] expected = {{7, -1}, {-1, -1}, {0, 1}, {10, 11}};
        assertThat(expanded).isEqualTo(IntGrid.of(2, 4, (column, row) -> expected[row][column]));
        assertThat(original.countUnsharedRows(expanded)).isZero();
    }
}

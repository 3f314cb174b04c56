package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Point;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HexGridTest {
    @Test
    void computesHexCentersFromAxialCoordinates() {
        HexGrid flatTopGrid = new HexGrid(32, 28, false);
        assertThat(List.of(flatTopGrid.getCenterX(new Point(1, 2)), flatTopGrid.getCenterY(new Point(1, 2))))
                .containsExactly(24.0, 70.0);
        HexGrid pointyTopGrid = new HexGrid(28, 32, true);
        assertThat(List.of(pointyTopGrid.getCenterX(new Point(1, 2)), pointyTopGrid.getCenterY(new Point(1, 2))))
                .containsExactly(70.0, 24.0);
    }

    @Test
    void foundHexCellContainsPoint() {
        Random random = new Random(1);
        for (HexGrid grid :
                List.of(new HexGrid(32, 28, false), new HexGrid(16, 14, false), new HexGrid(28, 32, true))) {
            for (int iteration = 0; iteration < 2000; iteration++) {
                double x = random.nextDouble(-300, 300);
                double y = random.nextDouble(-300, 300);
                Point cell = grid.findCell(x, y);
                double dx = Math.abs(x - grid.getCenterX(cell)) / (grid.width() / 2.0);
                double dy = Math.abs(y - grid.getCenterY(cell)) / (grid.height() / 2.0);
                double vertexAxisOffset = grid.pointyTop() ? dy : dx;
                double edgeAxisOffset = grid.pointyTop() ? dx : dy;
                assertThat(Math.max(edgeAxisOffset, vertexAxisOffset + edgeAxisOffset / 2))
                        .isLessThanOrEqualTo(1 + 1e-9);
            }
        }
    }
}

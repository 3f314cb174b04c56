package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DimetricProjectionTest {
    private final DimetricProjection projection = new DimetricProjection(32, 8);

    @Test
    void convertsWorldToScreen() {
        assertThat(projection.toScreenX(3, 1)).isEqualTo(32);
        assertThat(projection.toScreenY(3, 1, 2)).isEqualTo(16);
        assertThat(projection.getImageLeft(3, 1, 32)).isEqualTo(16);
        assertThat(projection.getImageTop(3, 1, 0, 40)).isEqualTo(8);
    }
}

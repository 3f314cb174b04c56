package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.raster.Rect;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private final HeightField ground = new HeightField(Rect.ofEdges(-10, -10, 10, 10)).set(-10, -10, 10, 10, 0);
    private final Walker walker = new Walker(0, 0, 0).face(90);

    @Test
    void ascendsAndDescendsSteps() {
        ground.set(1, -1, 5, 1, 0.25).set(1.5, -1, 5, 1, 0.5).set(2, -1, 5, 1, 0.75);
        walker.advance(ground, 3, 1);
        assertThat(walker.y()).isEqualTo(0.75);
        walker.advance(ground, -3, 1);
        assertThat(walker.y()).isEqualTo(0);
    }

    @Test
    void slidesAlongThinWallWithoutTunneling() {
        ground.set(1, -10, 1.125, 10, 2);
        assertThat(walker.face(45).advance(ground, Math.sqrt(32), 1)).isFalse();
        assertThat(walker.x()).isBetween(0.64, 0.7);
        assertThat(walker.z()).isCloseTo(4, within(1e-9));
    }

    @Test
    void jumpsOntoPlatformAndFallsOff() {
        ground.set(1, -1, 3, 1, 1);
        walker.advance(ground, 3, 1);
        walker.jump();
        walker.advance(ground, 2, 0.7);
        assertThat(walker.y()).isEqualTo(1);
        walker.advance(ground, 3, 1.5);
        assertThat(walker.y()).isEqualTo(0);
        assertThat(walker.isGrounded()).isTrue();
    }

    @Test
    void stopsAtHeightFieldBounds() {
        walker.advance(ground, 30, 1);
        assertThat(walker.x()).isBetween(9.6, 9.7);
    }

    @Test
    void movesOutOfOverlappingObstacle() {
        ground.setCircle(0, 0, 0.5, HeightField.BLOCKED);
        walker.advance(ground, 2, 1);
        assertThat(walker.x()).isCloseTo(2, within(1e-9));
    }
}

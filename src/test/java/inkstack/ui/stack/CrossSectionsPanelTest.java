package inkstack.ui.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.stack.VoxelFace;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossSectionsPanelTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90  | Front, x 1          | Side, y 2 (front →)
            -90 | Back, x 1           | Side, y 2 (← front)
            0   | Side, x 1 (← front) | Front, y 2
            180 | Side, x 1 (front →) | Back, y 2
            """)
    void titlesFollowTheForwardDirection(int degrees, String columnTitle, String rowTitle) {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("1"))
                .withSetting(PoseTable.SETTING, new PoseTable(List.of(), null, degrees));
        assertThat(CrossSectionsPanel.formatTitle(sprite, VoxelFace.FRONT, 1)).isEqualTo(columnTitle);
        assertThat(CrossSectionsPanel.formatTitle(sprite, VoxelFace.RIGHT, 2)).isEqualTo(rowTitle);
    }
}

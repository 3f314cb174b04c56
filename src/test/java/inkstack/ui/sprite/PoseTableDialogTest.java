package inkstack.ui.sprite;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.EditorDocument;
import inkstack.operation.OperationParameters;
import inkstack.operation.timeline.TagOperations;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class PoseTableDialogTest extends AbstractWindowTest {
    @Test
    void storesChangedRowsAsOneUndoStepAndFollowsRenamedTags() {
        EditorDocument document = openSprite(SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"))
                .withTags(List.of(new Tag("Row 1", 0, 0), new Tag("walk-left", 1, 1))));
        runCommand("sprite.poses");
        DialogFixture dialog = waitForDialog(PoseTableDialog.TITLE);
        dialog.comboBox("Facing of walk-left").requireSelection("Left");
        dialog.comboBox("State of Row 1").selectItem("Jump");
        dialog.comboBox("Facing of Row 1").selectItem("Up left");
        dialog.comboBox("Stack forward").selectItem("Up");
        confirmDialog(dialog, "OK");
        assertThat(getActiveSprite().getSetting(PoseTable.SETTING))
                .isEqualTo(new PoseTable(List.of(new PoseTable.Row("Row 1", MovementState.JUMP, -135)), null, 180));

        Sprite renamed = TagOperations.SET_PROPERTIES
                .with(OperationParameters.INDEX, 0)
                .with(OperationParameters.NAME, "leap")
                .applyTo(queryOnEventThread(document::getSnapshot))
                .sprite();
        assertThat(renamed.getSetting(PoseTable.SETTING).rows())
                .containsExactly(new PoseTable.Row("leap", MovementState.JUMP, -135));

        runOnEventThread(document::undo);
        assertThat(getActiveSprite().getSetting(PoseTable.SETTING)).isEqualTo(PoseTable.DEFAULT);
    }
}

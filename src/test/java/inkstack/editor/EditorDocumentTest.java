package inkstack.editor;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.AnimationFrame;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.edit.FrameEdits;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditorDocumentTest {
    private final Sprite initialSprite = SpriteFixtures.createAnimation(parseImage(".."));
    private final EditorDocument document = new EditorDocument("test", initialSprite);

    private static UnaryOperator<Sprite> paintRow(String row) {
        return sprite -> CelPixels.write(sprite, 0, 0, parseImage(row));
    }

    @Test
    void undoToSavedStateClearsModifiedFlag() {
        document.editSprite("First", paintRow("1."));
        document.markSaved(document.getRevision());
        document.editSprite("Second", paintRow("12"));
        assertThat(document.isModified()).isTrue();

        document.undo();
        assertThat(document.isModified()).isFalse();
        document.undo();
        assertThat(document.isModified()).isTrue();
        assertThat(document.getSprite()).isEqualTo(initialSprite);
    }

    @Test
    void undoDuringTransactionCancelsOnlyTransaction() {
        document.editSprite("First", paintRow("1."));
        EditTransaction stroke = document.beginTransaction("Stroke");
        stroke.update(paintRow("12").apply(document.getSprite()));
        document.undo();
        stroke.update(document.getSnapshot().withSprite(paintRow("22").apply(document.getSprite())));
        stroke.commit();

        assertThat(SpriteFixtures.flattenFrame(document.getSprite(), 0)).isEqualTo(parseImage("1."));
        assertThat(document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void coalescesConsecutiveEditsIntoOneStep() {
        document.editSpriteCoalescing("Tune", paintRow("1."));
        document.editSpriteCoalescing("Tune", paintRow("2."));
        document.undo();

        assertThat(document.getSprite()).isEqualTo(initialSprite);
        assertThat(document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void settingSurvivesUndoAndMarksDocumentModified() {
        var view = ViewSettings.DEFAULT.withView("stack");
        document.editSprite("First", paintRow("1."));
        document.setViewSetting(ViewSettings.SETTING, view);
        document.undo();

        assertThat(document.getSprite().getSetting(ViewSettings.SETTING)).isEqualTo(view);
        assertThat(document.isModified()).isTrue();
        document.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void settingChangedDuringSaveStaysUnsaved() {
        document.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withView("stack"));
        Object writtenRevision = document.getRevision();
        document.setViewSetting(ViewSettings.SETTING, ViewSettings.DEFAULT);
        document.markSaved(writtenRevision);

        assertThat(document.isModified()).isTrue();
    }

    @Test
    void undoRestoresDurationLinksAndTagsOfDeletedFrame() {
        var linkedSprite = FrameEdits.setDuration(
                        FrameEdits.insertFrames(
                                SpriteFixtures.createAnimation(parseImage("1")),
                                0,
                                0,
                                1,
                                FrameEdits.NewFrameContent.LINKS),
                        1,
                        1,
                        250)
                .withTags(List.of(new Tag("all", 0, 1)));
        var editedDocument = new EditorDocument("test", linkedSprite);
        editedDocument.editSprite("Delete", sprite -> FrameEdits.deleteFrames(sprite, 1, 1));
        assertThat(editedDocument.getSprite().tags()).containsExactly(new Tag("all", 0, 0));

        editedDocument.undo();
        assertThat(editedDocument.getSprite().frames().get(1).durationMillis()).isEqualTo(250);
        assertThat(editedDocument.getSprite().getLayer(0).cels().areLinked(0, 1))
                .isTrue();
        assertThat(editedDocument.getSprite().tags()).containsExactly(new Tag("all", 0, 1));
    }

    @Test
    void historyEvictsOldestStepsOverByteLimit() {
        var random = new Random(1);
        var boundedDocument = new EditorDocument("test", Sprite.createBlank(256, 256, AsciiImages.PALETTE, 0));
        boundedDocument.getHistory().setMaxBytes(300_000);
        for (int step = 0; step < 20; step++) {
            boundedDocument.editSprite(
                    "Noise", sprite -> CelPixels.write(sprite, 0, 0, AsciiImages.createNoise(random, 256, 256, 16, 0)));
        }

        assertThat(boundedDocument.getHistory().getStepCount())
                .as("steps of about 70 kB")
                .isEqualTo(4);
        assertThat(boundedDocument.getHistory().getStartLabel()).isEqualTo("Noise");
    }

    @Test
    void playbackMapsElapsedTimeToFrame() {
        var frames = Stream.of(80, 80, 40, 200).map(AnimationFrame::new).toList();
        var playback = new AnimationPlayback(
                initialSprite
                        .withFrames(frames)
                        .withTags(List.of(new Tag("swing", 0, 3).withPlayback(Tag.Direction.PING_PONG, 0))),
                0,
                1000);

        assertThat(IntStream.of(0, 79, 80, 160, 200, 400, 440, 520, 520 * 1000 + 199)
                        .map(millis -> playback.getFrameAt(1000 + millis)))
                .containsExactly(0, 0, 1, 2, 3, 2, 1, 0, 2);
        assertThat(playback.getMillisToNextFrame(1250)).isEqualTo(150);
    }

    @Test
    void playbackFinishesAfterRepeatCount() {
        var playback = new AnimationPlayback(
                initialSprite
                        .withFrames(List.of(AnimationFrame.DEFAULT, AnimationFrame.DEFAULT))
                        .withTags(List.of(new Tag("twice", 0, 1).withPlayback(Tag.Direction.FORWARD, 2))),
                0,
                0);

        assertThat(List.of(playback.isFinished(399), playback.isFinished(400))).containsExactly(false, true);
        assertThat(playback.getFrameAt(900)).isEqualTo(1);
    }

    @Test
    void stripsExtensionButNotNumericSuffix() {
        assertThat(Document.stripExtension("hero.aseprite")).isEqualTo("hero");
        assertThat(Document.stripExtension("Ship 7.2")).isEqualTo("Ship 7.2");
    }
}

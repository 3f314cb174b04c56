package inkstack.editor;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Progress;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditSchedulerTest {
    private final TestEventLoop events = new TestEventLoop();
    private final CountDownLatch resumeLatch = new CountDownLatch(1);
    private Editor editor;
    private EditorDocument document;

    @BeforeEach
    void setUp(@TempDir Path userDataDirectory) {
        editor = new Editor(userDataDirectory, events);
        document = editor.openDocument(
                new EditorDocument("test", SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"))));
        editor.getCommands()
                .add(
                        Command.of(
                                "slow",
                                "Slow",
                                () -> editor.getEditScheduler()
                                        .editSnapshot(document, "Slow", EditCostEstimate.HEAVY, snapshot -> {
                                            awaitResume();
                                            return appendToLayerName(snapshot, "s");
                                        })),
                        Command.of(
                                "quick",
                                "Quick",
                                () -> editor.getEditScheduler()
                                        .editSnapshot(
                                                document,
                                                "Quick",
                                                EditCostEstimate.of(editor.getSprite()),
                                                snapshot -> appendToLayerName(snapshot, "q"))),
                        Command.of(
                                "refused",
                                "Refused",
                                () -> editor.getEditScheduler()
                                        .editSnapshot(document, "Refused", EditCostEstimate.HEAVY, _ -> {
                                            throw new InvalidRequestException("invalid edit");
                                        })));
    }

    private void awaitResume() {
        try {
            resumeLatch.await();
        } catch (InterruptedException exception) {
            throw new AssertionError(exception);
        }
    }

    private static DocumentSnapshot appendToLayerName(DocumentSnapshot snapshot, String letter) {
        Sprite sprite = snapshot.sprite();
        return snapshot.withSprite(sprite.updateLayer(0, layer -> layer.withName(layer.name() + letter)));
    }

    private String getAppendedLetters() {
        return document.getSprite().getLayer(0).name().substring("Layer 1".length());
    }

    private void runCommands(String... commandIds) {
        List.of(commandIds).forEach(editor.getCommands()::run);
    }

    private void completeTasks() throws InterruptedException {
        resumeLatch.countDown();
        events.runUntil(() -> editor.getTasks().getRunningTasks().get().isEmpty());
    }

    @Test
    void appliesCheapEditSynchronously() {
        runCommands("quick", "quick");
        assertThat(getAppendedLetters()).isEqualTo("qq");
    }

    @Test
    void queuesCommandsInOrderDuringBackgroundEdit() throws InterruptedException {
        runCommands("slow", "quick", "slow", "quick", "quick");
        assertThat(getAppendedLetters()).isEmpty();
        completeTasks();
        assertThat(getAppendedLetters()).isEqualTo("sqsqq");
        assertThat(document.getHistory().getStepCount()).isEqualTo(5);
    }

    @Test
    void rejectsStrokeButAllowsNavigationDuringBackgroundEdit() throws InterruptedException {
        runCommands("slow");
        assertThatThrownBy(() -> document.beginTransaction("Pencil")).hasMessage("“Slow” has not finished yet");
        document.selectCel(0, 1);
        completeTasks();
        assertThat(getAppendedLetters()).isEqualTo("s");
        assertThat(document.getSnapshot().frame()).isEqualTo(1);
    }

    @Test
    void cancelReleasesDocumentAndDiscardsQueuedCommands() throws InterruptedException {
        runCommands("slow", "quick", "quick");
        editor.getTasks().getRunningTasks().get().getFirst().cancel();
        runCommands("quick");
        assertThat(getAppendedLetters()).isEqualTo("q");
        assertThat(editor.getTasks().getRunningTasks().get()).isEmpty();
        resumeLatch.countDown();
        events.runNext();
        assertThat(getAppendedLetters()).isEqualTo("q");
    }

    @Test
    void reportsProgressAndStopsWhenCancelled() throws InterruptedException {
        CountDownLatch progressLatch = new CountDownLatch(1);
        AtomicBoolean continuedAfterCancel = new AtomicBoolean();
        editor.getEditScheduler().editSnapshot(document, "Long", EditCostEstimate.HEAVY, snapshot -> {
            Progress.report(1, 4);
            progressLatch.countDown();
            awaitResume();
            Progress.report(2, 4);
            continuedAfterCancel.set(true);
            return snapshot;
        });
        progressLatch.await();
        BackgroundTasks.Task task = editor.getTasks().getRunningTasks().get().getFirst();
        assertThat(task.getProgress()).isEqualTo(0.25);
        task.cancel();
        resumeLatch.countDown();
        events.runNext();
        assertThat(continuedAfterCancel).isFalse();
    }

    @Test
    void invalidRequestShowsMessageAndReleasesDocument() throws InterruptedException {
        runCommands("refused", "quick");
        completeTasks();
        assertThat(editor.getStatus().getMessage().get().getText()).isEqualTo("Invalid edit");
        runCommands("quick");
        assertThat(getAppendedLetters()).isEqualTo("q");
    }

    @Test
    void discardsQueuedCommandWhenActiveDocumentChanges() throws InterruptedException {
        editor.getCommands()
                .add(Command.of(
                        "active",
                        "Active",
                        () -> editor.getDocument()
                                .editSnapshot("Active", snapshot -> appendToLayerName(snapshot, "a"))));
        runCommands("slow", "active");
        EditorDocument otherDocument =
                editor.openDocument(new EditorDocument("other", SpriteFixtures.createAnimation(parseImage("1"))));
        completeTasks();
        assertThat(getAppendedLetters()).isEqualTo("s");
        assertThat(otherDocument.isModified()).isFalse();
    }
}

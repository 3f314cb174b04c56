package inkstack.ui.timeline;

import static inkstack.editor.MenuPosition.Menu.FRAME;
import static inkstack.editor.MenuPosition.Menu.LAYER;
import static inkstack.operation.OperationParameters.DURATION_MILLIS;
import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.LAYER_ID;
import static inkstack.operation.OperationParameters.NAME;

import inkstack.document.Cel;
import inkstack.document.CelRange;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.editor.Command;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.timeline.FrameOperations;
import inkstack.operation.timeline.LayerOperations;
import inkstack.operation.timeline.TagOperations;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.UserDataFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Component;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JLabel;

/** The commands that prompt for a frame duration, or the properties of a layer, cel or tag. */
final class TimelineDialogs {
    private final Editor editor;
    private final Component owner;

    private TimelineDialogs(Workbench workbench) {
        editor = workbench.getEditor();
        owner = workbench.getWindow();
    }

    static void install(Workbench workbench) {
        TimelineDialogs dialogs = new TimelineDialogs(workbench);
        Editor editor = workbench.getEditor();
        Predicate<EditorDocument> hasCurrentTag = document -> getCurrentTagIndex(document.getSnapshot()) >= 0;
        editor.getCommands()
                .add(
                        Command.of(LayerOperations.RENAME.getId(), "Layer Properties…", dialogs::showLayerDialog)
                                .setKeywords(List.of("rename", "color", "user data"))
                                .setShortcuts("shift P")
                                .setMenuPosition(LAYER.getGroupPosition(20)),
                        OperationRunner.createDialogCommand(FrameOperations.SET_DURATION, dialogs::showDurationDialog)
                                .setShortcuts("P")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        OperationRunner.createDialogCommand(
                                        FrameOperations.SET_CEL_PROPERTIES, dialogs::showCelPropertiesDialog)
                                .setMenuPosition(FRAME.getGroupPosition(20)),
                        OperationRunner.createDialogCommand(
                                        TagOperations.NEW,
                                        document -> dialogs.showTagDialog(
                                                document,
                                                TagOperations.NEW,
                                                TagOperations.createDefaultTag(document.getSnapshot())))
                                .setIcon("tag")
                                .setMenuPosition(FRAME.getGroupPosition(30))
                                .setShortcuts("F2")
                                .setEnabledCondition(document ->
                                        findRangeTag(document.getSnapshot()).isEmpty()),
                        OperationRunner.createDialogCommand(TagOperations.SET_PROPERTIES, dialogs::editTag)
                                .setShortcuts("F2")
                                .setEnabledCondition(hasCurrentTag)
                                .setMenuPosition(FRAME.getGroupPosition(30)),
                        OperationRunner.createCommand(
                                        TagOperations.DELETE,
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                TagOperations.DELETE.with(
                                                        INDEX, getCurrentTagIndex(document.getSnapshot()))))
                                .setEnabledCondition(hasCurrentTag)
                                .setMenuPosition(FRAME.getGroupPosition(30)));
    }

    private void showLayerDialog(EditorDocument document) {
        Layer layer = document.getSnapshot().getLayer();
        ObservableProperty<String> name = new ObservableProperty<>(layer.name());
        FormBuilder form = new FormBuilder().addRow("Name", Widgets.createTextField("Name", name));
        UserDataFields userData = new UserDataFields(form, layer.userData());
        if (form.showDialog(owner, "Layer Properties", "OK")) {
            OperationRunner.run(
                    editor,
                    document,
                    userData.applyTo(LayerOperations.SET_PROPERTIES
                            .with(LAYER_ID, layer.id())
                            .with(NAME, name.get())));
        }
    }

    private void showDurationDialog(EditorDocument document) {
        editor.stopPlayback();
        CelRange range = document.getSnapshot().range();
        ObservableProperty<Integer> durationMillis = new ObservableProperty<>(document.getSprite()
                .frames()
                .get(document.getSnapshot().frame())
                .durationMillis());
        String rangeLabel = range.getFrameCount() == 1
                ? "Frame " + (range.from() + 1)
                : "Frames " + (range.from() + 1) + " to " + (range.to() + 1);
        if (new FormBuilder()
                .addRow(
                        rangeLabel,
                        Widgets.createSpinner("Duration", durationMillis, 1, SpriteLimits.MAX_DURATION_MILLIS),
                        new JLabel("ms"))
                .showDialog(owner, "Frame Duration", "OK")) {
            OperationRunner.run(
                    editor, document, FrameOperations.SET_DURATION.with(DURATION_MILLIS, durationMillis.get()));
        }
    }

    private void showCelPropertiesDialog(EditorDocument document) {
        DocumentSnapshot snapshot = document.getSnapshot();
        Cel cel = Objects.requireNonNull(snapshot.getCel());
        LayerLocks.requireUnlocked(snapshot.sprite(), snapshot.range().layerIds());
        ObservableProperty<Integer> opacity = new ObservableProperty<>(cel.opacity());
        ObservableProperty<Integer> zIndex = new ObservableProperty<>(cel.zIndex());
        FormBuilder form = new FormBuilder()
                .addRow("Opacity", Widgets.createSlider("Opacity", opacity, 0, 255))
                .addRow("Z-Index", Widgets.createSpinner("Z-Index", zIndex, Short.MIN_VALUE, Short.MAX_VALUE));
        UserDataFields userData = new UserDataFields(form, cel.userData());
        EditTransaction transaction = document.beginTransaction("Cel Properties");
        Runnable updatePreview = () -> OperationRunner.preview(
                transaction,
                userData.applyTo(FrameOperations.SET_CEL_PROPERTIES)
                        .with(LayerOperations.OPACITY, opacity.get())
                        .with(FrameOperations.Z_INDEX, zIndex.get()));
        opacity.onChange(updatePreview);
        zIndex.onChange(updatePreview);
        boolean isConfirmed = form.showDialog(owner, "Cel Properties", "OK");
        if (isConfirmed && transaction.isOpen()) {
            updatePreview.run();
        }
        transaction.end(isConfirmed);
    }

    private void editTag(EditorDocument document) {
        int index = getCurrentTagIndex(document.getSnapshot());
        showTagDialog(
                document,
                TagOperations.SET_PROPERTIES.with(INDEX, index),
                document.getSprite().tags().get(index));
    }

    private void showTagDialog(EditorDocument document, Operation operation, Tag tag) {
        int frameCount = document.getSprite().getFrameCount();
        ObservableProperty<String> name = new ObservableProperty<>(tag.name());
        ObservableProperty<Integer> firstFrame = new ObservableProperty<>(tag.from() + 1);
        ObservableProperty<Integer> lastFrame = new ObservableProperty<>(tag.to() + 1);
        ObservableProperty<Tag.Direction> direction = new ObservableProperty<>(tag.direction());
        ObservableProperty<Integer> repeatCount = new ObservableProperty<>(tag.repeat());
        FormBuilder form = new FormBuilder()
                .addRow("Name", Widgets.createTextField("Name", name))
                .addRow(
                        "Frames",
                        Widgets.createSpinner("First frame", firstFrame, 1, frameCount),
                        new JLabel("to"),
                        Widgets.createSpinner("Last frame", lastFrame, 1, frameCount))
                .addRow("Direction", Widgets.createComboBox("Direction", direction))
                .addRow(
                        "Repeat",
                        Widgets.createSpinner("Passes", repeatCount, 0, 0xffff),
                        Widgets.createMutedLabel("0 = ∞"));
        UserDataFields userData = new UserDataFields(form, tag.userData());
        if (form.showDialog(owner, operation.getLabel(), "OK")) {
            OperationRunner.run(
                    editor,
                    document,
                    userData.applyTo(operation)
                            .with(NAME, name.get())
                            .with(TagOperations.FIRST_FRAME, firstFrame.get() - 1)
                            .with(TagOperations.LAST_FRAME, lastFrame.get() - 1)
                            .with(TagOperations.DIRECTION, direction.get())
                            .with(TagOperations.REPEAT_COUNT, repeatCount.get()));
        }
    }

    /**
     * Returns the index of the tag that matches the selected range, else of the tag that contains the current frame,
     * else -1.
     */
    private static int getCurrentTagIndex(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        return sprite.tags().indexOf(findRangeTag(snapshot).orElseGet(() -> sprite.getEnclosingTag(snapshot.frame())));
    }

    private static Optional<Tag> findRangeTag(DocumentSnapshot snapshot) {
        return snapshot.sprite().tags().stream()
                .filter(tag -> tag.from() == snapshot.range().from()
                        && tag.to() == snapshot.range().to())
                .findFirst();
    }
}

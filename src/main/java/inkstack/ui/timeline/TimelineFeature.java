package inkstack.ui.timeline;

import static inkstack.editor.MenuPosition.Menu.FRAME;
import static inkstack.editor.MenuPosition.Menu.VIEW;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.timeline.FrameCommands;
import inkstack.editor.timeline.LayerCommands;
import inkstack.ui.widgets.Workbench;

/** Adds the timeline, and the Layer and Frame menus. */
public final class TimelineFeature {
    private TimelineFeature() {}

    public static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        LayerCommands.install(editor);
        FrameCommands.install(editor);
        TimelineDialogs.install(workbench);
        PlaybackController playbackController = new PlaybackController(editor);
        workbench.onClosed(editor::stopPlayback);
        editor.getCommands()
                .add(Command.of("frame.play", "Play", playbackController::togglePlayback)
                        .setShortcuts("ENTER")
                        .setIcon("play")
                        .setCheckedCondition(
                                () -> editor.getPlayingFrame().get().isPresent())
                        .setMenuPosition(FRAME.getGroupPosition(50)));
        OnionSkin.install(workbench);
        ObservableProperty<Boolean> showThumbnails =
                editor.getPreferences().createBooleanProperty("timeline.thumbnails", true);
        Workbench.DockedPanel panel = workbench.addDockedPanel(
                Workbench.DockPosition.BOTTOM,
                "Timeline",
                () -> TimelinePanel.of(new TimelineModel(editor, showThumbnails)));
        editor.getCommands()
                .add(
                        panel.createToggleCommand("view.timeline", "Timeline")
                                .setShortcuts("TAB")
                                .setMenuPosition(VIEW.getGroupPosition(50)),
                        Command.createToggle("frame.thumbnails", "Timeline Thumbnails", showThumbnails)
                                .setMenuPosition(FRAME.getGroupPosition(50)));
    }
}

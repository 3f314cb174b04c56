package inkstack.editor.timeline;

import static inkstack.editor.MenuPosition.Menu.FRAME;

import inkstack.document.Tag;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.timeline.FrameOperations;
import java.util.function.Function;

/** The frame and cel commands that open no dialog. They apply to the timeline's selected range. */
public final class FrameCommands {
    private final Editor editor;

    private FrameCommands(Editor editor) {
        this.editor = editor;
    }

    public static void install(Editor editor) {
        FrameCommands commands = new FrameCommands(editor);
        commands.addEditCommands();
        commands.addNavigationCommands();
    }

    private void addEditCommands() {
        editor.getCommands()
                .add(
                        createEditCommand(FrameOperations.NEW)
                                .setShortcuts("alt N")
                                .setIcon("new-frame")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        createEditCommand(FrameOperations.NEW_EMPTY)
                                .setShortcuts("alt B")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        createEditCommand(FrameOperations.NEW_LINKED)
                                .setShortcuts("alt shift M")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        createEditCommand(FrameOperations.DELETE)
                                .setShortcuts("alt C")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        createEditCommand(FrameOperations.REVERSE)
                                .setShortcuts("alt I")
                                .setMenuPosition(FRAME.getGroupPosition(10)),
                        createEditCommand(FrameOperations.DUPLICATE_CELS)
                                .setShortcuts("alt D")
                                .setMenuPosition(FRAME.getGroupPosition(20)),
                        createEditCommand(FrameOperations.DUPLICATE_CELS_LINKED)
                                .setShortcuts("alt M")
                                .setMenuPosition(FRAME.getGroupPosition(20)),
                        createEditCommand(FrameOperations.LINK_CELS)
                                .setIcon("link")
                                .setMenuPosition(FRAME.getGroupPosition(20)),
                        createEditCommand(FrameOperations.UNLINK_CELS).setMenuPosition(FRAME.getGroupPosition(20)),
                        createEditCommand(FrameOperations.CLEAR_CELS).setMenuPosition(FRAME.getGroupPosition(20)));
    }

    private void addNavigationCommands() {
        MenuPosition menuPosition = FRAME.getSubmenuPosition(50, "Go To");
        editor.getCommands()
                .add(
                        createNavigationCommand("frame.first", "First Frame", _ -> 0)
                                .setShortcuts("HOME")
                                .setIcon("first")
                                .setMenuPosition(menuPosition),
                        createNavigationCommand(
                                        "frame.previous",
                                        "Previous Frame",
                                        snapshot -> Math.floorMod(
                                                snapshot.frame() - 1,
                                                snapshot.sprite().getFrameCount()))
                                .setShortcuts("LEFT")
                                .setMenuPosition(menuPosition),
                        createNavigationCommand(
                                        "frame.next",
                                        "Next Frame",
                                        snapshot -> (snapshot.frame() + 1)
                                                % snapshot.sprite().getFrameCount())
                                .setShortcuts("RIGHT")
                                .setMenuPosition(menuPosition),
                        createNavigationCommand(
                                        "frame.last",
                                        "Last Frame",
                                        snapshot -> snapshot.sprite().getFrameCount() - 1)
                                .setShortcuts("END")
                                .setIcon("last")
                                .setMenuPosition(menuPosition),
                        createNavigationCommand(
                                        "frame.previous-in-tag",
                                        "Previous Frame in Tag",
                                        snapshot -> stepWithinTag(snapshot, -1))
                                .setShortcuts("COMMA")
                                .setIcon("previous")
                                .setMenuPosition(menuPosition),
                        createNavigationCommand(
                                        "frame.next-in-tag",
                                        "Next Frame in Tag",
                                        snapshot -> stepWithinTag(snapshot, 1))
                                .setShortcuts("PERIOD")
                                .setIcon("next")
                                .setMenuPosition(menuPosition));
    }

    private static int stepWithinTag(DocumentSnapshot snapshot, int step) {
        Tag tag = snapshot.sprite().getEnclosingTag(snapshot.frame());
        return tag.from() + Math.floorMod(snapshot.frame() - tag.from() + step, tag.getFrameCount());
    }

    private Command createEditCommand(Operation operation) {
        return OperationRunner.createCommand(operation, document -> {
            editor.stopPlayback();
            OperationRunner.run(editor, document, operation);
        });
    }

    private Command createNavigationCommand(
            String id, String label, Function<DocumentSnapshot, Integer> frameSelector) {
        return Command.of(id, label, document -> {
            editor.stopPlayback();
            document.updateNavigation(
                    snapshot -> snapshot.withCurrentCel(snapshot.layerId(), frameSelector.apply(snapshot)));
        });
    }
}

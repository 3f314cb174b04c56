package inkstack.ui.timeline;

import static inkstack.operation.OperationParameters.INDEX;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.document.CelRange;
import inkstack.document.Tag;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.timeline.FrameOperations;
import inkstack.operation.timeline.LayerOperations;
import inkstack.operation.timeline.TagOperations;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The timeline's header: the tags, and each frame's number and duration. */
final class FrameRuler extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int LANE_HEIGHT = 15;
    private static final int FRAME_ROW_HEIGHT = 25;
    private static final int MAX_LANE_COUNT = 3;
    private static final int TAG_HANDLE_WIDTH = 5;
    private static final double GOLDEN_ANGLE = 137.5;

    private final transient TimelineModel timeline;
    private final transient Editor editor;
    private int[] tagLanes = {};
    private int dropIndex = -1;

    FrameRuler(TimelineModel timeline) {
        this.timeline = timeline;
        editor = timeline.getEditor();
        Widgets.withName(this, "Frames");
        ToolTipManager.sharedInstance().registerComponent(this);
        TimelineDragHandler.install(this, this::beginDrag, this::showContextMenu, this::isOverSelection);
        editor.watchValue(() -> editor.getSprite().tags(), this::assignLanes);
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().tags(),
                        editor.getSprite().frames(),
                        editor.getSprite().regions(),
                        editor.getSnapshot().range(),
                        editor.getDisplayedFrame()),
                _ -> repaint());
    }

    /** Assigns overlapping tags to different lanes, up to {@link #MAX_LANE_COUNT}. */
    private void assignLanes(List<Tag> tags) {
        tagLanes = new int[tags.size()];
        int[] nextFreeFrames = new int[MAX_LANE_COUNT];
        IntStream.range(0, tags.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> tags.get(i).from()))
                .forEach(i -> {
                    while (tagLanes[i] < MAX_LANE_COUNT - 1
                            && nextFreeFrames[tagLanes[i]] > tags.get(i).from()) {
                        tagLanes[i]++;
                    }
                    nextFreeFrames[tagLanes[i]] = tags.get(i).to() + 1;
                });
    }

    private int getFrameRowY() {
        return UIScale.scale(LANE_HEIGHT) * (Arrays.stream(tagLanes).max().orElse(-1) + 1);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                (editor.getSprite().getFrameCount() + 1) * timeline.getCellWidth(),
                getFrameRowY() + UIScale.scale(FRAME_ROW_HEIGHT));
    }

    private Rectangle getFrameBounds(int firstFrame, int lastFrame) {
        return new Rectangle(
                firstFrame * timeline.getCellWidth(),
                getFrameRowY(),
                (lastFrame - firstFrame + 1) * timeline.getCellWidth(),
                UIScale.scale(FRAME_ROW_HEIGHT));
    }

    private Rectangle getTagBounds(int index) {
        Tag tag = editor.getSprite().tags().get(index);
        return new Rectangle(
                tag.from() * timeline.getCellWidth(),
                tagLanes[index] * UIScale.scale(LANE_HEIGHT),
                tag.getFrameCount() * timeline.getCellWidth() - 1,
                UIScale.scale(LANE_HEIGHT) - 1);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = TimelineModel.createClearedGraphics(graphics, this, Theme.getPanelColor());
        Rectangle clip = g.getClipBounds();
        for (int frame = timeline.getFrameAt(clip.x); frame <= timeline.getFrameAt(clip.x + clip.width); frame++) {
            paintFrame(g, frame);
        }
        for (int index = 0; index < tagLanes.length; index++) {
            if (getTagBounds(index).intersects(clip)) {
                paintTag(g, index);
            }
        }
        g.setColor(Theme.getBorderColor());
        g.fillRect(0, getHeight() - 1, getWidth(), 1);
        if (dropIndex >= 0) {
            g.setColor(Theme.getTextColor());
            g.fillRect(dropIndex * timeline.getCellWidth() - 1, getFrameRowY(), UIScale.scale(3), getHeight());
        }
        g.dispose();
    }

    private void paintFrame(Graphics2D g, int frame) {
        Rectangle bounds = getFrameBounds(frame, frame);
        boolean isCurrent = frame == editor.getDisplayedFrame();
        if (isCurrent || editor.getSnapshot().range().containsFrame(frame)) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), isCurrent ? 130 : 60));
            g.fillRect(bounds.x, bounds.y, bounds.width - 1, bounds.height);
        }
        if (editor.getSprite().regions().stream()
                .anyMatch(region -> !region.isStatic()
                        && region.findKey(frame)
                                .filter(key -> key.frame() == frame)
                                .isPresent())) {
            g.setColor(Theme.getMutedTextColor());
            g.fillOval(bounds.x + 1, bounds.y + UIScale.scale(2), UIScale.scale(4), UIScale.scale(4));
        }
        g.setColor(Theme.getTextColor());
        paintCenteredText(g, Theme.getSmallFont(), String.valueOf(frame + 1), bounds, 12);
        g.setColor(isCurrent ? Theme.getTextColor() : Theme.getMutedTextColor());
        paintCenteredText(
                g,
                UIManager.getFont("mini.font"),
                String.valueOf(editor.getSprite().frames().get(frame).durationMillis()),
                bounds,
                22);
    }

    private void paintCenteredText(Graphics2D g, Font font, String text, Rectangle bounds, int baseline) {
        g.setFont(font);
        FlatUIUtils.drawString(
                this,
                g,
                text,
                bounds.x + (bounds.width - g.getFontMetrics().stringWidth(text)) / 2,
                bounds.y + UIScale.scale(baseline));
    }

    private void paintTag(Graphics2D graphics, int index) {
        Tag tag = editor.getSprite().tags().get(index);
        Rectangle bounds = getTagBounds(index);
        int userColor = tag.userData().color();
        Color color = new Color(
                (userColor & 0xffffff) != 0
                        ? userColor
                        : OkLab.ofLch(0.7, 0.12, 150 + index * GOLDEN_ANGLE).toArgb());
        Graphics2D g = (Graphics2D) graphics.create(bounds.x, bounds.y, bounds.width, bounds.height);
        g.setColor(Theme.withAlpha(color, 90));
        g.fillRect(0, 0, bounds.width, bounds.height);
        g.setColor(color);
        g.fillRect(0, 0, UIScale.scale(2), bounds.height);

        TimelineModel.paintUserData(g, tag.userData().withColor(Argb.TRANSPARENT), new Rectangle(bounds.getSize()));
        g.setColor(Theme.getTextColor());
        g.setFont(Theme.getSmallFont());
        FlatUIUtils.drawString(this, g, formatCaption(tag), UIScale.scale(5), UIScale.scale(11));
        g.dispose();
    }

    private static String formatCaption(Tag tag) {
        String directionSymbol = switch (tag.direction()) {
            case FORWARD -> "";
            case REVERSE -> " ←";
            case PING_PONG, PING_PONG_REVERSE -> " ↔";
        };
        return tag.name() + directionSymbol + (tag.repeat() > 0 ? " ×" + tag.repeat() : "");
    }

    /** Returns the caption of the tag under the pointer, which is clipped in a short tag. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        OptionalInt index = findTagAt(event);
        if (index.isEmpty()) {
            return null;
        }
        Tag tag = editor.getSprite().tags().get(index.getAsInt());
        return TimelineModel.formatToolTip(formatCaption(tag), tag.userData());
    }

    private OptionalInt findTagAt(MouseEvent event) {
        return IntStream.range(0, tagLanes.length)
                .filter(index -> getTagBounds(index).contains(event.getPoint()))
                .max();
    }

    private boolean isOverSelection(MouseEvent event) {
        CelRange range = editor.getSnapshot().range();
        return TimelineModel.isMoveHandle(getFrameBounds(range.from(), range.to()), range.getFrameCount() > 1, event);
    }

    private @Nullable TimelineDragHandler beginDrag(MouseEvent event) {
        OptionalInt tagIndex = findTagAt(event);
        int frame = timeline.getFrameAt(event.getX());
        if (event.getClickCount() == 2) {
            editor.getCommands().run(tagIndex.isPresent() ? "tag.properties" : "frame.duration");
            return null;
        }
        if (tagIndex.isPresent()) {
            return beginTagDrag(tagIndex.getAsInt(), event);
        }
        if (isOverSelection(event)) {
            return beginMoveDrag(frame);
        }
        int anchor = event.isShiftDown() ? editor.getSnapshot().frame() : frame;
        timeline.selectFrames(anchor, frame);
        return dragEvent -> timeline.selectFrames(anchor, timeline.getFrameAt(dragEvent.getX()));
    }

    /**
     * Selects the tag's frames. Returns a handler that moves one end of the tag if the press is on that end, else null.
     */
    private @Nullable TimelineDragHandler beginTagDrag(int index, MouseEvent event) {
        Tag tag = editor.getSprite().tags().get(index);
        Rectangle bounds = getTagBounds(index);
        timeline.selectFrames(tag.to(), tag.from());
        boolean onStartHandle = event.getX() - bounds.x < UIScale.scale(TAG_HANDLE_WIDTH);
        if (!onStartHandle && bounds.x + bounds.width - event.getX() > UIScale.scale(TAG_HANDLE_WIDTH)) {
            return null;
        }
        EditTransaction transaction = editor.getDocument().beginTransaction("Tag Range");
        return new TimelineDragHandler() {
            @Override
            public void onDrag(MouseEvent dragEvent) {
                int frame = timeline.getFrameAt(dragEvent.getX());
                Operation operation = TagOperations.SET_PROPERTIES.with(INDEX, index);
                OperationRunner.preview(
                        transaction,
                        onStartHandle
                                ? operation.with(TagOperations.FIRST_FRAME, Math.min(frame, tag.to()))
                                : operation.with(TagOperations.LAST_FRAME, Math.max(frame, tag.from())));
            }

            @Override
            public void onRelease(MouseEvent releaseEvent) {
                transaction.commit();
            }
        };
    }

    private TimelineDragHandler beginMoveDrag(int pressedFrame) {
        return new TimelineDragHandler() {
            @Override
            public void onDrag(MouseEvent event) {
                dropIndex = Math.clamp(
                        (event.getX() + timeline.getCellWidth() / 2) / timeline.getCellWidth(),
                        0,
                        editor.getSprite().getFrameCount());
                scrollRectToVisible(new Rectangle(event.getX(), 0, 1, 1));
                repaint();
            }

            @Override
            public void onRelease(MouseEvent event) {
                int insertionIndex = dropIndex;
                boolean copy = ShortcutKeys.isCommandDown(event);
                dropIndex = -1;
                if (insertionIndex < 0) {
                    timeline.selectFrames(pressedFrame, pressedFrame);
                } else {
                    timeline.runOperation(FrameOperations.MOVE
                            .with(FrameOperations.FRAME, insertionIndex)
                            .with(LayerOperations.COPY, copy)
                            .withUndoLabel(copy ? "Copy Frames" : "Move Frames"));
                }
            }
        };
    }

    private void showContextMenu(MouseEvent event) {
        OptionalInt index = findTagAt(event);
        if (index.isPresent()) {
            Tag tag = editor.getSprite().tags().get(index.getAsInt());
            timeline.selectFrames(tag.to(), tag.from());
            timeline.showPopupMenu(event, "tag.properties", "tag.delete", "", "frame.cut", "frame.copy");
            return;
        }
        int frame = timeline.getFrameAt(event.getX());
        if (!editor.getSnapshot().range().containsFrame(frame)) {
            timeline.selectFrames(frame, frame);
        }
        timeline.showPopupMenu(
                event,
                "frame.duration",
                "tag.new",
                "",
                "frame.cut",
                "frame.copy",
                "edit.paste",
                "frame.paste-after",
                "",
                "frame.new",
                "frame.new-empty",
                "frame.new-linked",
                "frame.reverse",
                "",
                "frame.delete");
    }
}

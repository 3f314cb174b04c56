package inkstack.ui.style;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.style.RuleKind;
import inkstack.ui.widgets.Widgets;
import inkstack.util.ObjectIdentity;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Lists findings grouped by rule. A click zooms to the finding; hovering over Fix previews the fix on the canvas. */
final class FindingList extends JList<FindingRow> {
    private static final long serialVersionUID = 1;
    /** The minimum interval between updates during a stroke, because thumbnails are slow to paint. */
    private static final int STROKE_THROTTLE_MILLIS = 1000;

    private final transient ObservableProperty<StyleMonitor.State> state;
    private final transient Editor editor;
    private final transient FindingActions actions;
    private final transient Set<RuleKind> collapsedRules = EnumSet.noneOf(RuleKind.class);
    private transient @Nullable FindingRow hoveredRow;
    private FindingRenderer.HitZone hoveredZone = FindingRenderer.HitZone.BODY;

    FindingList(Editor editor, ObservableProperty<StyleMonitor.State> state, FindingActions actions) {
        this.state = state;
        this.editor = editor;
        this.actions = actions;
        Widgets.withName(this, "Findings");
        setFocusable(false);
        setToolTipText("");
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setCellRenderer(new FindingRenderer(
                () -> Objects.requireNonNull(state.get().report).analyzedFrame(),
                collapsedRules::contains,
                row -> ObjectIdentity.isSame(row, hoveredRow) ? hoveredZone : FindingRenderer.HitZone.BODY));
        MouseAdapter mouseHandler = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                updateHover(getRowAt(event), event.getX());
            }

            @Override
            public void mouseExited(MouseEvent event) {
                updateHover(null, 0);
            }

            @Override
            public void mousePressed(MouseEvent event) {
                FindingRow row = getRowAt(event);
                if (row != null && SwingUtilities.isLeftMouseButton(event)) {
                    handlePress(row, FindingRenderer.getZoneAt(row, event.getX(), getWidth()));
                }
                synchronizeSelection();
            }
        };
        addMouseListener(mouseHandler);
        addMouseMotionListener(mouseHandler);
        Throttler updateThrottler = new Throttler(this::updateRows);
        state.bind(currentState -> updateThrottler.requestRun(
                editor.getDocument().hasTransaction() && currentState.report != null ? STROKE_THROTTLE_MILLIS : 0));
        actions.getSelectedKey().onChange(() -> {
            synchronizeSelection();
            ensureIndexIsVisible(getSelectedIndex());
        });
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        FindingRow row = getRowAt(event);
        if (row == null) {
            return null;
        }
        return switch (FindingRenderer.getZoneAt(row, event.getX(), getWidth())) {
            case BODY ->
                row.heading()
                        ? row.getFirstFinding().rule().getDescription()
                        : row.getFirstFinding().getMessage();
            case FIX ->
                (row.heading()
                                ? "Fix all of these"
                                : Objects.requireNonNull(row.getFirstFinding()
                                                .violation()
                                                .fix())
                                        .label())
                        + " (previewed on the canvas)";
            case DISMISS -> "Dismiss permanently as intentional";
        };
    }

    private void updateRows() {
        setListData(FindingRow.of(state.get().getFindings(), collapsedRules).toArray(FindingRow[]::new));
        synchronizeSelection();
    }

    private void synchronizeSelection() {
        clearSelection();
        actions.getSelectedKey()
                .get()
                .ifPresent(key -> IntStream.range(0, getModel().getSize())
                        .filter(index -> !getModel().getElementAt(index).heading()
                                && getModel()
                                        .getElementAt(index)
                                        .getFirstFinding()
                                        .getKey()
                                        .equals(key))
                        .findFirst()
                        .ifPresent(this::setSelectedIndex));
    }

    private @Nullable FindingRow getRowAt(MouseEvent event) {
        int index = locationToIndex(event.getPoint());
        return index >= 0 && getCellBounds(index, index).contains(event.getPoint())
                ? getModel().getElementAt(index)
                : null;
    }

    private void updateHover(@Nullable FindingRow row, int x) {
        FindingRenderer.HitZone newZone =
                row == null ? FindingRenderer.HitZone.BODY : FindingRenderer.getZoneAt(row, x, getWidth());
        if (!ObjectIdentity.isSame(row, hoveredRow) || newZone != hoveredZone) {
            hoveredRow = row;
            hoveredZone = newZone;
            actions.previewFixes(
                    editor.getDocument(),
                    row != null && newZone == FindingRenderer.HitZone.FIX ? row.getFixableFindings() : List.of());
            repaint();
        }
    }

    private void handlePress(FindingRow row, FindingRenderer.HitZone pressedZone) {
        if (pressedZone == FindingRenderer.HitZone.FIX) {
            actions.applyFixes(editor.getDocument(), row.getFixableFindings());
        } else if (pressedZone == FindingRenderer.HitZone.DISMISS) {
            actions.dismissFindings(editor.getDocument(), row.findings());
        } else if (!row.heading()) {
            actions.goToFinding(row.getFirstFinding());
        } else {
            if (!collapsedRules.remove(row.getFirstFinding().rule())) {
                collapsedRules.add(row.getFirstFinding().rule());
            }
            updateRows();
        }
    }
}

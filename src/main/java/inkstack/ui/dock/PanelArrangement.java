package inkstack.ui.dock;

import inkstack.raster.Rect;
import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import inkstack.ui.widgets.DropSide;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The positions of the panels around one kind of document. Immutable.
 *
 * @param root the main window's tree. It also lists closed, unavailable, unknown and floating panels, so that each
 *     returns to its position.
 */
record PanelArrangement(DockNode root, List<FloatingTree> floatingTrees, Set<String> closedIds) {
    /** The depth of a panel that is docked beside the document area, in unscaled pixels. */
    static final int DEFAULT_PANEL_DEPTH = 240;

    /** The content of a floating window, and its bounds on the screen. */
    record FloatingTree(DockNode root, Rect bounds) {}

    static PanelArrangement of(DockNode root, String... closedIds) {
        return new PanelArrangement(root, List.of(), Set.of(closedIds));
    }

    boolean isFloating(String panelId) {
        return floatingTrees.stream().anyMatch(tree -> tree.root().contains(panelId));
    }

    /** Returns the group that displays {@code panelId}. */
    Optional<Group> findGroup(String panelId) {
        return Stream.concat(floatingTrees.stream().map(FloatingTree::root), Stream.of(root))
                .flatMap(DockNode::streamGroups)
                .filter(group -> group.contains(panelId))
                .findFirst();
    }

    /** Returns what is displayed: each open panel that matches {@code isAvailable} once, and the document area. */
    PanelArrangement retainVisible(Predicate<String> isAvailable) {
        Predicate<String> isVisible = id -> isAvailable.test(id)
                && !closedIds.contains(id)
                && findGroup(id).filter(Group::hidden).isEmpty();
        return new PanelArrangement(
                root.retainPanels(id -> id.equals(DockNode.DOCUMENTS_ID) || (isVisible.test(id) && !isFloating(id)))
                        .orElseThrow(),
                retainFloatingPanels(isVisible),
                Set.of());
    }

    /** Opens {@code panelId}, shows its group and selects its tab. */
    PanelArrangement revealPanel(String panelId) {
        return withClosed(panelId, false).replaceGroup(panelId, group -> new Group(group.panelIds(), panelId, false));
    }

    PanelArrangement hideGroup(String panelId) {
        return replaceGroup(panelId, group -> new Group(group.panelIds(), group.selectedId(), true));
    }

    PanelArrangement withClosed(String panelId, boolean closed) {
        Set<String> ids = new HashSet<>(closedIds);
        ids.remove(panelId);
        if (closed) {
            ids.add(panelId);
        }
        return new PanelArrangement(root, floatingTrees, Set.copyOf(ids));
    }

    /**
     * Adds {@code panelId}, unless it has a position, as an unselected tab in the docked group of {@code anchorId}. It
     * is closed if the anchor is. Without the anchor, it is added closed at {@code side} of the document area.
     */
    PanelArrangement addMissingPanel(String panelId, String anchorId, DropSide side) {
        if (root.contains(panelId)) {
            return this;
        }
        boolean hasAnchor = root.contains(anchorId);
        DockNode newRoot = hasAnchor
                ? root.replaceSubtree(List.of(anchorId), node -> insertTab((Group) node, panelId, ""))
                : root.replaceSubtree(List.of(DockNode.DOCUMENTS_ID), node -> createSplit(node, panelId, side));
        return new PanelArrangement(newRoot, floatingTrees, closedIds)
                .withClosed(panelId, !hasAnchor || closedIds.contains(anchorId));
    }

    /** Moves {@code panelId} into the group of {@code targetId}: before {@code nextId}, or last if that is not a member. */
    PanelArrangement moveToGroup(String panelId, String targetId, String nextId) {
        return movePanel(panelId, targetId, group -> insertTab(group, panelId, nextId));
    }

    /** Moves {@code panelId} into a new group at {@code side} of the group of {@code targetId}. */
    PanelArrangement moveBeside(String panelId, String targetId, DropSide side) {
        return movePanel(panelId, targetId, group -> createSplit(group, panelId, side));
    }

    /** Moves {@code panelId} into a floating window of its own. */
    PanelArrangement floatPanel(String panelId, Rect bounds) {
        List<FloatingTree> trees = new ArrayList<>(retainFloatingPanels(id -> !id.equals(panelId)));
        trees.add(new FloatingTree(Group.of(panelId), bounds));
        return new PanelArrangement(root, List.copyOf(trees), closedIds).revealPanel(panelId);
    }

    /** Returns {@code panelId} to the position in the main window that it last had. */
    PanelArrangement dockPanel(String panelId) {
        return new PanelArrangement(root, retainFloatingPanels(id -> !id.equals(panelId)), closedIds)
                .revealPanel(panelId);
    }

    /** Sets the bounds of the floating window that contains {@code panelId}. */
    PanelArrangement withFloatingBounds(String panelId, Rect bounds) {
        return new PanelArrangement(
                root,
                floatingTrees.stream()
                        .map(tree -> tree.root().contains(panelId) ? new FloatingTree(tree.root(), bounds) : tree)
                        .toList(),
                closedIds);
    }

    /** Sets the size of the split that separates the displayed panels {@code panelIds}. */
    PanelArrangement withSplitSize(List<String> panelIds, double size) {
        return replaceSubtree(
                panelIds,
                node -> node instanceof Split split
                        ? new Split(split.vertical(), split.first(), split.second(), size)
                        : node);
    }

    private PanelArrangement movePanel(String panelId, String targetId, Function<Group, DockNode> insertion) {
        Predicate<String> isOther = id -> !id.equals(panelId);
        DockNode newRoot =
                isFloating(targetId) ? root : root.retainPanels(isOther).orElseThrow();
        return new PanelArrangement(newRoot, retainFloatingPanels(isOther), closedIds)
                .replaceGroup(targetId, insertion)
                .revealPanel(panelId);
    }

    private List<FloatingTree> retainFloatingPanels(Predicate<String> filter) {
        return floatingTrees.stream()
                .flatMap(tree ->
                        tree.root().retainPanels(filter).map(node -> new FloatingTree(node, tree.bounds())).stream())
                .toList();
    }

    private PanelArrangement replaceGroup(String panelId, Function<Group, DockNode> change) {
        return replaceSubtree(List.of(panelId), node -> change.apply((Group) node));
    }

    private PanelArrangement replaceSubtree(List<String> panelIds, UnaryOperator<DockNode> change) {
        if (!isFloating(panelIds.getFirst())) {
            return new PanelArrangement(root.replaceSubtree(panelIds, change), floatingTrees, closedIds);
        }
        return new PanelArrangement(
                root,
                floatingTrees.stream()
                        .map(tree -> new FloatingTree(tree.root().replaceSubtree(panelIds, change), tree.bounds()))
                        .toList(),
                closedIds);
    }

    private static Group insertTab(Group group, String panelId, String nextId) {
        List<String> ids = new ArrayList<>(group.panelIds());
        ids.add(ids.contains(nextId) ? ids.indexOf(nextId) : ids.size(), panelId);
        return new Group(List.copyOf(ids), group.selectedId(), group.hidden());
    }

    private static Split createSplit(DockNode target, String panelId, DropSide side) {
        double size = target.contains(DockNode.DOCUMENTS_ID) ? DEFAULT_PANEL_DEPTH : 0.5;
        return side.isLeading()
                ? new Split(side.isVertical(), Group.of(panelId), target, size)
                : new Split(side.isVertical(), target, Group.of(panelId), size);
    }
}

package inkstack.ui.dock;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An immutable tree of splits whose leaves are tab groups. Panels are identified by their titles. */
sealed interface DockNode {
    /** The id of the document area, which is the only member of its group. */
    String DOCUMENTS_ID = "documents";

    /**
     * Panels that share a tab row.
     *
     * @param hidden whether the whole group is hidden, until one of its panels is revealed
     */
    record Group(List<String> panelIds, String selectedId, boolean hidden) implements DockNode {
        /** Creates a visible group in which the first panel is selected. */
        static Group of(String... panelIds) {
            return new Group(List.of(panelIds), panelIds[0], false);
        }
    }

    /**
     * Two nodes with a divider between them.
     *
     * @param size if one child contains the document area, the extent of the other in unscaled pixels, so that the
     *     documents receive all extra space; otherwise the fraction of {@code first}, from 0 to 1
     */
    record Split(boolean vertical, DockNode first, DockNode second, double size) implements DockNode {
        private static final int DIVIDER_SIZE = 4;
        private static final int MIN_DOCUMENTS_LENGTH = 120;

        static int getDividerSize() {
            return UIScale.scale(DIVIDER_SIZE);
        }

        /** Returns the extent of {@code first} in a split whose extent is {@code totalLength} pixels. */
        int computeFirstLength(int totalLength) {
            int availableLength = Math.max(0, totalLength - getDividerSize());
            if (!contains(DOCUMENTS_ID)) {
                return (int) Math.round(availableLength * size);
            }
            int panelLength = Math.clamp(
                    Math.round(UIScale.scale((float) size)),
                    0,
                    Math.max(0, availableLength - UIScale.scale(MIN_DOCUMENTS_LENGTH)));
            return first.contains(DOCUMENTS_ID) ? availableLength - panelLength : panelLength;
        }

        /** The inverse of {@link #computeFirstLength}: returns the {@code size} that gives {@code firstLength}. */
        double computeSize(int firstLength, int totalLength) {
            int availableLength = Math.max(1, totalLength - getDividerSize());
            if (!contains(DOCUMENTS_ID)) {
                return Math.clamp((double) firstLength / availableLength, 0.05, 0.95);
            }
            return Math.max(
                    1, UIScale.unscale(first.contains(DOCUMENTS_ID) ? availableLength - firstLength : firstLength));
        }
    }

    /** Returns the groups from left to right and top to bottom. */
    default Stream<Group> streamGroups() {
        return switch (this) {
            case Group group -> Stream.of(group);
            case Split split ->
                Stream.concat(split.first().streamGroups(), split.second().streamGroups());
        };
    }

    default List<String> listPanelIds() {
        return streamGroups().flatMap(group -> group.panelIds().stream()).toList();
    }

    default boolean contains(String panelId) {
        return switch (this) {
            case Group group -> group.panelIds().contains(panelId);
            case Split split ->
                split.first().contains(panelId) || split.second().contains(panelId);
        };
    }

    /** Returns the tree with only the panels that match {@code filter}, without empty groups; empty if none match. */
    default Optional<DockNode> retainPanels(Predicate<String> filter) {
        return switch (this) {
            case Group group -> {
                List<String> ids = group.panelIds().stream().filter(filter).toList();
                yield ids.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Group(
                                ids,
                                ids.contains(group.selectedId()) ? group.selectedId() : ids.getFirst(),
                                group.hidden()));
            }
            case Split split ->
                Stream.of(split.first(), split.second())
                        .flatMap(child -> child.retainPanels(filter).stream())
                        .reduce((first, second) -> new Split(split.vertical(), first, second, split.size()));
        };
    }

    /** Applies {@code change} to the smallest subtree that contains all of {@code panelIds}, if there is one. */
    default DockNode replaceSubtree(List<String> panelIds, UnaryOperator<DockNode> change) {
        if (!panelIds.stream().allMatch(this::contains)) {
            return this;
        }
        if (this instanceof Split(boolean vertical, DockNode first, DockNode second, double size)
                && (panelIds.stream().allMatch(first::contains)
                        || panelIds.stream().allMatch(second::contains))) {
            return new Split(
                    vertical, first.replaceSubtree(panelIds, change), second.replaceSubtree(panelIds, change), size);
        }
        return change.apply(this);
    }

    /** Returns the bounds of the document area when this tree, which must contain it, fills {@code bounds}. */
    default Rectangle computeDocumentBounds(Rectangle bounds) {
        if (!(this instanceof Split split)) {
            return bounds;
        }
        int totalLength = split.vertical() ? bounds.height : bounds.width;
        int firstLength = split.computeFirstLength(totalLength);
        boolean isFirst = split.first().contains(DOCUMENTS_ID);
        int offset = isFirst ? 0 : firstLength + Split.getDividerSize();
        int length = isFirst ? firstLength : totalLength - offset;
        return (isFirst ? split.first() : split.second())
                .computeDocumentBounds(
                        split.vertical()
                                ? new Rectangle(bounds.x, bounds.y + offset, bounds.width, length)
                                : new Rectangle(bounds.x + offset, bounds.y, length, bounds.height));
    }
}

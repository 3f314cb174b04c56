package inkstack.editor;

/**
 * The difference between two snapshots, as the undo history needs it. Computing it may read every changed image, and is
 * safe on any thread.
 *
 * @param selectionChanged whether the selection changed, in a document kind where that alone is an undo step
 * @param bytes the estimated memory retained by an undo step between the two snapshots
 */
record SnapshotDiff(boolean contentChanged, boolean selectionChanged, long bytes) {}

package inkstack.ui.dock;

/** What the user saves as a layout: the panels around a sprite, and those around a scene. */
record DockLayout(PanelArrangement sprite, PanelArrangement scene) {}

package inkstack.ui.scene.tools;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.SceneAssets;
import inkstack.editor.scene.tools.AssetCatalog;
import inkstack.editor.scene.tools.AssetNodeKind;
import inkstack.editor.scene.tools.SheetSelection;
import inkstack.io.SpriteFiles;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.Size;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.widgets.BackgroundCache;
import inkstack.ui.widgets.DragSupport;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.event.MouseInputListener;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lists the images of an {@link AssetCatalog}, above the sheet of the selected one. */
final class AssetPanel {
    private static final int THUMBNAIL_SIZE = 32;
    private static final int VISIBLE_ROW_COUNT = 2;
    private static final int MAX_THUMBNAIL_TEXELS = 128;
    private static final int MAX_THUMBNAIL_COUNT = 2000;
    private static final int MAX_CELL_SIDE = 1024;

    private final SceneWorkspace workspace;
    private final AssetCatalog catalog;
    private final Runnable selectionHandler;

    private final JList<Path> list = Widgets.withName(new JList<>(), "Assets");
    private final JPanel panel =
            new JPanel(new MigLayout("insets 2 4 2 4, fill, wrap 1, gapy 3", "[grow,fill]", "[][][grow,fill]"));

    private final BackgroundCache<BufferedImage> thumbnails;

    /** {@code selectionHandler} runs after the user has selected an image or a part of one. */
    AssetPanel(SceneWorkspace workspace, AssetCatalog catalog, Runnable selectionHandler) {
        this.workspace = workspace;
        this.catalog = catalog;
        this.selectionHandler = selectionHandler;
        Editor editor = workspace.getEditor();
        thumbnails = new BackgroundCache<>(editor, MAX_THUMBNAIL_COUNT, list::repaint);
        SheetView sheet = new SheetView(catalog, selectionHandler);
        panel.add(createList(), "split 2, growx, wmin 0");
        panel.add(
                Widgets.createIconButton("plus", "Add images from another directory", this::chooseFiles),
                "grow 0, top");
        panel.add(createControls(sheet), "wmin 0");
        panel.add(sheet.getComponent(), "w 0:0:, h 0:0:");

        editor.onDocumentListChange(this::refreshFiles);
        editor.onDocumentSaved(_ -> refreshFiles());
        editor.getProjectDirectory().onChange(this::refreshFiles);
        workspace.getAssets().watchSnapshot(this::refreshFiles);
    }

    JComponent getComponent() {
        return panel;
    }

    private void refreshFiles() {
        if (workspace.getActiveView().isPresent()) {

            catalog.refreshFiles();
            list.repaint();
        }
    }

    private JComponent createList() {
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFocusable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(UIScale.scale(THUMBNAIL_SIZE + 4));
        list.setFixedCellHeight(UIScale.scale(THUMBNAIL_SIZE + 4));
        DefaultListCellRenderer renderer = new DefaultListCellRenderer();
        list.setCellRenderer((_, file, index, selected, _) -> {
            renderer.getListCellRendererComponent(list, "", index, selected, false);
            renderer.setBorder(null);
            renderer.setHorizontalAlignment(SwingConstants.CENTER);
            // The space prevents a name from being read as HTML.
            renderer.setToolTipText(" " + file.getFileName() + " ");
            renderer.setIcon(new PaintedIcon(
                    THUMBNAIL_SIZE,
                    (graphics, bounds) -> getThumbnail(file)
                            .ifPresent(image -> PixelArtGraphics.paintFitted(graphics, image, bounds, false))));
            return renderer;
        });
        Runnable showSelection = () -> list.setSelectedValue(
                catalog.getSelection().get().map(SheetSelection::file).orElse(null), true);
        catalog.getFiles().bind(files -> {
            list.setListData(files.toArray(Path[]::new));
            showSelection.run();
        });
        catalog.getSelection().onChange(showSelection);
        addListMouseHandler();

        JScrollPane scrollPane = Widgets.createScrollPane(list);
        scrollPane.setMinimumSize(new Dimension(0, VISIBLE_ROW_COUNT * list.getFixedCellHeight()));
        scrollPane.setPreferredSize(scrollPane.getMinimumSize());
        return scrollPane;
    }

    /** Replaces the list's own mouse handling, which would move the selection during a drag. */
    private void addListMouseHandler() {
        Stream.of(list.getMouseMotionListeners())
                .filter(listener -> listener instanceof MouseInputListener)
                .forEach(list::removeMouseMotionListener);
        MouseAdapter handler = new MouseAdapter() {
            private @Nullable MouseEvent press;

            @Override
            public void mousePressed(MouseEvent event) {
                Path file = list.getSelectedValue();
                press = SwingUtilities.isLeftMouseButton(event) ? event : null;
                if (file != null && press != null) {
                    selectFile(file);
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                Path file = list.getSelectedValue();
                if (file != null && press != null && DragSupport.exceedsThreshold(press, event)) {
                    DragSupport.beginFileDrag(list, press, file);
                    press = null;
                }
            }
        };
        list.addMouseListener(handler);
        list.addMouseMotionListener(handler);
    }

    private void selectFile(Path file) {
        catalog.loadSelection(file, selection -> {
            catalog.getSelection().set(Optional.of(selection));

            selectionHandler.run();
        });
    }

    /** Empty while the image is loading, and if it cannot be read; selecting the file then reports why. */
    private Optional<BufferedImage> getThumbnail(Path file) {
        SceneAssets.Snapshot assets = workspace.getAssets().getSnapshot();
        Sprite openSprite = assets.openSprites().get(file);
        Object version = openSprite == null ? List.of(assets.palettes(), assets.diskVersion()) : openSprite;
        return thumbnails
                .getResult(file, version, () -> {
                    Supplier<SheetSelection> job = catalog.createLoadJob(file);
                    return () -> renderThumbnail(job.get().createPreview());
                })
                .map(BackgroundCache.Result::value);
    }

    private static BufferedImage renderThumbnail(ArgbImage preview) {
        Rect corner = Rect.ofSize(
                Math.min(preview.getWidth(), MAX_THUMBNAIL_TEXELS),
                Math.min(preview.getHeight(), MAX_THUMBNAIL_TEXELS));
        return PixelArtGraphics.toBufferedImage(
                EncodableImage.of(preview).crop(corner).colors());
    }

    private JComponent createControls(SheetView sheet) {
        ObservableProperty<Optional<SheetSelection>> selection = catalog.getSelection();
        ObservableProperty<AssetNodeKind> nodeKind = selection.derive(
                current -> current.map(SheetSelection::nodeKind).orElse(AssetNodeKind.BILLBOARD),
                (current, value) -> current.map(old -> old.withNodeKind(value)));
        ObservableProperty<Size> cellSize = selection.derive(
                current -> current.map(SheetSelection::cellSize).orElse(NodeProperties.TILE_SIZE.defaultValue()),
                (current, value) -> current.map(old -> old.withCellSize(value)));
        JComponent nodeKindBox =
                Widgets.createComboBox("Add as", nodeKind, List.of(AssetNodeKind.values()), AssetNodeKind::getLabel);
        nodeKindBox.setToolTipText("The kind of node that the selection becomes");
        JSpinner widthSpinner = Widgets.createSpinner(
                "Cell width",
                cellSize.derive(Size::width, (size, width) -> new Size(width, size.height())),
                1,
                MAX_CELL_SIDE);
        JSpinner heightSpinner = Widgets.createSpinner(
                "Cell height",
                cellSize.derive(Size::height, (size, height) -> new Size(size.width(), height)),
                1,
                MAX_CELL_SIDE);
        widthSpinner.setToolTipText("The width of a tile, frame or slice");
        heightSpinner.setToolTipText("The height of a tile, frame or slice");

        JPanel controls = new JPanel(new MigLayout("insets 0, gapx 2"));
        controls.add(nodeKindBox, "wmin 70, gapright 4");
        controls.add(widthSpinner, "w 58!");
        controls.add(new JLabel("×"));
        controls.add(heightSpinner, "w 58!, gapright push");
        controls.add(Widgets.createIconButton("scene-zoom-out", "Zoom out (Ctrl+wheel)", () -> sheet.addZoomSteps(-1)));
        controls.add(Widgets.createIconButton("tool-zoom", "Zoom in (Ctrl+wheel)", () -> sheet.addZoomSteps(1)));
        selection.bind(current ->
                Stream.of(controls.getComponents()).forEach(control -> control.setEnabled(current.isPresent())));
        return controls;
    }

    private void chooseFiles() {
        List<Path> files = new NativeFileChooser(
                        workspace.getWorkbench(), "Add Images", "Sprites and images", SpriteFiles.EXTENSIONS)
                .showOpenMultipleDialog();
        catalog.addFiles(files);
        files.stream().findFirst().ifPresent(this::selectFile);
    }
}

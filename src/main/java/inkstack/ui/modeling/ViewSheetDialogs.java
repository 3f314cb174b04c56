package inkstack.ui.modeling;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.files.PendingImport;
import inkstack.io.SpriteFiles;
import inkstack.io.core.LoadedSprite;
import inkstack.modeling.solid.DrawnView;
import inkstack.modeling.solid.DrawnViews;
import inkstack.modeling.solid.ViewSheets;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.NewSpritePaletteFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Opens a new document with a region for each view, either blank or from files. */
final class ViewSheetDialogs {
    private static final int MAX_SIZE = 512;

    private ViewSheetDialogs() {}

    static void createBlankSheet(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ObservableProperty<Integer> length = editor.getPreferences().createIntProperty("views.length", 36);
        ObservableProperty<Integer> width = editor.getPreferences().createIntProperty("views.width", 16);
        ObservableProperty<Integer> height = editor.getPreferences().createIntProperty("views.height", 18);
        NewSpritePaletteFields paletteFields = new NewSpritePaletteFields(editor);
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Length",
                        Widgets.createSpinner("Length", length, 1, MAX_SIZE),
                        Widgets.createMutedLabel("from back to front"))
                .addRow(
                        "Width",
                        Widgets.createSpinner("Width", width, 1, MAX_SIZE),
                        Widgets.createMutedLabel("from side to side"))
                .addRow(
                        "Height",
                        Widgets.createSpinner("Height", height, 1, MAX_SIZE),
                        Widgets.createMutedLabel("slices"));
        if (paletteFields.addTo(form).showDialog(workbench.getWindow(), "New Views", "Create")) {
            openSheet(
                    editor,
                    ViewSheets.createBlank(
                            paletteFields.createBlankSprite(1, 1), length.get(), width.get(), height.get()));
        }
    }

    static void importSheet(Workbench workbench) {
        Map<DrawnView, Path> files = new EnumMap<>(DrawnView.class);
        SolidPreview preview = new SolidPreview(workbench.getEditor());
        preview.setPreferredSize(UIScale.scale(new Dimension(420, 220)));
        Runnable updatePreview = () -> {
            Map<DrawnView, Path> currentFiles = Map.copyOf(files);
            preview.showStack(() -> DrawnViews.buildFrame(readSheet(currentFiles, _ -> {}), 0));
        };
        FormBuilder form = new FormBuilder().addWideRow(preview);
        for (DrawnView view : List.of(
                DrawnView.SIDE,
                DrawnView.FRONT,
                DrawnView.TOP,
                DrawnView.OTHER_SIDE,
                DrawnView.BACK,
                DrawnView.BOTTOM)) {
            form.addRow(view.getLabel(), createFilePicker(workbench, view, file -> {
                files.compute(view, (_, _) -> file.orElse(null));
                updatePreview.run();
            }));
        }
        preview.showSummary("Choose two or more views. The nose points right.", false);
        if (form.showDialog(workbench.getWindow(), "Import Views", "Import")) {
            List<String> warnings = new ArrayList<>();
            workbench
                    .getEditor()
                    .getTasks()
                    .submitJob(
                            "Reading the views",
                            _ -> readSheet(files, warnings::add),
                            sheet -> Dialogs.runAfterModalDialogs(() -> {
                                EditorDocument document = openSheet(workbench.getEditor(), sheet);
                                document.markUnsaved();
                                Dialogs.showConversionWarnings(workbench, document.getName(), warnings, "");
                            }));
        }
    }

    /** Returns a button that shows the selected file's name, and one that clears it. */
    private static JPanel createFilePicker(Workbench workbench, DrawnView view, Consumer<Optional<Path>> listener) {
        ObservableProperty<Optional<Path>> file = new ObservableProperty<>(Optional.empty());
        JButton button = Widgets.withName(
                Widgets.createButton(
                        "",
                        () -> new NativeFileChooser(
                                        workbench,
                                        view.getLabel() + " View",
                                        "Sprites and images",
                                        SpriteFiles.EXTENSIONS)
                                .showOpenDialog()
                                .ifPresent(path -> file.set(Optional.of(path)))),
                view.getLabel());
        file.bind(selected -> button.setText(
                selected.map(path -> String.valueOf(path.getFileName())).orElse("Choose…")));
        file.onChange(() -> listener.accept(file.get()));
        JPanel panel = new JPanel(new MigLayout("insets 0", "[0:0:, grow, fill][]"));
        panel.add(button, "wmin 0");
        panel.add(Widgets.createIconButton("trash", "Remove " + view.getLabel(), () -> file.set(Optional.empty())));
        return panel;
    }

    private static Sprite readSheet(Map<DrawnView, Path> files, Consumer<String> warningSink) {
        Map<DrawnView, Sprite> drawings = new EnumMap<>(DrawnView.class);
        files.forEach((view, file) -> {
            LoadedSprite loaded = PendingImport.read(file).loadedSprite();
            loaded.warnings().forEach(warning -> warningSink.accept(file.getFileName() + ": " + warning));
            drawings.put(view, loaded.sprite());
        });
        return ViewSheets.combineDrawings(drawings);
    }

    private static EditorDocument openSheet(Editor editor, Sprite sheet) {
        return editor.openDocument(new EditorDocument(editor.createUniqueTitle("Views"), sheet));
    }
}

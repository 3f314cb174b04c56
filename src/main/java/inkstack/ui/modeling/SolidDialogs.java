package inkstack.ui.modeling;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.DitherOptions;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.stack.StackCommands;
import inkstack.modeling.solid.DrawingSolids;
import inkstack.modeling.voxelize.ModelFile;
import inkstack.operation.stack.SolidOperations;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.NewSpritePaletteFields;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Converts a drawing or a 3D model to a stack in a new document, after prompting for the options with a preview. */
final class SolidDialogs {
    private static final int DEFAULT_COLOR_COUNT = 32;

    private SolidDialogs() {}

    static void convertDrawing(Workbench workbench, EditorDocument document) {
        document.commitTransaction();
        Sprite drawing = document.getSprite();
        ObservableProperty<ParameterValues> options =
                new ObservableProperty<>(SolidOperations.FROM_DRAWING.getArguments());
        SolidPreview preview = createPreview(workbench);
        options.bind(values -> preview.showStack(() -> DrawingSolids.buildStack(drawing, values)));
        FormBuilder form = new FormBuilder().addWideRow(preview);
        new ParameterForm<>(workbench, options)
                .setApplicable(DrawingSolids::isApplicable)
                .addRows(form.getPanel(), DrawingSolids.OPTIONS, false);
        if (form.showDialog(workbench.getWindow(), SolidOperations.FROM_DRAWING.getLabel(), "Make Stack")) {
            ParameterValues values = options.get();
            openSolid(workbench.getEditor(), document, sprite -> DrawingSolids.buildStack(sprite, values));
        }
    }

    /** Opens the result of {@code converter} as a new document, so that the drawings stay editable. */
    static void openSolid(Editor editor, EditorDocument document, UnaryOperator<Sprite> converter) {
        document.commitTransaction();
        Sprite drawing = document.getSprite();
        editor.getTasks()
                .submitJob(
                        "Making the stack",
                        _ -> converter.apply(drawing),
                        stack -> Dialogs.runAfterModalDialogs(
                                () -> StackCommands.openStack(editor, document.getName(), stack)));
    }

    static void chooseModel(Workbench workbench) {
        new NativeFileChooser(workbench, "Import 3D Model", "OBJ and glTF models", ModelFile.EXTENSIONS)
                .showOpenDialog()
                .ifPresent(file -> importModel(workbench, file));
    }

    static void importModel(Workbench workbench, Path file) {
        String name = String.valueOf(file.getFileName());
        workbench
                .getEditor()
                .getTasks()
                .submitJob(
                        "Reading " + name,
                        _ -> ModelFile.read(file),
                        model -> Dialogs.runAfterModalDialogs(() -> convertModel(workbench, name, model)));
    }

    private static void convertModel(Workbench workbench, String name, ModelFile model) {
        Editor editor = workbench.getEditor();
        ObservableProperty<ParameterValues> options = new ObservableProperty<>(
                ParameterValues.of(ParameterSchema.of(ModelFile.OPTIONS.toArray(Parameter<?>[]::new))));
        List<Optional<NamedPalette>> palettes = Stream.concat(
                        Stream.of(Optional.<NamedPalette>empty()),
                        NewSpritePaletteFields.listPalettes(editor).stream().map(Optional::of))
                .toList();
        ObservableProperty<Optional<NamedPalette>> palette = new ObservableProperty<>(Optional.empty());
        ObservableProperty<Integer> colorCount = new ObservableProperty<>(DEFAULT_COLOR_COUNT);
        Supplier<Supplier<Sprite>> conversionFactory = () -> {
            ParameterValues values = options.get();
            QuantizationOptions quantization = new QuantizationOptions(
                    colorCount.get(), palette.get().map(NamedPalette::palette).orElse(null), DitherOptions.NONE);
            return () -> model.toStack(values, quantization);
        };
        SolidPreview preview = createPreview(workbench);
        palette.onChange(() -> colorCount.set(
                palette.get().map(selected -> selected.palette().size()).orElse(DEFAULT_COLOR_COUNT)));
        List.of(options, palette, colorCount)
                .forEach(property -> property.onChange(() -> preview.showStack(conversionFactory.get())));
        preview.showStack(conversionFactory.get());
        FormBuilder form = new FormBuilder()
                .addWideRow(preview)
                .addRow(
                        "Palette",
                        Widgets.createComboBox(
                                "Palette",
                                palette,
                                palettes,
                                choice -> choice.map(NamedPalette::name).orElse("From the model")))
                .addRow("Colors", Widgets.createSpinner("Colors", colorCount, 1, Palette.MAX_SIZE));
        new ParameterForm<>(workbench, options).addRows(form.getPanel(), ModelFile.OPTIONS, false);
        if (form.showDialog(workbench.getWindow(), "Import 3D Model", "Import")) {
            Supplier<Sprite> conversion = conversionFactory.get();
            editor.getTasks()
                    .submitJob(
                            "Importing " + name,
                            _ -> conversion.get(),
                            stack -> Dialogs.runAfterModalDialogs(() -> {
                                StackCommands.openStack(editor, name, stack);
                                Dialogs.showConversionWarnings(workbench, name, model.getWarnings(), "");
                            }));
        }
    }

    private static SolidPreview createPreview(Workbench workbench) {
        SolidPreview preview = new SolidPreview(workbench.getEditor());
        preview.setPreferredSize(UIScale.scale(new Dimension(420, 320)));
        return preview;
    }
}

package inkstack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.ColorAdjustment;
import inkstack.color.ColorChannelModel;
import inkstack.color.ColorCycle;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileAnimation;
import inkstack.document.TileLayout;
import inkstack.document.TilesetMetadata;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.UserPreferences;
import inkstack.editor.files.BackupService;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.OrphanedBackup;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.tools.SymmetrySettings;
import inkstack.editor.tools.ToolOptions;
import inkstack.export.ExportSelection;
import inkstack.export.ReferenceImageSettings;
import inkstack.export.preset.ExportPermissions;
import inkstack.export.preset.ExportPreset;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.style.DocumentStyle;
import inkstack.ui.widgets.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads files that version 1.0.0 wrote. The fixtures must never be regenerated. */
class ReleasedDataTest {
    private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/inkstack/released");

    private final Sprite sprite = AsepriteReader.read(FIXTURE_DIRECTORY.resolve("settings.aseprite"));

    @TempDir
    private Path userDataDirectory;

    @BeforeEach
    void copyUserData() throws IOException {
        Path source = FIXTURE_DIRECTORY.resolve("user-data");
        try (Stream<Path> paths = Files.walk(source)) {
            for (Path path : paths.skip(1).toList()) {
                Files.copy(path, userDataDirectory.resolve(source.relativize(path)));
            }
        }
    }

    @Test
    void readsColorScheme() {
        RampParameters shape = new RampParameters(0xff5060a0, 3, 0.25, 0.85, 0.5, 0.3, 7);
        ColorAdjustment hueShift = new ColorAdjustment(ColorAdjustment.Kind.HUE_SHIFT, 0.25, 0xff102030);
        assertThat(sprite.colorScheme())
                .isEqualTo(new ColorScheme(
                        List.of(new Ramp("steel", List.of(1, 2, 3), shape)),
                        List.of(
                                new PaletteVariant("red", new TreeMap<>(Map.of(2, 0xffa05050)), hueShift),
                                new PaletteVariant(
                                        "night",
                                        new TreeMap<>(),
                                        new ColorAdjustment(ColorAdjustment.Kind.NIGHT, 0.5, 1)),
                                new PaletteVariant(
                                        "flash",
                                        new TreeMap<>(),
                                        new ColorAdjustment(ColorAdjustment.Kind.FLASH, 0.75, 2)),
                                new PaletteVariant(
                                        "fade", new TreeMap<>(), new ColorAdjustment(ColorAdjustment.Kind.FADE, 1, 3))),
                        List.of(new ColorCycle("water", List.of(1, 2), 120, true))));
    }

    @Test
    void readsCanvasSettings() {
        assertThat(sprite.getPivot()).contains(new Point(3, 7));
        assertThat(SpriteStacks.isStack(sprite)).isTrue();
        assertThat(sprite.getSetting(ReferenceImageSettings.SETTING))
                .isEqualTo(new ReferenceImageSettings("sketch.png", false, 35, 80, -2, 5));
        assertThat(sprite.getSetting(SymmetrySettings.SETTING)).isEqualTo(new SymmetrySettings(true, true, 3, -1));
        assertThat(sprite.getSetting(DimetricGridSettings.SETTING))
                .isEqualTo(new DimetricGridSettings(true, true, true, 24));
        assertThat(DocumentStyle.of(sprite)).isEqualTo(new DocumentStyle("pico-8", true, List.of("orphan 1,2")));
    }

    @Test
    void readsTilesetMetadata() {
        assertThat(sprite.tilesets().getFirst().metadata())
                .isEqualTo(new TilesetMetadata(
                        TileLayout.DIMETRIC,
                        List.of(
                                new TerrainSet("shore", TerrainSet.Kind.CORNER, createTileIndices(16), 17),
                                new TerrainSet("road", TerrainSet.Kind.EDGE, createTileIndices(16), 18),
                                new TerrainSet("field", TerrainSet.Kind.BLOB, createTileIndices(47), 19)),
                        List.of(new TileAnimation(1, List.of(2, 3), 150)),
                        List.of()));
    }

    @Test
    void readsViewSettings() {
        assertThat(sprite.getSetting(ViewSettings.SETTING))
                .isEqualTo(new ViewSettings(
                        "mode7",
                        new ScreenSettings(256, 224, ScreenSettings.Scaling.SHARP_BILINEAR, true),
                        new TreeMap<>(
                                Map.of("mode7", new ParameterTexts(new TreeMap<>(Map.of("yaw", "45", "fog", "off"))))),
                        new TreeMap<>(Map.of(
                                SpriteRole.HERO, "hero.png",
                                SpriteRole.FLOOR, "floor.png",
                                SpriteRole.WALL, "wall.png",
                                SpriteRole.PROP, "prop.png",
                                SpriteRole.SKIN, "skin.png"))));
    }

    @Test
    void readsExportPresets() {
        assertThat(ExportPreset.readAll(sprite))
                .containsExactly(new ExportPreset(
                        "Atlas",
                        "sheet",
                        "../out/{name}.png",
                        new ExportSelection("walk", List.of("Layer 1"), "red", 2),
                        new TreeMap<>(Map.of("layout", "packed", "data", "../out/{name}.json")),
                        true,
                        false));
    }

    @Test
    void readsExportPermissions() {
        ExportPermissions permissions = new ExportPermissions(userDataDirectory);
        ExportPreset preset = ExportPreset.readAll(sprite).getFirst();
        for (ExportPermissions.Action action :
                List.of(ExportPermissions.Action.WRITE_OUTSIDE, ExportPermissions.Action.RUN_ON_SAVE)) {
            ExportPermissions.Permission permission = ExportPermissions.Permission.of(action, preset);
            assertThat(permissions.isGranted(Path.of("/game/art/hero.aseprite"), permission))
                    .isTrue();
            assertThat(permissions.isGranted(Path.of("/game/art/other.aseprite"), permission))
                    .isFalse();
        }
    }

    @Test
    void readsPreferences() {
        UserPreferences preferences = new Editor(userDataDirectory, Runnable::run).getPreferences();
        assertThat(preferences.createEnumProperty("theme", Theme.Kind.DARK).get())
                .isEqualTo(Theme.Kind.LIGHT);
        assertThat(preferences
                        .createEnumProperty("palette.model", ColorChannelModel.OKLCH)
                        .get())
                .isEqualTo(ColorChannelModel.RGB);
        assertThat(preferences
                        .createEnumProperty("tools.tip", ToolOptions.BrushShape.ROUND)
                        .get())
                .isEqualTo(ToolOptions.BrushShape.SQUARE);
        assertThat(preferences
                        .createBooleanProperty("tools.pixel-perfect", false)
                        .get())
                .isTrue();
        assertThat(preferences.createIntProperty("onion.before", 1).get()).isEqualTo(3);
        assertThat(preferences.createStringProperty("new.palette", "").get()).isEqualTo("pico-8");
        assertThat(new RecentFiles(preferences).getFiles()).containsExactly(Path.of("/game/art/hero.png"));
    }

    @Test
    void readsKeyMap() {
        var commands = new Editor(userDataDirectory, Runnable::run).getCommands();
        assertThat(commands.getShortcuts(
                        Command.of("edit.undo", "Undo", () -> {}).setShortcuts("ctrl Z")))
                .containsExactly("F9", "ctrl alt U");
        assertThat(commands.getShortcuts(
                        Command.of("file.save", "Save", () -> {}).setShortcuts("ctrl S")))
                .isEmpty();
    }

    @Test
    void recoversBackup() {
        BackupService backups = new BackupService(new Editor(userDataDirectory, Runnable::run), BackupService.DELAY);
        try {
            List<OrphanedBackup> orphanedBackups = backups.findOrphanedBackups();
            assertThat(orphanedBackups).hasSize(1);
            EditorDocument document = (EditorDocument) backups.recoverBackup(orphanedBackups.getFirst());

            assertThat(document.getName()).isEqualTo("héros.png");
            assertThat(document.getSprite()).isEqualTo(sprite);
            assertThat(DocumentSource.of(document).map(DocumentSource::path)).contains(Path.of("/game/art/hero.png"));
        } finally {
            backups.close();
        }
    }

    private static List<Integer> createTileIndices(int count) {
        return IntStream.rangeClosed(1, count).boxed().toList();
    }
}

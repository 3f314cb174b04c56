package inkstack.editor.templates;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.TileTemplate;
import inkstack.paint.Ink;
import inkstack.paint.ShapeRasterizer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.util.Keyed;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Templates for new documents, each with a size, palette, layers, style and preview view. */
public enum DocumentTemplate implements Keyed {
    CHARACTER("character", "Character", "32×32, four facings"),
    NES_SPRITE("nes-sprite", "NES Sprite", "16×16, checked as you draw"),
    GAME_BOY_SCREEN("game-boy-screen", "Game Boy Screen", "160×144, four shades"),
    STACK("stack", "Sprite Stack", "32×16, 12 slices"),
    DIMETRIC_TILE("dimetric-tile", "Dimetric Tile", "A 32×16 block"),
    MODE_7_TRACK("mode-7-track", "Mode 7 Track", "512×512, with an oval");

    private static final List<String> FACINGS = List.of("down", "right", "up", "left");
    private static final int GRASS_COLOR = 0xff63c74d;
    private static final int ROAD_COLOR = 0xff5a6988;

    private final String key;
    private final String title;
    private final String description;

    DocumentTemplate(String key, String title, String description) {
        this.key = key;
        this.title = title;
        this.description = description;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getTitle() {
        return title;
    }

    public String getDescription() {
        return description;
    }

    public Sprite createSprite() {
        Palette palette = BuiltInPalettes.get("endesga-32").append(Argb.TRANSPARENT);
        int transparentIndex = palette.size() - 1;
        return switch (this) {
            case CHARACTER -> createCharacter(Sprite.createBlank(32, 32, palette, transparentIndex));
            case NES_SPRITE ->
                applyViewAndScreen(
                        StyledSpriteFactory.createBlankSprite(BuiltInProfiles.get("nes-sprite"), 16, 16),
                        "billboard",
                        256,
                        240);
            case GAME_BOY_SCREEN ->
                applyViewAndScreen(
                        StyledSpriteFactory.createBlankSprite(BuiltInProfiles.get("gameboy-background"), 160, 144),
                        "billboard",
                        160,
                        144);
            case STACK ->
                applyView(SpriteStacks.createBlank(Sprite.createBlank(32, 16, palette, transparentIndex), 12), "stack");
            case DIMETRIC_TILE ->
                applyView(
                        applyStyle(createBlock(Sprite.createBlank(32, 32, palette, transparentIndex)), "isometric"),
                        "dimetric");
            case MODE_7_TRACK ->
                applyView(createOvalTrack(Sprite.createBlank(512, 512, palette, transparentIndex)), "mode7");
        };
    }

    private static Sprite createCharacter(Sprite blankSprite) {
        List<Tag> tags = IntStream.range(0, FACINGS.size())
                .mapToObj(frame -> new Tag("walk-" + FACINGS.get(frame), frame, frame))
                .toList();
        return blankSprite
                .withFrames(Collections.nCopies(FACINGS.size(), AnimationFrame.DEFAULT))
                .withTags(tags)
                .withPivot(new Point(blankSprite.width() / 2, blankSprite.height()));
    }

    private static Sprite createBlock(Sprite blankSprite) {
        DimetricFaceColors faceColors = DimetricFaceColors.of(blankSprite, findNearestIndex(blankSprite, GRASS_COLOR));
        return Sprite.of(
                        TileTemplate.BLOCK.createImage(blankSprite.width(), faceColors, blankSprite.transparentIndex()),
                        blankSprite.palette())
                .withGrid(Rect.ofSize(blankSprite.width(), blankSprite.width() / 2));
    }

    private static Sprite createOvalTrack(Sprite blankSprite) {
        IndexedImage grassImage = Ink.ofSolid(findNearestIndex(blankSprite, GRASS_COLOR))
                .applyTo(
                        CelPixels.read(blankSprite, 0, 0),
                        ShapeRasterizer.rasterizeRectangle(blankSprite.getBounds(), true));
        IndexedImage roadImage = Ink.ofSolid(findNearestIndex(blankSprite, ROAD_COLOR))
                .applyTo(
                        grassImage,
                        ShapeRasterizer.rasterizeEllipse(blankSprite.getBounds().grow(-32), true));
        return CelPixels.write(
                blankSprite,
                0,
                0,
                Ink.ofSolid(findNearestIndex(blankSprite, GRASS_COLOR))
                        .applyTo(
                                roadImage,
                                ShapeRasterizer.rasterizeEllipse(
                                        blankSprite.getBounds().grow(-88), true)));
    }

    private static int findNearestIndex(Sprite sprite, int color) {
        return new NearestColorSearch(sprite.palette(), sprite.transparentIndex()).findNearestIndex(color);
    }

    private static Sprite applyStyle(Sprite sprite, String profileId) {
        return DocumentStyle.of(sprite)
                .withProfile(BuiltInProfiles.get(profileId))
                .applyTo(sprite);
    }

    private static Sprite applyView(Sprite sprite, String viewId) {
        return sprite.withSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withView(viewId));
    }

    private static Sprite applyViewAndScreen(Sprite sprite, String viewId, int width, int height) {
        return sprite.withSetting(
                ViewSettings.SETTING,
                ViewSettings.DEFAULT.withView(viewId).withScreen(ScreenSettings.DEFAULT.withSize(width, height)));
    }
}

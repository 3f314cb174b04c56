package inkstack.io.aseprite;

import static inkstack.testing.AsciiImages.parseImage;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.document.Tag;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.InMemoryOutput;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.Map;

/** A sprite that uses every field of the model. */
public final class AllFieldsSpriteFixture {
    private AllFieldsSpriteFixture() {}

    /** Returns the sprite stored in the test resource {@code version-1.aseprite}, so it must not change. */
    public static Sprite createSprite() {
        UserData userData = UserData.NONE.withText("<html>größe 🙂").withColor(0x80123456);
        Tileset tiles = new Tileset(
                4,
                "Ground",
                List.of(
                        new Tileset.Tile(parseImage(3, "..", ".."), UserData.NONE),
                        new Tileset.Tile(parseImage(3, "01", "2."), userData)),
                userData);
        Cel head = new Cel(7, -1, 2, parseImage(3, "0.", "12"), null, 200, 0, userData);
        Cel map = new Cel(0, 0, 0, parseImage(3, "."))
                .withTiles(new TileGrid(2, 1, new int[] {1, TileGrid.packCell(1, Orientation.CLOCKWISE)}), tiles);
        Layer ground = Layer.createImageLayer(9, "Background")
                .withFlag(Layer.Flag.BACKGROUND, true)
                .withFlag(Layer.Flag.LOCKED, true)
                .withCels(CelTrack.ofImages(List.of(parseImage(IndexedImage.OPAQUE, "3333", "0123", "4444", "ffff"))));
        Layer linked = Layer.createImageLayer(5, "Head")
                .withBlending(BlendMode.MULTIPLY, 128)
                .withFlag(Layer.Flag.CONTINUOUS, true)
                .withUserData(userData)
                .withCels(CelTrack.of(3, frame -> frame == 1 ? null : head.withZIndex(-frame)));
        Layer passThrough =
                Layer.createGroup(2, "Pass through", List.of(linked)).withFlag(Layer.Flag.COLLAPSED, true);
        Layer isolated = Layer.createGroup(
                        3,
                        "Isolated",
                        List.of(Layer.createTilemapLayer(8, "Map", 4).withCels(CelTrack.EMPTY.withCel(1, map))))
                .withBlending(BlendMode.SCREEN, 99)
                .withFlag(Layer.Flag.ISOLATED, true);
        Palette palette = AsciiImages.PALETTE.withColor(5, 0x40e43b44).withNames(List.of("", "rust"));
        return Sprite.createBlank(4, 4, palette, 3)
                .withLayers(List.of(
                        ground,
                        passThrough,
                        isolated,
                        Layer.createImageLayer(0, "Sketch")
                                .withFlag(Layer.Flag.REFERENCE, true)
                                .withFlag(Layer.Flag.HIDDEN, true)))
                .withFrames(List.of(
                        new AnimationFrame(33, palette.withColor(1, Argb.WHITE)),
                        new AnimationFrame(65_535),
                        new AnimationFrame(1, palette.withColor(2, Argb.BLACK))))
                .withTags(
                        List.of(new Tag("walk", 0, 2, Tag.Direction.PING_PONG_REVERSE, 3, userData), new Tag("", 1, 1)))
                .withRegions(List.of(
                        new Region("hit", new Rect(-1, 0, 2, 2)),
                        new Region(
                                "panel",
                                List.of(
                                        new Region.Key(0, new Rect(0, 0, 4, 4), new Rect(1, 1, 2, 2), new Point(2, 4)),
                                        new Region.Key(2, Rect.EMPTY, null, new Point(0, -1))),
                                userData)))
                .withTilesets(List.of(tiles))
                .withGrid(new Rect(1, -2, 8, 4))
                .withSettings(
                        SpriteSettings.fromJsonMap(
                                Map.of(
                                        "pivot",
                                        "{\"at\":{\"x\":2,\"y\":4}}",
                                        "colors",
                                        "{\"ramps\":[{\"name\":\"skin\",\"indices\":[4,1,2]}],\"variants\":[{\"name\":\"night\",\"colors\":{\"1\":-16777216}}],\"cycles\":[]}")))
                .withUserData(userData);
    }

    public static byte[] encodeAseprite(Sprite sprite) {
        return InMemoryOutput.capture(out -> AsepriteWriter.write(sprite, out));
    }
}

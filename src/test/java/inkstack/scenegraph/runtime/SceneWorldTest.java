package inkstack.scenegraph.runtime;

import static inkstack.scenegraph.runtime.WorldFixtures.createAssets;
import static inkstack.scenegraph.runtime.WorldFixtures.createCharacter;
import static inkstack.scenegraph.runtime.WorldFixtures.createOpaqueSprite;
import static inkstack.scenegraph.runtime.WorldFixtures.createWorld;
import static inkstack.scenegraph.runtime.WorldFixtures.holdInput;
import static inkstack.scenegraph.runtime.WorldFixtures.parseScene;
import static inkstack.testing.AsciiImages.parseImage;
import static inkstack.testing.SpriteFixtures.createAnimation;
import static inkstack.testing.SpriteFixtures.createLayered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import inkstack.color.BlendMode;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.TileAnimation;
import inkstack.document.Tileset;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Texture;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.Bounds;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneWorldTest {
    private static final String TRIANGLE_OBJ = "v 0 0 0\nv 4 0 0\nv 4 2 0\nvt 0 0.25\n";

    @TempDir
    Path directory;

    private static SceneWorld createWorldWithSprite(Sprite sprite, String sceneFields, String... nodes) {
        AssetLibrary assets = createAssets(Map.of());
        assets.putSprite("art", sprite);
        return new SceneWorld(parseScene(sceneFields, nodes), assets);
    }

    private void writePng(String name, int argb) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(1, 0, argb);
        ImageIO.write(image, "png", directory.resolve(name).toFile());
    }

    private static int getColor(NodeInstance node, int x, int y) {
        return node.getMaterial()
                .getPalette()
                .getPalette()
                .get(node.getMaterial().getTexture().get(x, y));
    }

    @Test
    void loadsPngRelativeToSceneAndReloadsIt() throws IOException {
        Files.createDirectory(directory.resolve("art"));
        writePng("art/oak.png", 0xff123456);
        Path file = directory.resolve("town.scene.json");
        SceneFile.write(file, parseScene("", "'name': 'oak', 'type': 'billboard', 'source': '.\\\\art\\\\oak.png'"));
        SceneWorld world = SceneWorld.load(file);
        NodeInstance oak = world.getNode("oak");
        assertThat(getColor(oak, 1, 0)).isEqualTo(0xff123456);
        assertThat(oak.getBillboard(0).anchorY()).isEqualTo(1);

        writePng("art/oak.png", 0xff654321);
        world.getAssets().reload("art/oak.png");
        world.update(PlayerInput.NONE, 0);
        assertThat(getColor(oak, 1, 0)).isEqualTo(0xff654321);

        Files.delete(directory.resolve("art/oak.png"));
        assertThatThrownBy(() -> SceneWorld.load(file))
                .hasMessageStartingWith(file + ": node 1 \"oak\": field \"source\": ")
                .hasMessageContaining("oak.png");
    }

    @Test
    void partsOfSheetWithThousandsOfColorsStayExact() throws IOException {
        BufferedImage sheet = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        for (int index = 1; index < 64 * 64; index++) {
            sheet.setRGB(index % 64, index / 64, 0xff000000 | index * 4093);
        }
        ImageIO.write(sheet, "png", directory.resolve("sheet.png").toFile());
        SceneWorld world = new SceneWorld(
                parseScene(
                        "",
                        "'type': 'billboard', 'source': 'sheet.png', 'rect': [0, 0, 15, 15]",
                        "'type': 'tilemap', 'source': 'sheet.png', 'tileSize': '8x8', 'tiles': [[9, 63]], 'sides': [[20]]"),
                new AssetLibrary(AssetLoader.ofDirectory(directory)));
        NodeInstance billboard = world.getNodes().get(0);
        assertThat(billboard.getMaterial().getImage().getIndices().isOpaqueAt(0, 0))
                .isFalse();
        for (int index = 1; index < 15 * 15; index++) {
            assertThat(getColor(billboard, index % 15, index / 15)).isEqualTo(sheet.getRGB(index % 15, index / 15));
        }
        for (int tile : new int[] {9, 20, 63}) {
            for (int index = 0; index < 64; index++) {
                int x = tile % 8 * 8 + index % 8;
                int y = tile / 8 * 8 + index / 8;
                assertThat(getColor(world.getNodes().get(1), x, y)).isEqualTo(sheet.getRGB(x, y));
            }
        }
        assertThat(world.getAssets().listWarnings()).isEmpty();
        world.addNode(SceneNode.of(NodeType.FLOOR).with(SourceProperties.SOURCE, "sheet.png"))
                .getMaterial()
                .getTexture();
        assertThat(world.getAssets().listWarnings())
                .singleElement()
                .asString()
                .startsWith("sheet.png: its colors were reduced");
    }

    @Test
    void blendedLayerHasItsExactColorAfterEachEdit() {
        SceneWorld world = createWorld("'type': 'floor', 'source': 'art'");
        for (String top : List.of("2.", "7.")) {
            Sprite sprite = createLayered(parseImage("11"), parseImage(top))
                    .updateLayer(1, layer -> layer.withBlending(BlendMode.NORMAL, 128));
            world.getAssets().putSprite("art", sprite);
            world.update(PlayerInput.NONE, 0);
            NodeInstance floor = world.getNodes().getFirst();
            assertThat(new int[] {getColor(floor, 0, 0), getColor(floor, 1, 0)})
                    .isEqualTo(Composition.of(sprite, 0).renderArgb().getPixels());
        }
    }

    @Test
    void loadsSpritesFromClassPath() {
        AssetLibrary assets = new AssetLibrary(AssetLoader.ofResources("/samples/scenes"));
        assertThat(assets.getSprite("../witch.aseprite").getSprite())
                .isEqualTo(AsepriteReader.read(Path.of("samples/witch.aseprite")));
        assertThat(assets.getSprite("absent.png").getError()).contains("absent.png");
    }

    @Test
    void invalidNodeIsPlaceholderThatNamesItsField() {
        Map<String, String> fieldByJson = Map.of(
                "'type': 'mesh', 'source': 'absent.obj'", "source",
                "'type': 'floor', 'source': 'a\\u0000b'", "source",
                "'type': 'floor', 'source': 'block', 'rect': [8, 0, 9, 1]", "rect",
                "'type': 'floor', 'source': 'block', 'layer': 'Ground'", "layer",
                "'type': 'backdrop', 'source': 'block', 'frame': 1", "frame",
                "'type': 'billboard', 'source': 'block', 'frameSize': '17x1'", "frameSize",
                "'type': 'billboard', 'source': 'block', 'variant': 'Blue'", "variant",
                "'type': 'stack', 'source': 'block', 'slices': '5x16'", "slices",
                "'type': 'tilemap', 'source': 'sheet', 'tiles': [[1, 2]]", "tiles[0][1]",
                "'type': 'box', 'source': 'block', 'materials': [{'tag': 'x'}]", "materials[0].tag");
        fieldByJson.forEach((json, field) -> {
            SceneWorld world = createWorld(json);
            assertThat(world.listErrors()).singleElement().asString().startsWith("node 1: field \"" + field + "\": ");
            NodeInstance node = world.getNodes().getFirst();
            assertThat(node.getDrawType()).isEqualTo(NodeType.BILLBOARD);
            node.getBillboard(0);
            assertThat(getColor(node, 0, 0)).isEqualTo(0xffff00ff);
        });
        assertThat(new SceneWorld(
                                parseScene("'camera': {'follow': 'a'},", "'type': 'light', 'path': 'b'"),
                                createAssets(Map.of()))
                        .listErrors())
                .containsExactly(
                        "node 1: field \"path\": the scene has no path node \"b\"",
                        "field \"camera.follow\": the scene has no node \"a\"");
    }

    @Test
    void placeholderIsReplacedWhenAssetArrives() {
        SceneWorld world = createWorld("'type': 'floor', 'source': 'late.png'");
        world.getAssets().putSprite("late.png", createOpaqueSprite(3, 3));
        world.update(PlayerInput.NONE, 0);
        assertThat(world.listErrors()).isEmpty();
        assertThat(world.getNodes().getFirst().getDrawType()).isEqualTo(NodeType.FLOOR);
    }

    @Test
    void selectsRectanglesLayersFramesAndSlices() {
        Sprite sprite = createLayered(parseImage("1234", "5678"), parseImage("9...", "...."));
        SceneWorld world = createWorldWithSprite(
                sprite,
                "",
                "'type': 'floor', 'source': 'art', 'rect': [0, 0, 2, 1]",
                "'type': 'floor', 'source': 'art', 'layer': 'Layer 1', 'frameSize': '2x1', 'frameDuration': 10",
                "'type': 'stack', 'source': 'art', 'slices': '2x2'",
                "'type': 'stack', 'source': 'art', 'rect': [0, 0, 1, 2]");
        world.update(PlayerInput.NONE, 0, 25);
        List<MaterialInstance> materials =
                world.getNodes().stream().map(NodeInstance::getMaterial).toList();
        assertThat(materials.get(0).getImage().getIndices()).isEqualTo(parseImage("92"));
        assertThat(materials.get(1).getImage().getIndices()).isEqualTo(parseImage("56"));
        assertThat(materials.get(2).getSlices()).containsExactly(parseImage("92", "56"), parseImage("34", "78"));
        assertThat(materials.get(3).getSlices()).containsExactly(parseImage("1", "5"), parseImage("9", "."));
    }

    @Test
    void mirrorsBeforeRotatingAndDrawsMarkedStackAsSolid() {
        Sprite sprite = createAnimation(parseImage("123", "456")).withPivot(new Point(1, 1));
        SceneWorld world = createWorldWithSprite(
                sprite,
                "",
                "'type': 'billboard', 'source': 'art', 'mirrored': true",
                "'type': 'billboard', 'source': 'art', 'mirrored': true, 'quarterTurns': 1");
        assertThat(world.getNodes().get(0).getBillboard(0).anchorX()).isEqualTo(2);
        assertThat(world.getNodes().get(1).getBillboard(0).texture().getTexels())
                .containsExactly(6, 3, 5, 2, 4, 1);
        world.getAssets().putSprite("art", SpriteStacks.withStackFlag(sprite, true));
        world.update(PlayerInput.NONE, 0);
        assertThat(world.getNodes().get(0).getDrawType()).isEqualTo(NodeType.STACK);
    }

    @Test
    void strokeReplacesOnlyImagesThatItTouches() {
        // Without a named ramp, a stroke may change the detected ramps, and so the palette.
        ColorScheme scheme = ColorScheme.NONE.withRamps(List.of(new Ramp("cloth", List.of(1, 2))));
        SceneWorld world = createWorldWithSprite(
                createAnimation(parseImage("12", "34")).withColorScheme(scheme),
                "",
                "'type': 'floor', 'source': 'art', 'rect': [0, 0, 2, 1]",
                "'type': 'floor', 'source': 'art', 'rect': [0, 1, 2, 1]",
                "'type': 'floor', 'source': 'block'");
        List<NodeInstance> nodes = world.getNodes();
        Texture topTexture = nodes.get(0).getMaterial().getTexture();
        nodes.get(1).getMaterial().getTexture();
        AssetPalette palette = nodes.get(0).getMaterial().getPalette();
        int unrelatedVersion = nodes.get(2).getVersion();
        world.getAssets()
                .putSprite("art", createAnimation(parseImage("12", "3.")).withColorScheme(scheme));
        world.update(PlayerInput.NONE, 0);
        assertThat(nodes.get(0).getMaterial().getTexture()).isSameAs(topTexture);
        assertThat(nodes.get(1).getMaterial().getImage().getIndices()).isEqualTo(parseImage("3."));
        assertThat(nodes.get(1).getMaterial().getPalette()).isSameAs(palette);
        assertThat(nodes.get(2).getVersion()).isEqualTo(unrelatedVersion);
    }

    @Test
    void variantComesFromGameThenNodeThenMood() {
        Sprite sprite = createOpaqueSprite(1, 1)
                .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                        new PaletteVariant("night", new TreeMap<>(Map.of(1, 0xff000001))),
                        new PaletteVariant("Blue", new TreeMap<>(Map.of(1, 0xff0000ff))))));
        SceneWorld world = createWorldWithSprite(
                sprite,
                "'moods': [{'name': 'dark', 'variant': 'night'}],",
                "'type': 'floor', 'source': 'art'",
                "'type': 'floor', 'source': 'art', 'variant': 'Blue'");
        world.setScene(world.getScene().with(SceneProperties.MOOD, "dark"));
        assertThat(world.getNodes()).extracting(node -> getColor(node, 0, 0)).containsExactly(0xff000001, 0xff0000ff);
        world.getNodes().get(1).setVariant("");
        assertThat(getColor(world.getNodes().get(1), 0, 0))
                .isEqualTo(sprite.palette().get(1));
    }

    @Test
    void editRetainsRuntimePositionUnlessItMovesTheNode() {
        SceneWorld world = createWorld("'name': 'hero', 'type': 'billboard', 'source': 'block', 'controller': 'walk'");
        NodeInstance hero = world.getNode("hero");
        holdInput(world, new PlayerInput(1, 0, false), 1);
        world.setScene(world.getScene()
                .mapNodes(node -> node.with(SourceProperties.SOURCE, "sheet"))
                .addNode(SceneNode.of(NodeType.LIGHT)));
        assertThat(hero.getX()).isCloseTo(4, within(1e-9));
        assertThat(hero.getBillboard(0).texture().getWidth()).isEqualTo(32);
        world.setScene(world.getScene()
                .updateNode(0, node -> node.with(NodeProperties.POSITION, new Vector3(-2, 0, 0))));
        assertThat(hero.getX()).isEqualTo(-2);
    }

    @Test
    void mapNodesFollowAdditionsAndRemovals() {
        SceneWorld world = createWorld("'type': 'light'", "'type': 'floor', 'color': '#ff0000'");
        NodeInstance floor = world.getNodes().getLast();
        NodeInstance copy = world.addNode(floor.getNode());
        assertThat(world.getMapNodes()).containsExactly(floor, copy);
        world.removeNode(copy);
        assertThat(world.getMapNodes()).containsExactly(floor);
    }

    @Test
    void editRetainsCameraTargetThatCallerSet() {
        SceneWorld world = new SceneWorld(
                parseScene("'camera': {'follow': 'lamp'},", "'name': 'lamp', 'type': 'light'"), createAssets(Map.of()));
        world.getCamera().setTarget(7, 0, 0);
        world.setScene(world.getScene().addNode(SceneNode.of(NodeType.BOX)));
        world.update(PlayerInput.NONE, 0);
        assertThat(world.getCamera().getX()).isEqualTo(7);
    }

    @Test
    void animatedTilesFollowClock() {
        Sprite track = AsepriteReader.read(Path.of("samples/track.aseprite"));
        Tileset tileset = track.tilesets().getFirst();
        List<TileAnimation> animations = IntStream.range(1, tileset.tiles().size())
                .mapToObj(tile -> new TileAnimation(tile, List.of(1, 2), 100))
                .toList();
        tileset = tileset.withMetadata(tileset.metadata().withAnimations(animations));
        Sprite sprite = tileset.writeToSprite(track);
        SceneWorld world = createWorldWithSprite(sprite, "", "'type': 'floor', 'source': 'art'");
        List<IndexedImage> images = new ArrayList<>();
        for (int millis : new int[] {0, 150}) {
            world.update(PlayerInput.NONE, 0, millis);
            images.add(world.getNodes().getFirst().getMaterial().getImage().getIndices());
            assertThat(images.getLast()
                            .equals(Composition.of(
                                            tileset.withAnimationTime(millis).writeToSprite(sprite), 0)
                                    .indices()))
                    .isTrue();
        }
        assertThat(images.getFirst().equals(images.getLast())).isFalse();
    }

    @Test
    void addingMovingAndRemovingDynamicNodesLeavesStaticVersion() {
        SceneWorld world = createWorld("'name': 'coin', 'type': 'billboard', 'source': 'block'");
        int staticVersion = world.getStaticVersion();
        NodeInstance copy = world.addNode(world.getNode("coin").getNode());
        copy.setPosition(1, 2, 3);
        assertThat(world.getDynamicNodes()).containsExactly(copy);
        world.removeNode(copy);
        assertThat(world.getStaticVersion()).isEqualTo(staticVersion);
        world.getNode("coin").setPosition(1, 0, 0);
        assertThat(world.getStaticVersion()).isNotEqualTo(staticVersion);
        assertThat(world.getDynamicNodes()).containsExactly(world.getNode("coin"));
        assertThatThrownBy(() -> world.addNode(copy.getNode().with(SourceProperties.SOURCE, "absent.png")))
                .hasMessageContaining("absent.png");
    }

    @Test
    void meshMaterialsComeFromMtlFileUnlessNodeOverridesThem() {
        AssetLibrary assets = createAssets(
                Map.of(
                        "models/a.obj",
                        "\uFEFFmtllib my house.mtl\r\n" + TRIANGLE_OBJ
                                + "usemtl wall\nf 1/1 2/1 3/1 # comment\nusemtl roof\nf 1 2 3\nusemtl door\nf 1 2 3\nusemtl sign\nf 1 2 3\n",
                        "models/my house.mtl",
                        "newmtl wall\nmap_Kd -s 1 1 1 ..\\old wood.png\nnewmtl roof\nKd 1 0.2 0\nnewmtl sign\nmap_Kd absent.png\n"));
        assets.putSprite("old wood.png", createOpaqueSprite(2, 2));
        SceneWorld world = new SceneWorld(
                parseScene(
                        "",
                        "'type': 'mesh', 'source': 'models/a.obj', 'fitSize': 2, 'materials': [{'name': 'door', 'source': 'block'}]"),
                assets);
        NodeInstance node = world.getNodes().getFirst();
        assertThat(node.getMaterials())
                .extracting(material ->
                        material.hasSprite() ? material.getAsset().getPath() : Integer.toHexString(material.getColor()))
                .containsExactly("old wood.png", "ffff3300", "block", "ffb0b0b0");
        assertThat(node.getBounds()).isEqualTo(new Bounds(-1, 0, 0, 1, 1, 0));
        assertThat(node.getMesh().getVertexComponent(0, 4)).isEqualTo(0.75);
        assertThat(assets.listWarnings()).singleElement().asString().contains("models/absent.png");
    }

    @Test
    void invalidObjFileIsErrorThatNamesIt() {
        for (String text : List.of(
                "",
                "hello",
                "v 0 zero 0\n",
                "v 0 0\nf 1 1 1\n",
                TRIANGLE_OBJ + "f 1 2 9\n",
                TRIANGLE_OBJ + "f 1/7 2/7 3/7\n",
                TRIANGLE_OBJ + "v NaN 0 0\nf 1 2 4\n",
                TRIANGLE_OBJ + "f 1 2\n",
                TRIANGLE_OBJ + "f\n",
                TRIANGLE_OBJ + "f 1/1 2 3\n")) {
            assertThat(createAssets(Map.of("a.obj", text)).getMesh("a.obj").getError())
                    .as(text)
                    .startsWith("a.obj: invalid OBJ file");
        }
    }

    @Test
    void frameAllocatesNothing() {
        SceneWorld world = createWorldWithSprite(
                createCharacter("idle-down", "walk-down", "walk-right", "jump"),
                "'camera': {'follow': 'hero', 'motion': {'rotation': [0, 360, 0]}},",
                "'name': 'hero', 'type': 'billboard', 'source': 'art', 'controller': 'walk', 'position': [1, 0, 1]",
                "'type': 'stack', 'source': 'sheet', 'slices': '16x16', 'controller': 'drive', 'position': [3, 0, 1]",
                "'type': 'tilemap', 'source': 'sheet', 'scale': 3",
                "'name': 'route', 'type': 'path', 'points': [[0, 0, 0], [3, 0, 1]]",
                "'type': 'billboard', 'source': 'art', 'path': 'route', 'motion': {'offsets': [[0, 0, 0], [0, 1, 0]]}");
        PlayerInput[] inputs = {
            new PlayerInput(1, 0.5, false),
            new PlayerInput(-1, -1, true),
            PlayerInput.NONE,
            new PlayerInput(-1, 0, false)
        };
        NodeInstance hero = world.getNode("hero");
        List<NodeInstance> overlaps = new ArrayList<>(16);
        int[] colors = new int[256];
        ThreadMXBean threadBean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long minAllocatedBytes = Long.MAX_VALUE;
        for (int iteration = 0; iteration < 6; iteration++) {
            long initialBytes = threadBean.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 160; frame++) {
                hero.setAnimation(frame > 150 ? "jump" : "");
                world.update(inputs[frame / 40], 0.02);
                world.findOverlaps(hero, overlaps);
                world.isMoving();
                hero.getBillboard(world.getCamera().getViewYaw());
                hero.getMaterial().getPalette().writeColors(world.getClock(), colors, 0);
                world.getNodes().get(1).getMaterial().getSlices();
                world.getNodes().get(2).getMaterial().getTile(1);
            }
            minAllocatedBytes = Math.min(minAllocatedBytes, threadBean.getCurrentThreadAllocatedBytes() - initialBytes);
        }
        assertThat(minAllocatedBytes).isZero();
    }
}

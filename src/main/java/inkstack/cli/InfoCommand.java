package inkstack.cli;

import inkstack.color.PaletteVariant;
import inkstack.document.AnimationFrame;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.export.SceneAssetLoader;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.JsonObjectBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code inkstack info}: prints a sprite's size, frames, layers, tags and colors, or a scene's contents. */
final class InfoCommand extends Subcommand {
    private final Parameter<Path> file =
            arguments.addPositional(CommandArguments.createPath("FILE"), "1", "A sprite, an image or a scene.", null);
    private final Parameter<Boolean> json = arguments.addFlag("json", "Print JSON.");
    private final SpriteInputOptions input = new SpriteInputOptions(arguments.createSection(), this::printMessage);

    InfoCommand() {
        super("Describe a sprite: its size, frames, layers, tags and colors; or a scene: its nodes, slots and files.");
    }

    @Override
    protected void run() {
        if (SceneFile.isSceneFile(arguments.get(file))) {
            input.requireNoSpriteOptions();
            describeScene(arguments.get(file));
            return;
        }
        Sprite sprite = input.readPart(
                        arguments.get(file), SpriteInputOptions.ReadMode.LAYERS, createWarningSink(arguments.get(file)))
                .sprite();
        if (arguments.get(json)) {
            getOut().print(toJson(sprite).toPrettyJson());
        } else {
            printSummary(sprite);
        }
    }

    /** Prints the scene's contents, and then reports each missing asset and invalid reference as an error. */
    private void describeScene(Path sceneFile) {
        Scene scene = SceneFile.read(sceneFile);
        SceneWorld world =
                new SceneWorld(scene, new AssetLibrary(new SceneAssetLoader(sceneFile, input.getLinkResolver())));
        ParameterValues screen = scene.get(SceneProperties.SCREEN);
        String viewId = world.getCamera().getView().getKey();
        List<String> moods = scene.get(SceneProperties.MOODS).stream()
                .map(mood -> mood.get(EnvironmentProperties.NAME))
                .toList();
        if (arguments.get(json)) {
            getOut().print(new JsonObjectBuilder()
                    .put("width", screen.get(SceneProperties.SCREEN_WIDTH))
                    .put("height", screen.get(SceneProperties.SCREEN_HEIGHT))
                    .put("view", viewId)
                    .put(
                            "nodes",
                            scene.getNodes().stream()
                                    .map(node -> new JsonObjectBuilder()
                                            .put("name", node.getName())
                                            .put("type", node.type().getKey()))
                                    .toList())
                    .put("slots", List.copyOf(scene.listSlots()))
                    .put("moods", moods)
                    .put("files", List.copyOf(world.getAssets().listPaths()))
                    .toPrettyJson());
        } else {
            getOut().println("screen    " + screen.get(SceneProperties.SCREEN_WIDTH) + "x"
                    + screen.get(SceneProperties.SCREEN_HEIGHT));
            getOut().println("view      " + viewId);
            printList(
                    "nodes",
                    scene.getNodes().stream()
                            .collect(Collectors.groupingBy(SceneNode::type, TreeMap::new, Collectors.counting()))
                            .entrySet()
                            .stream()
                            .map(entry -> entry.getKey().getKey() + " (" + entry.getValue() + ")"));
            printList("slots", scene.listSlots().stream());
            printList("moods", moods.stream());
            printList("files", world.getAssets().listPaths().stream());
        }
        for (String error : world.listErrors()) {
            printMessage("inkstack: " + sceneFile + ": " + error);
            raiseExitStatus(Cli.EXIT_BAD_INPUT);
        }
    }

    private void printSummary(Sprite sprite) {
        getOut().println("size      " + sprite.width() + "x" + sprite.height());
        getOut().println("frames    " + sprite.getFrameCount() + ", "
                + sprite.frames().stream()
                        .mapToLong(AnimationFrame::durationMillis)
                        .sum() + " ms in all");
        getOut().println("colors    " + sprite.palette().size() + ", transparent index " + sprite.transparentIndex());
        printList(
                "layers",
                sprite.getAllLayers().stream()
                        .map(layer -> layer.name() + (layer.hasFlag(Layer.Flag.HIDDEN) ? " (hidden)" : "")));
        printList("tags", sprite.tags().stream().map(tag -> tag.name() + " (" + tag.from() + "-" + tag.to() + ")"));
        printList("variants", sprite.colorScheme().variants().stream().map(PaletteVariant::name));
        printList("outfits", Outfits.getNames(sprite).stream());
        printList("regions", sprite.regions().stream().map(Region::name));
    }

    private void printList(String heading, Stream<String> names) {
        List<String> nameList = names.toList();
        if (!nameList.isEmpty()) {
            getOut().println(heading + " ".repeat(10 - heading.length()) + String.join(", ", nameList));
        }
    }

    private static JsonObjectBuilder toJson(Sprite sprite) {
        return new JsonObjectBuilder()
                .put("width", sprite.width())
                .put("height", sprite.height())
                .put("frames", sprite.getFrameCount())
                .put(
                        "durations",
                        sprite.frames().stream()
                                .map(AnimationFrame::durationMillis)
                                .toList())
                .put("colors", sprite.palette().size())
                .put("transparentIndex", sprite.transparentIndex())
                .put(
                        "layers",
                        sprite.getAllLayers().stream()
                                .map(layer -> new JsonObjectBuilder()
                                        .put("name", layer.name())
                                        .put(
                                                "kind",
                                                switch (layer.kind()) {
                                                    case IMAGE -> "image";
                                                    case GROUP -> "group";
                                                    case TILEMAP -> "tilemap";
                                                })
                                        .put("visible", !layer.hasFlag(Layer.Flag.HIDDEN)))
                                .toList())
                .put(
                        "tags",
                        sprite.tags().stream()
                                .map(tag -> new JsonObjectBuilder()
                                        .put("name", tag.name())
                                        .put("from", tag.from())
                                        .put("to", tag.to())
                                        .put(
                                                "direction",
                                                tag.direction().getKey().replace('-', '_'))
                                        .put("repeat", tag.repeat()))
                                .toList())
                .put(
                        "variants",
                        toNameObjects(sprite.colorScheme().variants().stream().map(PaletteVariant::name)))
                .put("outfits", toNameObjects(Outfits.getNames(sprite).stream()))
                .put("regions", toNameObjects(sprite.regions().stream().map(Region::name)));
    }

    private static List<JsonObjectBuilder> toNameObjects(Stream<String> names) {
        return names.map(name -> new JsonObjectBuilder().put("name", name)).toList();
    }
}

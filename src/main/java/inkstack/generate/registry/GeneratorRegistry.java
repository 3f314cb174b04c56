package inkstack.generate.registry;

import inkstack.document.InvalidRequestException;
import inkstack.generate.SpriteGenerator;
import inkstack.generate.sprite.CreatureGenerator;
import inkstack.generate.sprite.ItemGenerator;
import inkstack.generate.sprite.ShipGenerator;
import inkstack.generate.world.BlockGenerator;
import inkstack.generate.world.DungeonGenerator;
import inkstack.generate.world.StackGenerator;
import inkstack.generate.world.TerrainGenerator;
import inkstack.generate.world.TileGenerator;
import inkstack.generate.world.TrackGenerator;
import java.util.List;

/** Lists all generators, in gallery order. */
public final class GeneratorRegistry {
    public static final List<SpriteGenerator> ALL = List.of(
            new CreatureGenerator(),
            new ShipGenerator(),
            new ItemGenerator(),
            new TileGenerator(),
            new BlockGenerator(),
            new StackGenerator(),
            new TerrainGenerator(),
            new DungeonGenerator(),
            new TrackGenerator());

    private GeneratorRegistry() {}

    public static SpriteGenerator getByName(String name) {
        return ALL.stream()
                .filter(generator -> generator.getName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException(
                        "unknown generator “" + name + "”; expected one of " + String.join(", ", getNames())));
    }

    public static List<String> getNames() {
        return ALL.stream().map(SpriteGenerator::getName).toList();
    }
}

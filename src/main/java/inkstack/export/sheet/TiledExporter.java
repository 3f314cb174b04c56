package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import inkstack.document.Tileset;
import inkstack.export.CycleBaker;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.PngExporter;
import inkstack.export.SpriteFeature;
import inkstack.io.container.XmlElementBuilder;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Exports a sprite's tilesets for Tiled and, if the output is a {@code .tmx} file, its map. */
public final class TiledExporter extends Exporter {
    /** Each tileset is allocated whole blocks of ids, so that adding a tile does not renumber the next tileset. */
    private static final int GID_BLOCK_SIZE = 1024;

    public TiledExporter() {
        super("tiled", "Tiled map and tileset", "{name}.tmx", "tmx", "tsx");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(
                SheetOptions.SPACING, SheetOptions.BORDER, SheetOptions.EXTRUDE, CycleBaker.OPTION, PngExporter.DEPTH);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return FileNames.getExtension(job.path()).equals("tmx")
                ? EnumSet.of(
                        SpriteFeature.PIVOTS, SpriteFeature.REGIONS, SpriteFeature.USER_DATA, SpriteFeature.Z_INDICES)
                : Set.of();
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        if (job.getSprite().tilesets().isEmpty()) {
            throw new InvalidRequestException(
                    "the sprite has no tileset; to use its frames as tiles, export a sheet in Tiled format");
        }
        return planTilesets(
                new ExportJob(job.parts(), job.resolveSibling("-tiles.png"), job.options(), job.warningSink()),
                job.path());
    }

    /**
     * Returns the outputs. The job's path is that of the first image; {@code dataPath} is that of the first tileset, or
     * of a map whose tilesets go in the same directory.
     */
    static List<ExportOutput> planTilesets(ExportJob job, Path dataPath) {
        boolean withMap = FileNames.getExtension(dataPath).equals("tmx");
        List<ExportOutput> outputs = new ArrayList<>();
        List<XmlElementBuilder> references = new ArrayList<>();
        Map<Integer, Integer> firstGids = new HashMap<>();
        int firstGid = 1;
        for (Tileset tileset : job.getSprite().tilesets()) {
            String suffix = references.isEmpty() ? "" : "-" + (references.size() + 1);
            Path tsxPath = dataPath.resolveSibling(FileNames.getBaseName(dataPath) + suffix + ".tsx");
            TsxWriter tsxWriter = new TsxWriter(tileset, job);
            outputs.addAll(tsxWriter.planOutputs(job.resolveSibling(suffix + ".png"), tsxPath));
            references.add(new XmlElementBuilder("tileset")
                    .addAttribute("firstgid", firstGid)
                    .addAttribute("source", tsxPath.getFileName()));
            firstGids.put(tileset.id(), firstGid);
            firstGid += Math.ceilDiv(tsxWriter.getTileCount(), GID_BLOCK_SIZE) * GID_BLOCK_SIZE;
        }
        if (withMap) {
            outputs.addAll(
                    new TmxWriter(new ExportJob(job.parts(), dataPath, job.options(), job.warningSink()), firstGids)
                            .planOutputs(dataPath, references));
        }
        return outputs;
    }
}

package inkstack.export;

import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * An export request, shared by the export dialog, presets and the command line.
 *
 * @param baseDirectory the directory that a relative {@code pathTemplate} is resolved against
 */
public record ExportRequest(
        Exporter exporter, OutputPathTemplate pathTemplate, Path baseDirectory, ParameterTexts options) {
    public ExportRequest {
        options.validate(exporter.getOptions(), exporter.getId() + " export");
    }

    /** Returns whether the outputs depend only on flattened frames, not on individual layers. */
    public boolean isFlattening() {
        return exporter.isFlattening(options)
                && !pathTemplate.getFields().contains(ExportField.LAYER)
                && !pathTemplate.getFields().contains(ExportField.SLICE)
                && !pathTemplate.getFields().contains(ExportField.OUTFIT);
    }

    /** Returns the outputs for {@code parts} without writing anything. */
    public List<ExportOutput> planOutputs(List<ExportPart> parts, Consumer<String> warningSink) {
        Set<String> reportedWarnings = ConcurrentHashMap.newKeySet();
        Consumer<String> distinctWarningSink = warning -> {
            if (reportedWarnings.add(warning)) {
                warningSink.accept(warning);
            }
        };
        Map<Path, List<ExportPart>> partsByPath = new LinkedHashMap<>();
        for (ExportPart inputPart : parts) {
            for (ExportPart part : splitPart(inputPart, distinctWarningSink)) {
                Path path = pathTemplate.resolve(baseDirectory, part);
                List<ExportPart> partsAtPath = partsByPath.computeIfAbsent(path, _ -> new ArrayList<>());
                if (!partsAtPath.isEmpty()
                        && !(exporter.canCombineParts() && haveSameFieldValues(partsAtPath.getFirst(), part))) {
                    throw OutputNameConflictException.forDuplicateOutput(path);
                }
                partsAtPath.add(part);
            }
        }
        List<ExportOutput> outputs = new ArrayList<>();
        Set<SpriteFeature> lostFeatures = EnumSet.noneOf(SpriteFeature.class);
        for (var entry : partsByPath.entrySet()) {
            ExportJob job = new ExportJob(entry.getValue(), entry.getKey(), options, distinctWarningSink);
            List<ExportOutput> jobOutputs = planJob(exporter, job, lostFeatures);
            // An exporter may decorate the requested name, as in "run_strip8.png".
            Path primaryPath = jobOutputs.stream().map(ExportOutput::path).anyMatch(entry.getKey()::equals)
                    ? entry.getKey()
                    : jobOutputs.getFirst().path();
            jobOutputs.forEach(output -> outputs.add(output.withPrimaryPath(primaryPath)));
        }
        SpriteFeature.reportLosses(lostFeatures, distinctWarningSink);
        return outputs;
    }

    /** Returns the outputs of a job whose path has no placeholders, and reports what the format loses. */
    public static List<ExportOutput> planJob(Exporter exporter, ExportJob job) {
        Set<SpriteFeature> lostFeatures = EnumSet.noneOf(SpriteFeature.class);
        List<ExportOutput> outputs = planJob(exporter, job, lostFeatures);
        SpriteFeature.reportLosses(lostFeatures, job.warningSink());
        return outputs;
    }

    private static List<ExportOutput> planJob(Exporter exporter, ExportJob job, Set<SpriteFeature> lostFeatures) {
        List<ExportOutput> outputs = exporter.planOutputs(job);
        for (ExportPart part : job.parts()) {
            lostFeatures.addAll(SpriteFeature.filterUsed(exporter.getUnsupportedFeatures(job), part.sprite()));
            if (!exporter.supportsTrueColor()) {
                part.reportTrueColorLoss(job.warningSink());
            }
        }
        return outputs;
    }

    /**
     * Deluxe Paint saves active ranges whether or not the image is meant to cycle, so an IFF image is converted to
     * one file unless the option is set explicitly.
     */
    private boolean keepsSingleImage(ExportPart part, Consumer<String> warningSink) {
        boolean isKept = !options.has(CycleBaker.OPTION)
                && List.of("iff", "ilbm", "lbm").contains(part.extension())
                && part.sprite().getFrameCount() == 1
                && !part.sprite().colorScheme().cycles().isEmpty();
        if (isKept) {
            warningSink.accept("the color cycles of an IFF image were left out; set cycles=true to write their frames");
        }
        return isKept;
    }

    /** Splits a part by the template's fields. Cycles are baked before splitting by frame. */
    private List<ExportPart> splitPart(ExportPart inputPart, Consumer<String> warningSink) {
        Set<ExportField> fields = pathTemplate.getFields();
        if (!fields.remove(ExportField.FRAME)) {
            return pathTemplate.splitIntoFiles(inputPart, fields, baseDirectory, warningSink);
        }
        // A region's bounds vary by frame, so it is cropped last.
        Set<ExportField> lastFields = fields.remove(ExportField.REGION) ? Set.of(ExportField.REGION) : Set.of();
        boolean shouldBakeCycles = exporter.isFlattening(options)
                && exporter.isOptionApplicable(CycleBaker.OPTION, options)
                && options.get(CycleBaker.OPTION);
        return pathTemplate.splitIntoFiles(inputPart, fields, baseDirectory, warningSink).stream()
                .map(part -> shouldBakeCycles && !keepsSingleImage(part, warningSink)
                        ? part.withSprite(CycleBaker.bake(part.sprite(), warningSink))
                        : part)
                .flatMap(part -> part.split(Set.of(ExportField.FRAME), warningSink).stream())
                .flatMap(part -> pathTemplate.splitIntoFiles(part, lastFields, baseDirectory, warningSink).stream())
                .toList();
    }

    /**
     * Parts may share a file only if their field values are equal, not because different values sanitize to the same
     * name.
     */
    private boolean haveSameFieldValues(ExportPart first, ExportPart second) {
        return pathTemplate.getFields().stream()
                .allMatch(field -> !field.isInputIdentifier()
                        && Objects.equals(
                                first.fieldValues().get(field),
                                second.fieldValues().get(field)));
    }
}

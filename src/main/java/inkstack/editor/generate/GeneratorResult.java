package inkstack.editor.generate;

import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.LayerEdits;
import inkstack.document.stack.SpriteStacks;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.GeneratorRunner;
import inkstack.generate.Seed;
import inkstack.generate.SpriteGenerator;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.style.DocumentStyle;
import inkstack.style.StyleProfile;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One generated sprite, with its gallery thumbnail and preview images. */
public record GeneratorResult(
        SpriteGenerator generator, Seed seed, Sprite sprite, ArgbImage thumbnail, ArgbImage preview) {
    public static final int THUMBNAIL_SIDE = 96;
    public static final int PREVIEW_SIDE = 2 * THUMBNAIL_SIDE;

    static GeneratorResult of(SpriteGenerator generator, Seed seed, GeneratorPalette generatorPalette) {
        Sprite sprite = new GeneratorRunner(generatorPalette).generate(generator, seed);
        ArgbImage image = generator.renderThumbnail(sprite);
        return new GeneratorResult(
                generator,
                seed,
                sprite,
                MapDownsampler.downsample(image, THUMBNAIL_SIDE),
                MapDownsampler.downsample(image, PREVIEW_SIDE));
    }

    /** Returns a title such as "Ship 7.2". */
    public String getTitle() {
        return getTitle(generator) + " " + seed;
    }

    public static String getTitle(SpriteGenerator generator) {
        return TextFormatting.capitalize(generator.getName());
    }

    boolean hasSameThumbnail(GeneratorResult other) {
        return Arrays.equals(thumbnail.getPixels(), other.thumbnail.getPixels());
    }

    /** Returns a user-facing reason why this result cannot be added to {@code target} as layers; empty if it can. */
    public Optional<String> findIncompatibility(Sprite target) {
        if (SpriteStacks.isStack(sprite)
                || !sprite.tilesets().isEmpty()
                || sprite.getAllLayers().stream().anyMatch(layer -> layer.hasFlag(Layer.Flag.HIDDEN))) {
            return Optional.of("Stacks, tilesets and hidden layers cannot be added as layers.");
        }
        if (SpriteStacks.isStack(target)) {
            return Optional.of("The open document is a stack.");
        }
        if (!sprite.palette().equals(target.palette()) || sprite.transparentIndex() != target.transparentIndex()) {
            return Optional.of("Its palette differs from the open document's.");
        }
        return target.getBounds().contains(sprite.getBounds())
                ? Optional.empty()
                : Optional.of("It is larger than the open document.");
    }

    /**
     * Adds this result's layers as a top group in the current frame, centered and aligned to the style's attribute
     * cells.
     */
    public DocumentSnapshot insertAsGroup(DocumentSnapshot snapshot) {
        Sprite target = snapshot.sprite();
        Rect cell = DocumentStyle.of(target)
                .loadProfile()
                .filter(StyleProfile::hasCells)
                .map(profile -> profile.getColorModel().cellSize())
                .orElse(Rect.ofSize(1, 1));
        int left = (target.width() - sprite.width()) / 2 / cell.width() * cell.width();
        int top = (target.height() - sprite.height()) / 2 / cell.height() * cell.height();
        int groupId = target.getUnusedLayerId();
        List<Layer> layers = new ArrayList<>();
        for (Layer layer : sprite.getAllLayers()) {
            if (layer.getCel(0) != null) {
                Cel cel = new Cel(
                        0,
                        left,
                        top,
                        CelPixels.read(sprite, layer.id(), 0).withTransparentIndex(target.transparentIndex()));
                layers.add(Layer.createImageLayer(groupId + 1 + layers.size(), layer.name())
                        .withCels(CelTrack.EMPTY.withCel(snapshot.frame(), cel)));
            }
        }
        Sprite resultSprite = LayerEdits.insertLayers(
                target,
                List.of(Layer.createGroup(groupId, getTitle(), layers)),
                LayerEdits.InsertPosition.ABOVE,
                target.layers().getLast().id());
        return snapshot.withSprite(resultSprite).withCurrentCel(groupId + layers.size(), snapshot.frame());
    }
}

package inkstack.style.convert;

import inkstack.document.SpriteLimits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;
import inkstack.style.hardware.SizeRule;

/** Resizes images to a size that a profile allows. */
record ProfileResizer(StyleProfile profile, StyleConverter.OversizeMode oversizeMode) {
    IndexedImage applyTo(IndexedImage image) {
        SizeRule rule = getSizeRule();
        Rect maxSize = rule.getMaxSizeFor(image.getBounds());
        double scale = SizeRule.computeFitScale(maxSize, image.getBounds());
        IndexedImage reducedImage = scale >= 1 || oversizeMode == StyleConverter.OversizeMode.CROP
                ? image.crop(image.getBounds().intersect(maxSize))
                : Resampler.resize(image, scaleLength(image.getWidth(), scale), scaleLength(image.getHeight(), scale));
        Rect paddedSize = rule.roundUpToUnit(reducedImage.getBounds());
        return reducedImage.getTransparentIndex() == IndexedImage.OPAQUE
                ? SizeRule.extendEdges(reducedImage, paddedSize)
                : reducedImage.crop(paddedSize);
    }

    private SizeRule getSizeRule() {
        SizeRule profileRule = profile.findRule(SizeRule.class)
                .orElseGet(() -> new SizeRule(
                        Rect.ofSize(1, 1), Rect.ofSize(SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION)));
        Rect screen = profile.get(ProfileSchema.SCREEN);
        return oversizeMode == StyleConverter.OversizeMode.SHRINK_TO_SCREEN
                ? new SizeRule(
                        profileRule.unit(),
                        profileRule.getMaxSizeFor(screen).intersect(screen).union(profileRule.unit()))
                : profileRule;
    }

    private static int scaleLength(int length, double scale) {
        return (int) Math.max(1, Math.round(length * scale));
    }
}

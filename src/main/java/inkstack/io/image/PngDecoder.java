package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.ImageComments;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.core.PngChunk;
import inkstack.io.core.PngLinkChunk;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes PNG and APNG files of every color type. Indices are preserved; gamma and color profiles are ignored. */
public final class PngDecoder implements SpriteDecoder {
    private static final List<DeltaFrame.Disposal> DISPOSALS =
            List.of(DeltaFrame.Disposal.KEEP, DeltaFrame.Disposal.CLEAR, DeltaFrame.Disposal.RESTORE);

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ByteReader.hasSignature(content, 0, PngChunk.SIGNATURE);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ByteReader in = ByteReader.ofBigEndian(content).skip(PngChunk.SIGNATURE.length());
        PngChunk header = PngChunk.read(in);
        if (!header.type().equals("IHDR")) {
            throw new InvalidRequestException("invalid first PNG chunk type; expected IHDR");
        }
        DecoderState state = new DecoderState(new PngPixelFormat(header.verifyAndGetBody()));
        for (PngChunk chunk = PngChunk.read(in); !chunk.type().equals("IEND"); chunk = PngChunk.read(in)) {
            state.readChunk(chunk);
        }
        DecodeResult decoded = state.deltas.isEmpty() ? state.decodeStillImage() : state.decodeAnimation();
        PngChunk linkChunk = state.linkChunk;
        return decoded.mapSprite(sprite -> ImageComments.attach(
                        linkChunk == null ? sprite : PngLinkChunk.attachLink(sprite, linkChunk), state.comments))
                .mapSprite(sprite -> state.format
                        .getColorMode()
                        .applyTo(state.pixelRatio.applyTo(
                                SingleLayerSpriteFactory.withPlayCount(sprite, state.playCount))));
    }

    private static final class DecoderState {
        private final PngPixelFormat format;
        private final PngImageData image;
        private final List<DeltaFrame> deltas = new ArrayList<>();
        private final List<String> warnings = new ArrayList<>();
        private final List<String> comments = new ArrayList<>();
        private int commentLength;
        private @Nullable PngImageData currentFrame;
        private @Nullable PngChunk linkChunk;
        private boolean animated;
        private boolean hasImage;
        private long playCount;
        private PixelRatio pixelRatio = PixelRatio.SQUARE;

        DecoderState(PngPixelFormat format) {
            this.format = format;
            image = new PngImageData(format, format.width, format.height);
        }

        void readChunk(PngChunk chunk) {
            switch (chunk.type()) {
                case "PLTE" -> format.readPalette(chunk.verifyAndGetBody());
                case "tRNS" -> format.readTransparency(chunk.verifyAndGetBody());
                case "acTL" -> {
                    ByteReader in = chunk.verifyAndGetBody();
                    SpriteLimits.requireFrameCount(in.readUint32());
                    playCount = in.readUint32();
                    animated = true;
                }
                case "pHYs" -> {
                    // An ancillary chunk: a corrupt one does not make the image unreadable.
                    if (chunk.hasValidChecksum() && chunk.verifyAndGetBody().getRemaining() >= 2 * Integer.BYTES) {
                        ByteReader in = chunk.verifyAndGetBody();
                        pixelRatio = PixelDensity.toPixelRatio((double) in.readUint32(), (double) in.readUint32());
                    }
                }
                case "fcTL" -> {
                    if (animated) {
                        readFrameControl(chunk.verifyAndGetBody());
                    }
                }
                case "IDAT" -> {
                    hasImage = true;
                    (currentFrame == null ? image : currentFrame).addSegment(chunk.verifyAndGetBody());
                }
                case "fdAT" -> {
                    if (currentFrame != null) {
                        currentFrame.addSegment(chunk.verifyAndGetBody().skip(4));
                    }
                }

                case PngLinkChunk.TYPE -> linkChunk = chunk;
                case "tEXt", "zTXt", "iTXt" -> {
                    if (commentLength <= ImageComments.MAX_NOTE_BYTES) {
                        PngTextChunk.decode(chunk).ifPresent(comment -> {
                            comments.add(comment);
                            commentLength += comment.length();
                        });
                    }
                }
                default -> {
                    /* Gamma, profiles and the like change no pixel. */
                }
            }
        }

        private void readFrameControl(ByteReader in) {
            long width = in.skip(4).readUint32();
            long height = in.readUint32();
            long x = in.readUint32();
            long y = in.readUint32();
            int numerator = in.readUint16();
            int denominator = in.readUint16();
            int disposal = in.readUint8();
            if (width == 0
                    || height == 0
                    || x + width > format.width
                    || y + height > format.height
                    || disposal >= DISPOSALS.size()) {
                throw new InvalidRequestException("invalid APNG frame " + width + "×" + height + " at (" + x + ", " + y
                        + ") with disposal " + disposal + "; expected a non-empty area within " + format.width + "×"
                        + format.height + " and disposal 0-2");
            }
            if (hasImage && deltas.isEmpty()) {
                warnings.add("the APNG default image is not part of the animation and was skipped");
            }
            PngImageData raster = new PngImageData(format, (int) width, (int) height);
            currentFrame = raster;
            deltas.add(new DeltaFrame(
                    new Rect((int) x, (int) y, (int) width, (int) height),
                    in.readUint8() != 0,
                    DISPOSALS.get(disposal),
                    Math.round(1000.0 * numerator / (denominator == 0 ? 100 : denominator)),
                    raster));
            SpriteLimits.requireFrameCount(deltas.size());
        }

        DecodeResult decodeStillImage() {
            if (!format.isIndexed()) {
                ArgbImage colors = new ArgbImage(format.width, format.height, image.decodeColors());
                return SingleLayerSpriteFactory.fromTrueColor(
                        List.of(colors),
                        null,
                        List.of(AnimationFrame.DEFAULT),
                        format.hasLostPrecision() ? List.of(SingleLayerSpriteFactory.BIT_DEPTH_WARNING) : List.of());
            }
            Palette palette = format.getPalette();
            MaxIndexTracker indexTracker = new MaxIndexTracker(palette.size());
            IndexedImage indices = image.toIndexed(indexTracker);
            return format.isGray() && format.bitDepth == Byte.SIZE
                    ? compactGrayPalette(indices, palette)
                    : SingleLayerSpriteFactory.fromIndexed(
                            indices, indexTracker.padPalette(palette, Argb.BLACK), List.of());
        }

        /** Keeps only the gray levels in use, because all 256 would fill the palette. */
        private static DecodeResult compactGrayPalette(IndexedImage levels, Palette grays) {
            int[] usedLevels = levels.getUsedIndices().stream().toArray();
            int[] indexMap = new int[grays.size()];
            for (int index = 0; index < usedLevels.length; index++) {
                indexMap[usedLevels[index]] = index;
            }
            return SingleLayerSpriteFactory.fromIndexed(
                    levels.remap(indexMap, IndexedImage.OPAQUE),
                    Palette.of(Arrays.stream(usedLevels).map(grays::get).toArray()),
                    List.of());
        }

        DecodeResult decodeAnimation() {
            warnings.addAll(SingleLayerSpriteFactory.listPlayCountWarnings(playCount, deltas.size()));
            if (format.bitDepth > Byte.SIZE) {
                warnings.add(SingleLayerSpriteFactory.BIT_DEPTH_WARNING);
            }
            DeltaFrameAnimation animation = new DeltaFrameAnimation(format.width, format.height, deltas, warnings);
            if (!format.isIndexed()) {
                return animation.toTrueColor(null);
            }
            Palette palette = format.getPalette();
            boolean needsBlending = deltas.stream().skip(1).anyMatch(DeltaFrame::blendsOver)
                    && Arrays.stream(palette.toArray())
                            .anyMatch(color -> Argb.alpha(color) > 0 && !Argb.isOpaque(color));
            return needsBlending
                    ? animation.toTrueColor(palette)
                    : animation.toIndexed(palette, palette.findFirstTransparentIndex());
        }
    }
}

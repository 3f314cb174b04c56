package inkstack.io.awt;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.List;

/** Applies the byte-vertical deltas (method 5) of an IFF ANIM, which Deluxe Paint writes, to palette indices. */
final class IffAnimation {
    private static final int BYTE_VERTICAL_METHOD = 5;
    private static final int TICKS_PER_SECOND = 60;
    private static final int LITERAL_FLAG = 0x80;

    private IffAnimation() {}

    /** @param forms the chunks of each frame, starting with those that {@code firstFrame} was decoded from */
    static DecodeResult appendFrames(DecodeResult firstFrame, List<List<IffChunk>> forms) {
        Sprite sprite = firstFrame.toSprite();
        List<List<IffChunk>> deltaForms = forms.subList(1, forms.size());
        if (firstFrame.isTrueColor()
                || deltaForms.stream()
                        .anyMatch(form -> IffChunk.get(form, "ANHD").readUint8() != BYTE_VERTICAL_METHOD)) {
            return DecodeResult.of(
                    sprite, List.of("only the first frame was read; expected indexed color and compression method 5"));
        }
        HeapGuard.requireAvailable((long) sprite.width() * sprite.height() * forms.size());
        int planeCount = Math.min(
                Byte.SIZE, IffChunk.get(forms.getFirst(), "BMHD").skip(8).readUint8());
        Palette palette = sprite.palette().resize(Math.max(sprite.palette().size(), 1 << planeCount));
        List<IndexedImage> images =
                new ArrayList<>(List.of(Composition.of(sprite, 0).indices()));
        List<AnimationFrame> frames = new ArrayList<>();
        Palette framePalette = palette;
        for (List<IffChunk> form : deltaForms) {
            ByteReader header = IffChunk.get(form, "ANHD").skip(14);
            long ticks = header.readUint32();
            // An interleave of 0 is double buffering: the delta applies to the second last frame.
            int interleave = header.readUint8();
            IndexedImage base = images.get(Math.max(0, images.size() - (interleave == 0 ? 2 : interleave)));
            // A header holds the time since the previous frame.
            frames.add(new AnimationFrame(
                    ticks == 0
                            ? AnimationFrame.DEFAULT.durationMillis()
                            : (int) Math.min(
                                    Math.round(ticks * 1000.0 / TICKS_PER_SECOND), SpriteLimits.MAX_DURATION_MILLIS),
                    framePalette.equals(palette) ? null : framePalette));
            images.add(applyDelta(base, IffChunk.get(form, "DLTA"), planeCount));
            framePalette = readPalette(form, framePalette);
        }
        frames.add(new AnimationFrame(
                (frames.isEmpty() ? AnimationFrame.DEFAULT : frames.getLast()).durationMillis(),
                framePalette.equals(palette) ? null : framePalette));
        // A looping animation repeats its first two frames at the end, to refill both buffers.
        int count = images.size();
        if (count > 3
                && images.subList(0, 2).equals(images.subList(count - 2, count))
                && framePalette.equals(palette)) {
            count -= 2;
        }
        return DecodeResult.of(
                Sprite.ofFrames(images.subList(0, count), palette).withFrames(frames.subList(0, count)), List.of());
    }

    private static Palette readPalette(List<IffChunk> form, Palette previous) {
        int[] colors = previous.toArray();
        IffChunk.find(form, "CMAP").ifPresent(in -> {
            for (int index = 0; index < colors.length && in.getRemaining() >= 3; index++) {
                colors[index] = Argb.withAlpha(in.readRgb(), Argb.alpha(colors[index]));
            }
        });
        return previous.withColors(colors);
    }

    private static IndexedImage applyDelta(IndexedImage base, ByteReader delta, int planeCount) {
        int width = base.getWidth();
        byte[] indices = base.toBytes();
        ByteReader offsets = delta.duplicate();
        for (int plane = 0; plane < planeCount; plane++) {
            long offset = offsets.readUint32();
            ByteReader in = delta.duplicate().skip(offset);
            for (int left = 0; offset != 0 && left < width; left += Byte.SIZE) {
                for (int y = 0, remaining = in.readUint8(); remaining > 0; remaining--) {
                    int code = in.readUint8();
                    if (code > 0 && code < LITERAL_FLAG) {
                        y += code;
                        continue;
                    }
                    int end = y + (code == 0 ? in.readUint8() : code - LITERAL_FLAG);
                    int repeatedBits = code == 0 ? in.readUint8() : 0;
                    for (; y < end; y++) {
                        int bits = code == 0 ? repeatedBits : in.readUint8();
                        for (int x = left; y < base.getHeight() && x < Math.min(width, left + Byte.SIZE); x++) {
                            int bit = bits >> (left + 7 - x) & 1;
                            indices[y * width + x] = (byte) ((indices[y * width + x] & ~(1 << plane)) | bit << plane);
                        }
                    }
                }
            }
        }
        return IndexedImage.of(width, base.getHeight(), base.getTransparentIndex(), indices);
    }
}

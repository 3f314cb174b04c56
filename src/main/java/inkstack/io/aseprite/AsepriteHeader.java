package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.raster.Rect;

/** The 128-byte file header. */
record AsepriteHeader(
        int frameCount,
        int width,
        int height,
        int bitsPerPixel,
        int flags,
        int defaultDurationMillis,
        int transparentIndex,
        int colorCount,
        byte pixelWidth,
        byte pixelHeight,
        Rect grid) {
    static final int LENGTH = 128;
    private static final int MAGIC = 0xa5e0;
    static final int INDEXED = 8;
    static final int GRAY = 16;
    static final int RGBA = 32;
    static final int LAYER_OPACITY = 1;
    static final int GROUP_BLENDING = 2;
    static final int LAYER_UUIDS = 4;

    static boolean hasSignature(byte[] content) {
        return content.length >= 6 && ByteReader.ofLittleEndian(content).skip(4).readUint16() == MAGIC;
    }

    static AsepriteHeader read(ByteReader file) {
        ByteReader in = file.readSlice(LENGTH).skip(6);
        int frameCount = in.readUint16();
        int width = in.readUint16();
        int height = in.readUint16();
        int bitsPerPixel = in.readUint16();
        SpriteLimits.requireSize(width, height);
        SpriteLimits.requireFrameCount(frameCount);
        if (bitsPerPixel != INDEXED && bitsPerPixel != GRAY && bitsPerPixel != RGBA) {
            throw new InvalidRequestException(
                    "invalid color depth " + bitsPerPixel + "; expected 8, 16 or 32 bits per pixel");
        }
        int flags = in.readInt32();
        int defaultDurationMillis = in.readUint16();
        int transparentIndex = in.skip(8).readUint8();
        int colorCount = in.skip(3).readUint16();
        byte pixelWidth = (byte) in.readUint8();
        byte pixelHeight = (byte) in.readUint8();
        Rect grid = new Rect(in.readInt16(), in.readInt16(), in.readUint16(), in.readUint16());
        return new AsepriteHeader(
                frameCount,
                width,
                height,
                bitsPerPixel,
                flags,
                defaultDurationMillis == 0 ? AnimationFrame.DEFAULT.durationMillis() : defaultDurationMillis,
                transparentIndex,
                colorCount == 0 ? Palette.MAX_SIZE : colorCount,
                pixelWidth,
                pixelHeight,
                grid.isEmpty() ? Sprite.DEFAULT_GRID : grid);
    }

    static AsepriteHeader of(Sprite sprite, ColorMode mode, int colorCount, int flags) {
        PixelRatio ratio = PixelRatio.of(sprite);
        return new AsepriteHeader(
                sprite.getFrameCount(),
                sprite.width(),
                sprite.height(),
                getBitsPerPixel(mode),
                flags,
                sprite.frames().getFirst().durationMillis(),
                mode == ColorMode.INDEXED ? sprite.transparentIndex() : 0,
                colorCount,
                (byte) ratio.width(),
                (byte) ratio.height(),
                sprite.grid());
    }

    static int getBitsPerPixel(ColorMode mode) {
        return switch (mode) {
            case INDEXED -> INDEXED;
            case GRAYSCALE -> GRAY;
            case RGB -> RGBA;
        };
    }

    ColorMode getColorMode() {
        return bitsPerPixel == INDEXED ? ColorMode.INDEXED : bitsPerPixel == GRAY ? ColorMode.GRAYSCALE : ColorMode.RGB;
    }

    boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    void preservePixelRatio(UserDataCollector spriteData) {
        if (pixelWidth != pixelHeight && pixelWidth != 0 && pixelHeight != 0) {
            spriteData.putBlob(PixelRatio.USER_DATA_KEY, new byte[] {pixelWidth, pixelHeight});
        }
    }

    byte[] toBytes(long fileLength) {
        ByteWriter out = new ByteWriter()
                .writeInt32((int) fileLength)
                .writeUint16(MAGIC)
                .writeUint16(frameCount)
                .writeUint16(width)
                .writeUint16(height)
                .writeUint16(bitsPerPixel)
                .writeInt32(flags)
                .writeUint16(defaultDurationMillis)
                .writeZeros(8);
        out.writeUint8(transparentIndex)
                .writeZeros(3)
                .writeUint16(colorCount)
                .writeUint8(pixelWidth)
                .writeUint8(pixelHeight);
        out.writeUint16(grid.x())
                .writeUint16(grid.y())
                .writeUint16(grid.width())
                .writeUint16(grid.height());
        return out.writeZeros(LENGTH - out.size()).toBytes();
    }
}

package inkstack.io.awt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.DecodeResult;
import inkstack.io.image.DeltaFrame;
import inkstack.io.image.DeltaFrameAnimation;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Optional;

/**
 * Reads still and animated WebP. The plug-in exposes no frame timing or blending and applies color profiles, so it
 * receives each frame as a file of its own.
 */
final class WebpReader {
    private static final int DISPOSE_FLAG = 1;
    private static final int REPLACE_FLAG = 2;
    private static final int ALPHA_FLAG = 0x10;

    private WebpReader() {}

    static DecodeResult read(byte[] content) {
        List<IffChunk> chunks = IffChunk.readFile(ByteReader.ofLittleEndian(content));
        Optional<ByteReader> animation = IffChunk.find(chunks, "ANIM");
        if (animation.isEmpty()) {
            return SingleLayerSpriteFactory.fromTrueColor(
                    List.of(decodeImage(chunks)), null, List.of(AnimationFrame.DEFAULT), List.of());
        }
        ByteReader header = IffChunk.get(chunks, "VP8X").skip(4);
        int width = readUint24(header) + 1;
        int height = readUint24(header) + 1;
        int playCount = animation.get().skip(4).readUint16();
        List<DeltaFrame> deltas = chunks.stream()
                .filter(chunk -> chunk.id().equals("ANMF"))
                .map(chunk -> readFrame(chunk.open()))
                .toList();
        return new DeltaFrameAnimation(width, height, deltas, List.of())
                .toTrueColor(null)
                .mapSprite(sprite -> SingleLayerSpriteFactory.withPlayCount(sprite, playCount));
    }

    private static DeltaFrame readFrame(ByteReader in) {
        Rect area = new Rect(2 * readUint24(in), 2 * readUint24(in), readUint24(in) + 1, readUint24(in) + 1);
        int durationMillis = readUint24(in);
        int flags = in.readUint8();
        List<IffChunk> chunks = IffChunk.readAll(in);
        DeltaFrame.Disposal disposal =
                (flags & DISPOSE_FLAG) == 0 ? DeltaFrame.Disposal.KEEP : DeltaFrame.Disposal.CLEAR;
        return new DeltaFrame(area, (flags & REPLACE_FLAG) == 0, disposal, durationMillis, () -> {
            ArgbImage image = decodeImage(chunks);
            if (image.getWidth() != area.width() || image.getHeight() != area.height()) {
                throw new InvalidRequestException("a frame is " + image.getWidth() + "×" + image.getHeight()
                        + "; expected " + area.width() + "×" + area.height());
            }
            return image.getPixels();
        });
    }

    private static ArgbImage decodeImage(List<IffChunk> chunks) {
        ByteWriter body = new ByteWriter().writeBytes("WEBP".getBytes(UTF_8));
        Optional<ByteReader> lossless = IffChunk.find(chunks, "VP8L");
        Optional<ByteReader> alpha = IffChunk.find(chunks, "ALPH");
        if (lossless.isPresent()) {
            writeChunk(body, "VP8L", lossless.get());
        } else {
            if (alpha.isPresent()) {
                ByteReader size = IffChunk.get(chunks, "VP8 ").skip(6);
                ByteWriter header = new ByteWriter().writeInt32(ALPHA_FLAG);
                header.writeUint16((size.readUint16() & 0x3fff) - 1).writeUint8(0);
                header.writeUint16((size.readUint16() & 0x3fff) - 1).writeUint8(0);
                writeChunk(body, "VP8X", ByteReader.ofLittleEndian(header.toBytes()));
                writeChunk(body, "ALPH", alpha.get());
            }
            writeChunk(body, "VP8 ", IffChunk.get(chunks, "VP8 "));
        }
        ByteWriter file = new ByteWriter();
        writeChunk(file, "RIFF", ByteReader.ofLittleEndian(body.toBytes()));
        return AwtImageConverter.toArgbImage(PluginImages.read(new WebPImageReaderSpi(), file.toBytes(), false));
    }

    private static void writeChunk(ByteWriter out, String id, ByteReader data) {
        int length = data.getRemaining();
        out.writeBytes(id.getBytes(UTF_8))
                .writeInt32(length)
                .writeBytes(data.readBytes(length))
                .writeZeros(length % 2);
    }

    private static int readUint24(ByteReader in) {
        return in.readUint16() | in.readUint8() << 16;
    }
}

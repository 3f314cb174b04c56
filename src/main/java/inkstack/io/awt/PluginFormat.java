package inkstack.io.awt;

import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The formats that TwelveMonkeys decodes. Checking a signature loads none of its classes. */
public enum PluginFormat implements SpriteDecoder {
    PSD,
    WEBP,
    IFF,
    PCX,
    /** Last, since it has no signature. */
    TGA;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return switch (this) {
            case PSD -> ByteReader.hasSignature(content, 0, "8BPS");
            case WEBP -> ByteReader.hasSignature(content, 0, "RIFF") && ByteReader.hasSignature(content, 8, "WEBP");
            case IFF ->
                ByteReader.hasSignature(content, 0, "FORM")
                        && Stream.of("ILBM", "PBM ", "ANIM", "RGB8", "DEEP", "TVPP")
                                .anyMatch(type -> ByteReader.hasSignature(content, 8, type));
            case PCX ->
                content.length > 3
                        && content[0] == 10
                        && isAnyOf(content[1], 0, 2, 3, 4, 5)
                        && isAnyOf(content[2], 0, 1)
                        && isAnyOf(content[3], 1, 2, 4, 8);
            case TGA ->
                content.length > 17
                        && isAnyOf(content[1], 0, 1)
                        && isAnyOf(content[2], 1, 2, 3, 9, 10, 11)
                        && isAnyOf(content[16], 1, 8, 15, 16, 24, 32);
        };
    }

    @Override
    public DecodeResult decode(byte[] content) {
        return switch (this) {
            case PSD -> PsdReader.read(content);
            case WEBP -> WebpReader.read(content);
            case IFF -> IffReader.read(content);
            case PCX -> PcxReader.read(content);
            case TGA -> TgaReader.read(content);
        };
    }

    private static boolean isAnyOf(int value, int... candidates) {
        return IntStream.of(candidates).anyMatch(candidate -> candidate == value);
    }
}

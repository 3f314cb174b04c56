package inkstack.io.layered;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.document.InvalidRequestException;
import inkstack.io.container.JsonNode;
import inkstack.io.container.ZipArchive;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;

/** Decodes the formats that are ZIP archives, which their entries tell apart. */
public final class ArchiveDecoder implements SpriteDecoder {
    /** The limit for an XML or JSON entry, whose parsed tree is many times larger. */
    static final int MAX_DOCUMENT_BYTES = 64 << 20;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ZipArchive.hasSignature(content);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ZipArchive archive = new ZipArchive(content);
        if (archive.contains(OpenRasterReader.DOCUMENT_ENTRY)) {
            return OpenRasterReader.read(archive);
        }
        if (archive.contains(PyxelReader.DOCUMENT_ENTRY)) {
            return PyxelReader.read(archive);
        }
        if (archive.contains(PixeloramaReader.DOCUMENT_ENTRY)) {
            return PixeloramaReader.read(archive);
        }
        throw new InvalidRequestException("unsupported ZIP archive; expected OpenRaster, .pxo or .pyxel");
    }

    static JsonNode readJson(ZipArchive archive, String name) {
        return JsonNode.parse(name, new String(archive.readEntry(name, MAX_DOCUMENT_BYTES), UTF_8));
    }
}

package inkstack.io.vox;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.SpriteDecoder;
import inkstack.io.vox.SceneGraph.ModelInstance;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a {@code .vox} file as a sprite stack. A slice's first row is the far side, so the top view is not mirrored.
 */
public final class VoxDecoder implements SpriteDecoder {
    static final String MAGIC = "VOX ";
    static final int MAX_MODEL_SIZE = 256;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ByteReader.hasSignature(content, 0, MAGIC);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ByteReader file = ByteReader.ofLittleEndian(content).skip(8);
        if (!file.readUtf8(4).equals("MAIN")) {
            throw new InvalidRequestException("invalid first .vox chunk; expected MAIN");
        }
        long contentBytes = file.readUint32();
        long childBytes = file.readUint32();
        DecoderState state = new DecoderState();
        for (ByteReader chunks = file.skip(contentBytes).readSlice(childBytes); chunks.hasRemaining(); ) {
            String id = chunks.readUtf8(4);
            long length = chunks.readUint32();
            // No known chunk has children; an unknown chunk is skipped together with its children.
            state.readChunk(id, chunks.readSlice(chunks.readUint32() + length));
        }
        return state.toStack();
    }

    private static final class DecoderState {
        private final List<VoxModel> models = new ArrayList<>();
        private final SceneGraph scene = new SceneGraph();
        private final Set<Integer> nonDiffuseIndices = new HashSet<>();
        private final List<String> warnings = new ArrayList<>();
        private Palette palette = VoxPalette.createDefault();
        private @Nullable VoxelVector size;

        void readChunk(String id, ByteReader chunk) {
            switch (id) {
                case "SIZE" -> size = new VoxelVector(chunk.readInt32(), chunk.readInt32(), chunk.readInt32());
                case "XYZI" -> readModel(chunk);
                case "RGBA" -> palette = VoxPalette.read(chunk);
                case "nTRN" -> scene.readTransform(chunk);
                case "nGRP" -> scene.readGroup(chunk);
                case "nSHP" -> scene.readShape(chunk);
                case "LAYR" -> scene.readLayer(chunk);
                case "MATL" ->
                    addMaterial(
                            chunk.readInt32(),
                            !VoxDictionary.read(chunk)
                                    .getOrDefault("_type", "_diffuse")
                                    .equals("_diffuse"));
                case "MATT" -> addMaterial(chunk.readInt32(), chunk.readInt32() != 0);
                default -> {
                    /* Cameras, lights and other chunks do not affect the voxels. */
                }
            }
        }

        private void readModel(ByteReader chunk) {
            VoxelVector modelSize = size;
            if (modelSize == null
                    || IntStream.range(0, 3)
                            .anyMatch(axis -> modelSize.get(axis) < 1 || modelSize.get(axis) > MAX_MODEL_SIZE)) {
                throw new InvalidRequestException((modelSize == null
                                ? "missing model size"
                                : "invalid model size " + modelSize.x() + "×" + modelSize.y() + "×" + modelSize.z())
                        + "; expected sides of 1 to " + MAX_MODEL_SIZE);
            }
            models.add(new VoxModel(modelSize, chunk.readSlice(4L * chunk.readCount(4, "voxels"))));
        }

        private void addMaterial(int index, boolean isNonDiffuse) {
            if (isNonDiffuse) {
                nonDiffuseIndices.add(index);
            }
        }

        DecodeResult toStack() {
            List<List<IndexedImage>> frames = SceneSlicer.sliceFrames(
                    models, scene.isEmpty() ? convertModelsToFrames() : removeRootMotion(scene.evaluateFrames()));
            BitSet usedIndices = new BitSet();
            frames.forEach(slices -> slices.forEach(slice -> usedIndices.or(slice.getUsedIndices())));
            if (scene.hasSkippedHiddenNodes()) {
                warnings.add("hidden objects were skipped");
            }
            if (scene.hasNamedNodes()) {
                warnings.add("object names were discarded");
            }
            if (usedIndices.stream().anyMatch(nonDiffuseIndices::contains)) {
                warnings.add("glass, metal and emissive materials became plain colors");
            }
            Sprite base = Sprite.createBlank(1, 1, VoxPalette.normalize(palette, usedIndices), 0)
                    .withFrames(Collections.nCopies(frames.size(), AnimationFrame.DEFAULT));
            return DecodeResult.of(SpriteStacks.withSlices(base, frames), warnings);
        }

        /** In legacy files without a scene graph, each model is a frame. The models are centered and bottom-aligned. */
        private List<List<ModelInstance>> convertModelsToFrames() {
            SpriteLimits.requireFrameCount(Math.max(1, models.size()));
            return IntStream.range(0, models.size())
                    .mapToObj(model -> List.of(new ModelInstance(
                            model,
                            NodeTransform.IDENTITY.withOffset(new VoxelVector(
                                    0, 0, models.get(model).size().halve().z())))))
                    .toList();
        }

        /** Removes the translation of a single animated model, since a game moves the sprite rather than its frames. */
        private List<List<ModelInstance>> removeRootMotion(List<List<ModelInstance>> frames) {
            if (frames.getFirst().size() != 1) {
                return frames;
            }
            VoxelVector start = frames.getFirst().getFirst().transform().offset();
            List<List<ModelInstance>> stationaryFrames = frames.stream()
                    .map(frame -> frame.getFirst())
                    .map(instance -> List.of(new ModelInstance(
                            instance.modelIndex(), instance.transform().withOffset(start))))
                    .toList();
            if (stationaryFrames.equals(frames)) {
                return frames;
            }
            warnings.add("the model's motion path was discarded");
            return Set.copyOf(stationaryFrames).size() == 1 ? stationaryFrames.subList(0, 1) : stationaryFrames;
        }
    }
}

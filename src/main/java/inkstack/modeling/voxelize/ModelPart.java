package inkstack.modeling.voxelize;

/**
 * Imported triangles of one material, in the model's world coordinates. They wind counterclockwise. No array is modified.
 *
 * @param positions x, y and z per vertex, all finite
 * @param uvs u and v per vertex; empty for none
 * @param colors linear red, green, blue and alpha per vertex; empty for none
 * @param indices three vertex indices per triangle
 */
@SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
record ModelPart(float[] positions, float[] uvs, float[] colors, int[] indices, ModelMaterial material) {}

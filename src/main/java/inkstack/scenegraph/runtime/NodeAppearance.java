package inkstack.scenegraph.runtime;

import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.MovementState;
import org.jspecify.annotations.Nullable;

/** The animation and variant that one node has at run time, which outlast a reload of its assets. Times are those of the world's clock. */
final class NodeAppearance {
    private final NodeInstance node;
    private MovementState state = MovementState.IDLE;

    /** Empty while the state selects the animation. */
    private String forcedTag = "";

    /** Null while the node's definition selects the variant. */
    private @Nullable String forcedVariant;

    private long animationStartMillis;

    NodeAppearance(NodeInstance node) {
        this.node = node;
    }

    MovementState getState() {
        return state;
    }

    String getForcedTag() {
        return forcedTag;
    }

    @Nullable
    String getForcedVariant() {
        return forcedVariant;
    }

    /** Does nothing if the state is unchanged. A forced tag continues to play. */
    void setState(MovementState newState, long startMillis) {
        if (newState != state) {
            state = newState;
            animationStartMillis = forcedTag.isEmpty() ? startMillis : animationStartMillis;
            selectAnimation();
        }
    }

    void setForcedTag(String tagName, long startMillis) {
        forcedTag = tagName;
        animationStartMillis = startMillis;
        selectAnimation();
    }

    void setForcedVariant(String variantName) {
        forcedVariant = variantName;
        node.getMaterial().setVariant(variantName);
        for (int index = 0; index < node.getMaterials().size(); index++) {
            node.getMaterials().get(index).setVariant(variantName);
        }
    }

    /** Must follow each replacement of the node's assets. */
    void applyToMaterials() {
        selectAnimation();
        if (forcedVariant != null) {
            setForcedVariant(forcedVariant);
        }
    }

    private void selectAnimation() {
        PoseSelector selector = node.getMaterial().getPoseSelector();
        if (selector != null) {
            selector.selectState(
                    node.get(NodeProperties.FACINGS) ? state : MovementState.IDLE, forcedTag, animationStartMillis);
        }
    }
}
